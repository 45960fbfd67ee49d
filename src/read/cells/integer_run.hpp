// The fast path of every text reader: a run of plain integers, 64 bytes at a time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace dungeon::io {

struct IntegerRun {
  static constexpr std::size_t block = 64;        ///< Bytes are looked at in whole blocks.
  static constexpr std::size_t look_back = 8;     ///< Bytes before the text that must be readable.
  static constexpr std::int32_t max = 9'999'999;  ///< Seven digits and a sign fill a word.
  static constexpr std::size_t capacity = 1024;

  std::array<std::int32_t, capacity> values;
  std::size_t count;
  std::int32_t low;
  std::int32_t high;
};

/// Takes fields of the form: any spaces, an optional minus, 1 to 7 digits with no leading zero, and
/// `separator`, where ' ' stands for any space. `rest` must come right after a separator. Stops
/// before the first field of another form, near the end of `rest`, or when `run` is nearly full.
void take_integer_run(std::string_view& rest, char separator, IntegerRun& run);

}  // namespace dungeon::io
