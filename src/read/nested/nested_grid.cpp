#include "read/nested/nested_grid.hpp"

#include <utility>

#include <fmt/format.h>

#include "read/cells/level_builder.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// What a list with no lists in it holds.
struct FlatList {
  std::size_t tokens = 0;
  std::size_t rooms = 0;
  std::size_t typos = 0;
  bool semicolons = false;
};

/// Takes the rest of a list, if it is flat and has no keys.
std::optional<FlatList> take_flat_list(Literal& literal, char bracket) {
  FlatList list;
  for (literal.take_gap(); !literal.take_closer(bracket); literal.take_gap()) {
    list.semicolons |= literal.next() == ';';
    if (take(literal.rest, ",;")) continue;
    const auto cell = literal.take_cell();
    if (!cell || (!cell->is_room() && contains(cell->text, ":"))) return std::nullopt;
    ++list.tokens;
    list.rooms += cell->is_room() ? 1 : 0;
    list.typos +=
        cell->kind == Cell::Kind::typo && is_digit(front(last_char(cell->text)).ascii) ? 1 : 0;
  }
  return list;
}

bool take_room(Literal& literal) {
  literal.take_gap();
  const auto cell = literal.take_cell();
  return cell && cell->is_room() && literal.next() != ':';
}

/// MATLAB's and Julia's [1 2; 3 4], from inside its bracket. Its first row has at least two cells,
/// since Rust's [0; 4] is no matrix.
bool starts_matrix(Literal literal) {
  for (std::size_t cells = 1; take_room(literal); ++cells) {
    if (literal.take_gap() || take(literal.rest, ";")) return cells > 1 && take_room(literal);
    take(literal.rest, ",");
  }
  return false;
}

class GridReader {
 public:
  GridReader(ReadContext& context, Literal& literal)
      : context_(context), literal_(literal), rest_(literal.rest), level_(context, literal.rest) {}

  Level read() {
    const char bracket = literal_.next();
    literal_.take_bracket();
    if (bracket == '[' && is_matrix()) {
      take_matrix();
    } else {
      take_rows(bracket);
    }
    return level_.finish(Format::nested);
  }

 private:
  [[nodiscard]] std::string_view here() const { return rest_.substr(0, 0); }

  [[nodiscard]] bool is_matrix() const {
    Literal ahead = literal_;
    ahead.take_gap();
    return !ahead.take_opener();
  }

  [[noreturn]] void expected(std::string_view what, char bracket) {
    Literal ahead = literal_;
    const auto cell = ahead.take_cell();
    if (cell && (contains(cell->text, "...") || contains(cell->text, "…"))) level_.reject(*cell);
    context_.expected(fmt::format("{} or '{}'", what, closer_of(bracket)), here());
  }

  void take_rows(char bracket) {
    for (literal_.take_gap(); !literal_.take_closer(bracket); literal_.take_gap()) {
      char wrapper = 0;
      const auto row = literal_.take_row_opener(wrapper);
      if (!row) expected("a row in brackets", bracket);
      take_cells(row->bracket);
      level_.end_row(row->text);
      if (wrapper != 0 && !literal_.take_wrapper_closer(wrapper)) expected("a dtype", wrapper);
      literal_.take_gap();
      if (literal_.next() == ',' && separator_ == ';') {
        context_.expected("';' between rows, as between cells", here(),
                          "write out a row that [value; count] stands for");
      }
      take(rest_, ",;");
    }
  }

  void take_cells(char bracket) {
    for (literal_.take_gap(); !literal_.take_closer(bracket); literal_.take_gap()) {
      if (separator_ != 0 && take_numbers()) continue;
      take_cell(bracket);
      literal_.take_gap();
      if (literal_.take_closer(bracket)) return;
      take_separator(bracket);
    }
  }

  bool take_numbers() {
    const std::size_t size = rest_.size();
    level_.take_numbers(rest_, separator_);
    if (rest_.size() == size) return false;
    // Between spaces, the last of them may yet have marks.
    while (separator_ == ' ' &&
           (take_blanks(rest_), rest_.starts_with("(K)") || rest_.starts_with("(P)"))) {
      level_.add(parse_literal(rest_.substr(0, 3), context_.options()));
      rest_.remove_prefix(3);
    }
    return true;
  }

  void take_cell(char bracket) {
    auto cell = literal_.take_cell();
    if (!cell) expected("a number", bracket);
    // "- 4" is a number after a comma, but might be a subtraction after a space.
    if (separator_ != ' ' && cell->text.size() == front(cell->text).size &&
        front(cell->text).ascii == '-') {
      take_blanks(rest_);
      if (literal_.take_cell()) cell = parse_literal(taken(cell->text, rest_), context_.options());
    }
    level_.add(*cell);
  }

  /// All the cells of a grid must be parted in one way, or "1 000, 2" would be three cells.
  void take_separator(char bracket) {
    const char found = is_one_of(literal_.next(), ",;") ? literal_.next() : ' ';
    if (separator_ == 0) separator_ = found;
    if (found != separator_) {
      expected(separator_ == ' ' ? "a number" : fmt::format("'{}'", separator_), bracket);
    }
    take(rest_, ",;");
  }

  void take_matrix() {
    literal_.take_gap();
    for (std::string_view row = rest_;;) {
      const auto cell = literal_.take_cell();
      if (!cell) expected("a number", '[');
      level_.add(*cell);
      bool ended = literal_.take_gap();
      ended |= literal_.next() == ';';
      take(rest_, ",;");
      literal_.take_gap();
      const bool closed = literal_.take_closer('[');
      if (ended || closed) level_.end_row(std::exchange(row, rest_));
      if (closed) return;
    }
  }

  ReadContext& context_;
  Literal& literal_;
  std::string_view& rest_;
  LevelBuilder level_;
  char separator_ = 0;
};

}  // namespace

bool starts_grid(Literal literal, std::string_view name) {
  const char bracket = literal.next();
  const bool call = bracket == '(' && !name.empty();
  if (call && !names_a_list(name)) return false;
  literal.take_bracket();
  literal.take_gap();
  char wrapper = 0;
  const auto row = literal.take_row_opener(wrapper);
  if (!row) return bracket == '[' && starts_matrix(literal);

  // Parentheses are also calls and prose, so they need more to show for it than one cell.
  const bool parentheses = bracket == '(' || row->bracket == '(' || wrapper == '(';
  if (Literal ahead = literal; !parentheses && take_room(ahead)) return true;
  const auto first = take_flat_list(literal, row->bracket);
  if (!first || (wrapper != 0 && !literal.take_wrapper_closer(wrapper))) return false;
  const bool alike = row->bracket == bracket && !row->named;
  if (first->tokens == 0) return alike && !parentheses;
  if (first->typos == first->tokens && !parentheses) return alike;
  // [[i32; 4]; 3] is a type.
  if (first->rooms > 0 && !parentheses) return alike && !first->semicolons;

  literal.take_gap();
  const bool comma = take(literal.rest, ",;");
  literal.take_gap();
  if (literal.take_closer(bracket)) {
    if (first->rooms == 0 || bracket == '{') return false;
    // array([1, 2]) and zeros((3, 4)) hold no row, but listOf(listOf(1, 2)) does.
    if (call) return row->named && row->bracket == '(';
    return bracket == '[' || comma || row->bracket == '(';
  }
  return literal.take_row_opener(wrapper) && (first->rooms > 0 || take_room(literal));
}

Level take_grid(ReadContext& context, Literal& literal) {
  return GridReader(context, literal).read();
}

}  // namespace dungeon::io
