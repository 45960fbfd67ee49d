// Keyword arguments, put into the words of the command so that both front ends read them alike.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nanobind/nanobind.h>

#include "array_argument.hpp"
#include "text/text.hpp"

namespace dungeon::python {

namespace nb = nanobind;

/// Smaller arrays are converted whole. They cost little, and may be kept for a picture.
inline constexpr std::size_t min_uncopied_rooms = 4096;

struct Keywords {
  io::RuleWords rules{};
  std::optional<int> decimals{};
  std::vector<std::string> walls{};
  unsigned threads = 0;
  std::uint64_t max_states = 0;
  /// A large `regen_map` of floats, which is then not among the rules.
  std::optional<ArrayArgument> float_rates{};
};

/// None leaves a keyword at its default. Without a grid, `wall` applies to the heights.
Keywords to_keywords(const nb::dict& keywords, bool has_grid = true);

/// Throws TypeError: "`name`: expected `expected`, but found ...".
[[noreturn]] void reject_type(std::string_view name, std::string_view expected, nb::handle found);

/// A number's digits. A float gives its shortest round-trip decimal.
std::string to_digits(nb::handle number, std::string_view name);
/// The digits of one number, or of each of several.
std::vector<std::string> to_numbers(nb::handle value, std::string_view name);
int to_decimals(nb::handle decimals, std::string_view name);
std::string to_word(nb::handle word, std::string_view name);
bool to_bool(nb::handle value, std::string_view name);
Position to_position(nb::handle pair, std::string_view name);
std::vector<Position> to_positions(nb::handle pairs, std::string_view name);

bool is_path(nb::handle value);
/// A path as the system spells it.
std::string to_path(nb::handle path);

}  // namespace dungeon::python
