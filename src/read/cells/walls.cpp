#include "read/cells/walls.hpp"

#include <cmath>

#include "read/cells/cell_text.hpp"
#include "text/characters.hpp"
#include "text/value_words.hpp"

namespace dungeon::io {
namespace {

bool names_infinity(std::string_view word) {
  take(word, "+-");
  return is_any_word(word, {"inf", "infinity"});
}

}  // namespace

std::vector<std::string_view> wall_words(const ReadOptions& options) {
  std::vector<std::string_view> words(options.walls.begin(), options.walls.end());
  if (options.wall) words.emplace_back(*options.wall);
  return words;
}

std::vector<Decimal> wall_numbers(const ReadOptions& options) {
  std::vector<Decimal> numbers;
  for (const std::string_view word : wall_words(options)) {
    const bool has_comma = contains(word, ",") && options.decimal_mark != ',';
    const Cell cell = parse_field(word, {.decimal_mark = contains(word, ",") ? ',' : '.'});
    const bool is_list = has_comma || contains(word, ";");
    const bool is_word =
        std::ranges::any_of(word, is_letter) || std::ranges::none_of(word, is_digit);
    if (cell.kind == Cell::Kind::number && !cell.is_fraction && !is_list) {
      numbers.push_back(cell.value);
    } else if (word.size() > 1 && (is_list || !is_word)) {
      reject_word("--wall", "one number or word, with the flag repeated for each other", word);
    }
  }
  return numbers;
}

std::vector<long double> wall_floats(const ReadOptions& options, std::size_t size) {
  std::vector<long double> floats;
  for (const Decimal number : wall_numbers(options)) {
    long double near =
        size > sizeof(double) ? to_float<long double>(number) : to_float<double>(number);
    if (size == sizeof(float)) near = to_float<float>(number);
    if (std::isfinite(near)) floats.push_back(near);
  }
  for (const std::string_view word : wall_words(options)) {
    if (names_infinity(word)) floats.push_back(word.starts_with('-') ? -HUGE_VALL : HUGE_VALL);
  }
  return floats;
}

void check_walls_are_numbers(const ReadOptions& options) {
  for (const std::string_view word : wall_words(options)) {
    if (!names_infinity(word) && !parse_field(word, {}).is_room()) {
      reject_word("--wall", "a number, since an array holds nothing else", word);
    }
  }
}

}  // namespace dungeon::io
