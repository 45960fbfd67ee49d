#pragma once

#include <cstddef>
#include <string_view>

#include "read/nested/literal.hpp"
#include "text/characters.hpp"

namespace dungeon::io {

/// Follows the keys and labels of the text, to tell a grid that is not a dungeon: the value of
/// "route", or one on the line of "Output:".
class LabelTracker {
 public:
  [[nodiscard]] bool rules_out_grid() const { return kind_ != Kind::none; }

  /// `rest` comes after the word.
  void see_word(std::string_view word, std::string_view rest, std::size_t depth) {
    take_all(rest, "\"'* ");
    const char mark = front(rest).ascii;
    line_has_more_ = true;
    if (kind_ == Kind::line && !is_any_word(word, {"input", "example", "输入"})) return;
    kind_ = Kind::none;
    if (mark != ':' && mark != '=') return;
    depth_ = depth;
    line_has_more_ = false;
    if (is_any_word(word, {"output", "explanation", "expected", "输出", "解释"})) {
      kind_ = mark == ':' && depth == 0 ? Kind::line : Kind::value;
    } else if (is_any_word(word, {"route",  "path",       "loop",     "dp",        "memo",
                                  "dirs",   "directions", "moves",    "regen_map", "walls",
                                  "goals",  "princesses", "exits",    "doors",     "spawn",
                                  "spawns", "enemies",    "monsters", "potions",   "items"})) {
      kind_ = Kind::value;
    }
  }

  /// The value that comes next is no dungeon.
  void rule_out_value(std::size_t depth) {
    if (kind_ != Kind::none) return;
    kind_ = Kind::value;
    depth_ = depth;
    line_has_more_ = false;
  }

  /// Any other character but a space.
  void see(char c, std::size_t depth) {
    line_has_more_ |= closer_of(c) != 0;
    const bool ended = is_line_end(c) ? line_has_more_ : kind_ == Kind::value && is_one_of(c, ",;");
    if (depth < depth_ || (depth == depth_ && ended)) kind_ = Kind::none;
  }

 private:
  enum class Kind { none, value, line };

  Kind kind_ = Kind::none;
  std::size_t depth_ = 0;
  bool line_has_more_ = false;
};

}  // namespace dungeon::io
