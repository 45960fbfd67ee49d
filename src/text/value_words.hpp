// Single values as users spell them. Each parser throws Error, naming `flag`, for other text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/number.hpp"

namespace dungeon::io {

[[noreturn]] void reject_word(std::string_view flag, std::string_view expected,
                              std::string_view text);

/// The same error, with "`place`: " before its message.
inline Error placed(const std::string& place, const Error& error) {
  return {error.kind(), place + ": " + error.what()};
}

/// "a, b or c".
std::string list_choices(std::span<const std::string_view> choices);

/// The index of `text` among `choices`.
std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices,
                         std::string_view flag);

/// A whole number from `low` to `high`.
std::int64_t parse_integer(std::string_view text, std::string_view flag, std::int64_t low,
                           std::int64_t high);

/// A decimal or fraction, at least 0 ("2", "0.29", "1e-3", "2/3"), times 10^decimals, rounded so.
Rate parse_rate(std::string_view text, std::string_view flag, Rounding rounding = Rounding::down,
                int decimals = 0);

/// "ROW,COL".
Position parse_position(std::string_view text, std::string_view flag);

/// A health in the user's units, times 10^decimals. Without decimals it must be whole.
std::int64_t parse_amount(std::string_view text, std::string_view flag, Rounding rounding,
                          std::optional<int> decimals);

/// The value of --health, which rounds down.
inline std::int64_t parse_health(std::string_view text, std::optional<int> decimals) {
  return parse_amount(text, "--health", Rounding::down, decimals);
}

/// The reverse, without trailing zeros: 1250 at 3 decimals is "1.25".
std::string format_amount(std::int64_t amount, int decimals);

inline double to_double(Rate rate) {
  return static_cast<double>(rate.numerator) / static_cast<double>(rate.denominator);
}

}  // namespace dungeon::io
