#include "read/nested/literal.hpp"

#include <algorithm>

#include "text/characters.hpp"

namespace dungeon::io {
namespace {

bool ends_with_word(std::string_view name, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return name.size() >= word.size() &&
           is_any_word(name.substr(name.size() - word.size()), {word});
  });
}

/// Whether `name(5)` or `(name) 5` is just 5.
bool names_a_number(std::string_view name) {
  name = name.substr(0, name.find_last_not_of("0123456789") + 1);
  name.remove_prefix(name.find_last_of(".:") + 1);
  return is_any_word(name, {"int", "uint", "float", "long", "short", "double", "byte", "decimal",
                            "bigint", "some"});
}

/// Takes "[4]", "[,]", "[Int]" or the like.
bool take_size(std::string_view& rest) {
  std::string_view after = rest;
  if (!take(after, "[")) return false;
  take_while(after, [](char c) { return is_name_char(c) || is_one_of(c, ",. "); });
  if (!take(after, "]")) return false;
  rest = after;
  return true;
}

/// Takes "<int>" or "<List<Integer>>".
bool take_generics(std::string_view& rest) {
  if (!rest.starts_with('<')) return false;
  int depth = 0;
  for (std::size_t i = 0; i < rest.size() && !is_one_of(rest[i], "(){}\n"); ++i) {
    depth += rest[i] == '<' ? 1 : 0;
    if (rest[i] == '>' && --depth == 0) {
      rest.remove_prefix(i + 1);
      return true;
    }
  }
  return false;
}

bool may_open(std::string_view type, char bracket) {
  if (!std::ranges::any_of(type, is_letter)) return true;
  if (bracket == '[') return type.ends_with('!') || type.ends_with('>');
  if (bracket == '{') return contains(type, "]") || contains(type, ">") || names_a_list(type);
  // vector<int>(3, 0) holds a size and a value.
  return names_a_list(type) && !contains(type, "vector<");
}

}  // namespace

char closer_of(char opener) {
  if (opener == '(') return ')';
  if (opener == '[') return ']';
  return opener == '{' ? '}' : '\0';
}

bool names_a_list(std::string_view name) {
  name = name.substr(0, name.find_first_of("<["));
  if (ends_with_word(name, {".of", "::from", ".from"})) return true;
  if (ends_with_word(name, {"of"})) name.remove_suffix(2);
  return name == "c" || is_any_word(name, {"row"}) ||
         ends_with_word(name,
                        {"array", "list", "vec", "vector", "seq", "tuple", "matrix", "rbind"});
}

char Literal::next() const { return front(rest).ascii; }

bool Literal::take_comment() {
  for (const std::string_view ends : {"/**/", "(**)"}) {
    if (!rest.starts_with(ends.substr(0, 2))) continue;
    const std::size_t end = rest.find(ends.substr(2), 2);
    rest.remove_prefix(end == rest.npos ? rest.size() : end + 2);
    return true;
  }
  if (rest.starts_with('#')) {
    // It may also be a wall, or start a vector in Lisp.
    std::string_view after = rest.substr(1);
    take_blanks(after);
    if (rest.starts_with("#(") || is_one_of(front(after).ascii, ",;]})")) return false;
  } else if (rest.starts_with("-- ")) {
    // Among nothing but numbers, it is a masked cell.
    std::string_view after = rest.substr(0, 256);
    take_while(after, [](char c) { return is_digit(c) || is_one_of(c, " +-.e]"); });
    if (after.empty() || is_line_end(after[0])) return false;
  } else if (!rest.starts_with("//") && !rest.starts_with("% ")) {
    return false;
  }
  take_until(rest, "\r\n");
  return true;
}

bool Literal::take_gap() {
  bool line_ended = false;
  while (true) {
    const char c = next();
    if (is_space(c) || c == '\\') {
      rest.remove_prefix(front(rest).size);
      line_ended |= is_line_end(c);
      if (dialect_.prompts && is_line_end(c) && rest.starts_with("... ")) rest.remove_prefix(4);
    } else if (!is_one_of(c, "/(#-%") || !take_comment()) {
      return line_ended;
    }
  }
}

void Literal::take_bracket() {
  if (take(rest, "[")) {
    take(rest, "|");
  } else if (take(rest, "({")) {
    for (const std::string_view word : {"list ", "vector "}) {
      if (rest.starts_with(word)) rest.remove_prefix(word.size());
    }
  }
}

std::string_view Literal::take_type() {
  // No type is long, and the bound keeps a search from each bracket linear in all.
  const std::string_view start = rest.substr(0, 128);
  std::string_view after = start;
  if (after.starts_with("new ")) after.remove_prefix(4);
  take_all(after, "@&#'`");
  // Go and Zig put sizes before the name, where a row of one cell could stand too.
  std::string_view sized = after;
  while (take_size(sized)) {
  }
  if (is_letter(front(sized).ascii)) after = sized;
  if (is_letter(front(after).ascii) || next() == '<' || after.starts_with(".{")) {
    while (!take_while(after, [](char c) { return is_name_char(c) || c == '.'; }).empty() ||
           take_generics(after) || (!taken(start, after).ends_with('>') && take_size(after)) ||
           (after.starts_with("::") && take(after, ":") && take(after, ":"))) {
    }
    take(after, "!");
  }
  const std::string_view type = taken(start, after);
  rest.remove_prefix(type.size());
  return type;
}

std::optional<Opener> Literal::take_opener() {
  const std::string_view start = rest;
  const std::string_view type = take_type();
  const bool named = std::ranges::any_of(type, is_letter);
  if (named) {
    if (rest.starts_with("() {") || rest.starts_with("(){")) rest.remove_prefix(2);
    take_spaces(rest);
  }
  const char bracket = next();
  if (closer_of(bracket) == 0 || !may_open(type, bracket)) {
    rest = start;
    return std::nullopt;
  }
  take_bracket();
  return Opener{taken(start, rest), bracket, named};
}

std::optional<Opener> Literal::take_row_opener(char& wrapper) {
  wrapper = 0;
  const auto outer = take_opener();
  if (!outer) return outer;
  const bool call = outer->bracket == '(' && outer->named;
  if (!call && !(outer->bracket == '{' && dialect_.doubled_braces)) return outer;
  Literal inside = *this;
  inside.take_gap();
  const auto inner = inside.take_opener();
  if (!inner) return outer;
  if (call && inner->bracket == '(' && !outer->text.starts_with("new ")) return outer;
  if (!call) {
    std::string_view after = inside.rest;
    take_until(after, "{}");
    if (!take(after, "}") || (take_spaces(after), !take(after, "}"))) return outer;
  }
  wrapper = outer->bracket;
  rest = inside.rest;
  return inner;
}

bool Literal::take_closer(char opener) {
  if (opener == '[' && rest.starts_with("|]")) rest.remove_prefix(1);
  const char closer = closer_of(opener);
  if (!take(rest, {&closer, 1})) return false;
  for (const std::string_view call : {".to_vec()", ".into()", ".toList()", ".toMutableList()"}) {
    if (rest.starts_with(call)) rest.remove_prefix(call.size());
  }
  return true;
}

bool Literal::take_wrapper_closer(char wrapper) {
  take_gap();
  if (take(rest, ",")) {
    take_gap();
    if (rest.starts_with("dtype=")) take_token();
  }
  return take_closer(wrapper);
}

std::string_view Literal::take_token() {
  const std::string_view start = rest;
  if (const char mark = next(); take(rest, "\"'")) {
    take_while(rest, [mark](char c) { return c != mark && !is_line_end(c); });
    take(rest, {&mark, 1});
    return taken(start, rest);
  }
  for (Char c = front(rest); c.size != 0; c = front(rest)) {
    if (is_space(c.ascii) || is_one_of(c.ascii, ",;[]{}()|\\") || rest.starts_with("//") ||
        rest.starts_with("/*") || (c.ascii == '#' && rest.data() != start.data())) {
      break;
    }
    rest.remove_prefix(c.size);
  }
  return taken(start, rest);
}

std::optional<Cell> Literal::take_plain_cell() {
  take(rest, "@");
  const bool quoted = is_one_of(next(), "\"'");
  const std::string_view token = take_token();
  if (token.empty()) return std::nullopt;
  return quoted ? parse_field(token, *options_) : parse_literal(token, *options_);
}

std::optional<Cell> Literal::take_cell() {
  const std::string_view start = rest;
  std::optional<Cell> cell = take_plain_cell();
  const bool call = cell && cell->kind == Cell::Kind::word && names_a_number(cell->text);
  if ((!cell || call) && take(rest, "(")) {
    // np.int64(-4), (-4) or (long) -4.
    cell = take_plain_cell();
    if (!cell || !take(rest, ")")) {
      cell.reset();
    } else if (!call && names_a_number(cell->text)) {
      take_blanks(rest);
      cell = take_plain_cell();
    }
  }
  if (!cell) {
    rest = start;
    return cell;
  }
  for (std::string_view after = rest;; rest = after) {
    take_blanks(after);
    if (after.starts_with("(K)") || after.starts_with("(P)")) {
      (after[1] == 'K' ? cell->start : cell->goal) = true;
      after.remove_prefix(3);
    } else if (after.starts_with("as i")) {
      after.remove_prefix(3);
      take_while(after, is_name_char);
    } else {
      return cell;
    }
  }
}

}  // namespace dungeon::io
