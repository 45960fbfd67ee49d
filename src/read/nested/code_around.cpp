#include "read/nested/code_around.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "read/nested/literal.hpp"
#include "read/nested/nested_grid.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// No more is looked at on either side, which keeps a batch on one line linear in time.
constexpr std::size_t near_size = 256;

/// Removes from the end, and returns, the characters that pass the test.
std::string_view drop_while(std::string_view& text, auto test) {
  const std::string_view whole = text;
  while (!text.empty() && test(text.back())) text.remove_suffix(1);
  return whole.substr(text.size());
}

bool drop_blanks(std::string_view& text) {
  return !drop_while(text, [](char c) { return c == ' ' || c == '\t'; }).empty();
}

std::string_view drop_name(std::string_view& text) {
  return drop_while(text, [](char c) { return is_name_char(c) || is_one_of(c, ".!"); });
}

/// Whether it starts with two words, as a sentence does and an expression does not.
bool is_prose(std::string_view text) {
  take_blanks(text);
  const std::string_view word =
      take_while(text, [](char c) { return is_letter(c) || c == foreign; });
  return !word.empty() && word != "return" && !take_blanks(text).empty() &&
         is_name_char(front(text).ascii);
}

/// Takes all up to the next closing bracket that has no opening one here, and that bracket.
bool take_through_closer(std::string_view& rest) {
  int depth = 1;
  for (std::size_t i = 0; i < std::min(rest.size(), near_size); ++i) {
    depth += (closer_of(rest[i]) != 0 ? 1 : 0) - (is_one_of(rest[i], ")]}") ? 1 : 0);
    if (depth > 0) continue;
    rest.remove_prefix(i + 1);
    return true;
  }
  return false;
}

/// Whether `name(grid)` is that grid.
bool holds_grid_as_is(std::string_view name) {
  return names_a_list(name) || is_any_word(name.substr(name.rfind('.') + 1),
                                           {"tensor", "as_tensor", "constant", "dataframe"});
}

/// Any other function may be the solver, which takes the grid as it is.
bool changes_grid(std::string_view name) {
  return is_any_word(
      name.substr(name.rfind('.') + 1),
      {"transpose",    "t",           "zip",      "flip",        "flipud",  "fliplr",   "rot90",
       "roll",         "reverse",     "reversed", "sort",        "sorted",  "negative", "abs",
       "absolute",     "tile",        "repmat",   "kron",        "reshape", "pad",      "hstack",
       "column_stack", "concatenate", "multiply", "subtract",    "divide",  "cumsum",   "clip",
       "where",        "dot",         "matmul",   "masked_equal"});
}

/// Whether a method only changes the type, as tolist and astype do.
bool only_converts(std::string_view method, std::string_view arguments) {
  if (method == "map") return contains(arguments, "to_vec()") || contains(arguments, "::from)");
  return is_any_word(method.substr(0, 2), {"to", "as"}) ||
         is_any_word(method,
                     {"into", "copy", "clone", "values", "numpy", "cpu", "cuda", "float", "double",
                      "long", "int", "iter", "into_iter", "collect", "foreach", "each", "freeze"});
}

/// Takes any such methods.
void take_conversions(std::string_view& rest) {
  for (std::string_view after = rest; take_spaces(after), take(after, "."); rest = after) {
    const std::string_view method = take_while(after, is_name_char);
    const std::string_view start = after;
    if (take(after, "(") && !take_through_closer(after)) after = start;
    if (!only_converts(method, taken(start, after))) return;
  }
}

/// One expression that is still the grid: the literal, or that with wrappers around it.
struct Operand {
  std::string_view line_before;  ///< Up to its name, or its bracket.
  std::optional<std::string_view> after;
  bool is_call = false;
};

std::optional<std::string_view> operator_before(std::string_view line, bool ends_line) {
  const bool space_after = drop_blanks(line);
  if (line.ends_with("−") && !space_after) return last_char(line);
  const std::string_view sign = drop_while(line, [](char c) { return is_one_of(c, "-+*/%^@~"); });
  const bool space_before = drop_blanks(line);
  if (sign.empty() || sign.size() > 2 || is_any_word(sign, {"--", "~~", "*/"})) return std::nullopt;
  if (!space_after && is_one_of(sign.back(), "-~")) return sign;
  if (line.empty()) return std::nullopt;  // A bullet.
  if (sign == "-" && is_one_of(line.back(), "=(,:")) return sign;
  // Emphasis, as in "**Input** ", leans to one side, and an operator has an operand before it.
  const bool has_operand = is_name_char(line.back()) || is_one_of(line.back(), ").]");
  if (!has_operand || (space_before != space_after && !ends_line)) return std::nullopt;
  if (sign == "-" && is_prose(line) && line.find_first_of("=(") == line.npos) return std::nullopt;
  const bool adds_nothing = sign == "+" && line.ends_with(')') &&
                            contains(line.substr(line.find_last_of("=+-*") + 1), "zeros(");
  return adds_nothing ? std::nullopt : std::optional(sign);
}

bool starts_operator(std::string_view rest, const Operand& operand) {
  const bool adjacent = take_all(rest, " \t").empty();
  if (rest.starts_with("\\\n") || rest.starts_with("\\\r"))
    take_while(rest, [](char c) { return c == '\\' || is_space(c); });
  if (rest.starts_with(".'")) return true;
  if (rest.starts_with('\''))
    return adjacent && std::ranges::count(operand.line_before, '\'') % 2 == 0;
  if (rest.starts_with('.')) rest.remove_prefix(1);  // MATLAB's .* and ./
  const std::string_view sign = rest.substr(0, rest.find_first_not_of("-+*/%^@<>&"));
  if (sign.empty()) return false;
  rest.remove_prefix(sign.size());
  take_blanks(rest);
  if (sign.starts_with('*') && adjacent && contains(operand.line_before, "*"))
    return false;  // Emphasis.
  const char next = front(rest).ascii;
  // After a bare literal these start comments or tags.
  if (is_any_word(sign, {"%", "//", "<", ">", "<<", ">>", "&"}))
    return operand.is_call && (is_digit(next) || next == '-');
  if (!is_any_word(sign, {"-", "+", "*", "/", "^", "@", "**", "*-", "/-", "+-"})) return false;
  return (is_name_char(next) || is_one_of(next, "([-.")) && (sign != "-" || !is_prose(rest));
}

std::optional<std::string_view> code_after(const Operand& operand, const ReadOptions& options) {
  const std::string_view rest = *operand.after;
  std::string_view ahead = rest;
  take_spaces(ahead);
  const bool is_method = ahead.size() > 1 && ahead[0] == '.' && is_letter(ahead[1]);
  const bool is_index = rest.starts_with('[') && !starts_grid({rest, {}, options}, {});
  if (is_method || is_index || starts_operator(rest.substr(0, near_size), operand)) return ahead;
  return std::nullopt;
}

/// What comes before `place` on its line.
std::string_view line_before(const ReadContext& context, std::string_view place) {
  std::string_view before = context.before(place);
  before.remove_prefix(before.size() - std::min(before.size(), near_size));
  return drop_while(before, [](char c) { return !is_line_end(c); });
}

[[noreturn]] void refuse_code(ReadContext& context, std::string_view code) {
  std::string_view rest = context.from(code).substr(0, 24);
  context.fail(
      code,
      fmt::format("expected the grid alone, but {} changes or repeats it: write out the result",
                  quote(take_line(rest))));
}

/// Inside parentheses an expression `may_wrap` across lines.
void check_operand(ReadContext& context, Operand& operand, bool may_wrap) {
  std::string_view before = operand.line_before;
  const bool wraps = may_wrap && trim(before).empty();
  if (wraps) {
    before = context.before(before);
    drop_while(before, is_space);
    before = line_before(context, before.substr(before.size()));
  }
  if (const auto code = operator_before(before, wraps)) refuse_code(context, *code);
  if (!operand.after) return;
  take_conversions(*operand.after);
  if (may_wrap && is_line_end(front(*operand.after).ascii)) take_spaces(*operand.after);
  if (const auto code = code_after(operand, context.options())) refuse_code(context, *code);
}

/// The expression that `bracket` opens around `inner`, if that is still the grid or a batch.
std::optional<Operand> enclosing(ReadContext& context, const Operand& inner,
                                 std::string_view bracket) {
  Operand outer{line_before(context, bracket), inner.after};
  const std::string_view name = drop_name(outer.line_before);
  outer.is_call = bracket.starts_with('(') && !name.empty();
  if (outer.is_call) {
    if (changes_grid(name)) refuse_code(context, name);
    if (!holds_grid_as_is(name)) return std::nullopt;
    if (outer.after && !take_through_closer(*outer.after)) outer.after.reset();
    return outer;
  }
  const bool is_list = bracket.starts_with('[');
  if (is_list && inner.line_before.ends_with(" in ") && contains(inner.line_before, " for "))
    refuse_code(context, bracket);
  if (!is_list && !(bracket.starts_with('(') && trim(inner.line_before).ends_with('(')))
    return std::nullopt;
  // What follows a batch is checked at its last grid.
  if (outer.after) take_while(*outer.after, [](char c) { return is_space(c) || c == ','; });
  if (outer.after && !take(*outer.after, ")]")) outer.after.reset();
  return outer;
}

}  // namespace

void check_no_code_around(ReadContext& context, std::string_view literal,
                          std::span<const std::string_view> open) {
  std::optional operand =
      Operand{line_before(context, literal), context.from(literal).substr(literal.size())};
  drop_name(operand->line_before);
  for (; operand; open = open.first(open.size() - 1)) {
    check_operand(context, *operand, !open.empty() && open.back().starts_with('('));
    if (open.empty()) return;
    operand = enclosing(context, *operand, open.back());
  }
}

}  // namespace dungeon::io
