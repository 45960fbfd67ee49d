// What --wall names.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include <dungeon/io.hpp>

#include "text/number.hpp"

namespace dungeon::io {

inline bool names_wall(const ReadOptions& options, std::string_view text) {
  return options.wall == text || std::ranges::count(options.walls, text) != 0;
}

std::vector<std::string_view> wall_words(const ReadOptions& options);

/// Those that are numbers. Throws Error for a list or a range, which no cell would ever equal.
std::vector<Decimal> wall_numbers(const ReadOptions& options);

/// The numbers and infinities, each rounded to a float of `size` bytes, or to a double for a half.
std::vector<long double> wall_floats(const ReadOptions& options, std::size_t size);

/// Throws Error for a word that no binary number could equal.
void check_walls_are_numbers(const ReadOptions& options);

}  // namespace dungeon::io
