#include "text/value_words.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "text/characters.hpp"

namespace dungeon::io {
namespace {

template <class Integer>
bool parse_whole(std::string_view text, Integer& number) {
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  return error == std::errc{} && end == last;
}

[[noreturn]] void reject_size(std::string_view flag, std::string_view text) {
  throw Error(ErrorKind::overflow,
              fmt::format("{}: {} is too large for an exact answer", flag, text));
}

}  // namespace

void reject_word(std::string_view flag, std::string_view expected, std::string_view text) {
  throw Error(ErrorKind::invalid_rules,
              fmt::format("{}: expected {}, but found {}", flag, expected, quote(text)));
}

std::string list_choices(std::span<const std::string_view> choices) {
  std::string text;
  for (const std::string_view& choice : choices) {
    if (!text.empty()) text += &choice == &choices.back() ? " or " : ", ";
    text += choice;
  }
  return text;
}

std::size_t parse_choice(std::string_view text, std::span<const std::string_view> choices,
                         std::string_view flag) {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) reject_word(flag, list_choices(choices), text);
  return static_cast<std::size_t>(found - choices.begin());
}

std::int64_t parse_integer(std::string_view text, std::string_view flag, std::int64_t low,
                           std::int64_t high) {
  std::int64_t value = 0;
  if (parse_whole(text, value) && value >= low && value <= high) return value;
  throw Error(
      ErrorKind::invalid_rules,
      fmt::format("{} takes a whole number from {} to {}, not '{}'", flag, low, high, text));
}

Rate parse_rate(std::string_view text, std::string_view flag, Rounding rounding, int decimals) {
  const std::size_t slash = text.find('/');
  auto top = parse_decimal(trim(text.substr(0, slash)));
  const auto bottom = parse_decimal(slash == text.npos ? "1" : trim(text.substr(slash + 1)));
  if (!top || !bottom || top->negative || bottom->negative || bottom->digits == 0) {
    reject_word(flag, "a rate of at least 0, such as 2, 0.29 or 2/3", text);
  }
  top->exponent += decimals;
  if (const auto rate = round_rate(*top, *bottom, rounding)) return *rate;
  reject_size(flag, text);
}

Position parse_position(std::string_view text, std::string_view flag) {
  const std::size_t comma = text.find(',');
  Position room;
  if (comma == text.npos || !parse_whole(trim(text.substr(0, comma)), room.row) ||
      !parse_whole(trim(text.substr(comma + 1)), room.col)) {
    reject_word(flag, "ROW,COL counted from 0, such as 2,3", text);
  }
  return room;
}

std::int64_t parse_amount(std::string_view text, std::string_view flag, Rounding rounding,
                          std::optional<int> decimals) {
  const auto number = parse_decimal(trim(text));
  if (!number) reject_word(flag, "a number", text);
  const auto scaled = scale(*number, decimals.value_or(0));
  if (!scaled) reject_size(flag, text);
  if (scaled->exact) return scaled->value;
  if (!decimals) reject_word(flag, "a whole number (see --decimals)", text);
  if (rounding == Rounding::down || number->negative) return scaled->value;
  if (scaled->value == INT64_MAX) reject_size(flag, text);
  return scaled->value + 1;
}

std::string format_amount(std::int64_t amount, int decimals) {
  if (decimals == 0) return fmt::to_string(amount);
  std::string text = fmt::format("{:0{}}", amount, decimals + (amount < 0 ? 2 : 1));
  text.insert(text.end() - decimals, '.');
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

}  // namespace dungeon::io
