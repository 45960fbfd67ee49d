#include "read/table/table_line.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include "read/cells/fields.hpp"
#include "read/cells/walls.hpp"
#include "text/characters.hpp"
#include "text/limits.hpp"

namespace dungeon::io {
namespace {

/// The start of a long line, cut between two fields.
std::string_view sample_of(std::string_view line) {
  constexpr std::size_t size = 2048;
  if (line.size() <= size) return line;
  line = line.substr(0, size);
  const std::string_view whole = line;
  take_blanks(line);
  // A row in brackets has lost its closing one, so the opening one goes too.
  if (!take(line, "[{")) line = whole;
  for (const char separator : {'|', '\t', ';', ',', ' '}) {
    const std::size_t last = line.rfind(separator);
    if (last == line.npos || last < size / 2) continue;
    line = line.substr(0, last);
    return std::ranges::count(line, '"') % 2 == 0 ? line : line.substr(0, line.rfind('"'));
  }
  return line;
}

bool has_char(std::string_view text, char wanted) {
  take_while(text, [wanted](char c) { return c != wanted; });
  return !text.empty();
}

/// Whether `line` gives any reason to think that its separator is the one.
bool is_plausible(const TableLine& line, std::string_view sample, const ReadOptions& options) {
  if (line.separator == ' ' || line.separator == '\t') return line.filled() > 1;
  if (!has_char(sample, line.separator)) return false;
  if (line.separator == ';') return line.filled() > 1 || !contains(trim(sample), " ");
  return line.separator == '|' || options.decimal_mark != ',' ||
         !parse_field(trim(sample), options).is_room();
}

}  // namespace

TableLine examine(std::string_view line, char separator, const ReadOptions& options) {
  TableLine found{.text = line, .separator = separator};
  for (Fields fields(sample_of(line), separator); !fields.done();) {
    using enum Cell::Kind;
    const Cell::Kind kind = parse_field(fields.take(), options).kind;
    if (kind == empty && found.filled() == 0) ++found.margin;
    if (kind == word && found.filled() == 0) found.labelled = true;
    if (kind == number) ++found.numbers;
    if (kind == wall) ++found.walls;
    if (kind == typo) ++found.typos;
    if (kind == word) ++found.words;
  }
  return found;
}

TableLine examine(std::string_view line, const ReadOptions& options) {
  const std::string_view sample = sample_of(line);
  const auto faults = [](const TableLine& of) { return of.words + of.typos; };
  std::optional<TableLine> best;
  // Spaces come before commas, which may be inside the cells that they part.
  for (const char separator : {'|', '\t', ';', ' ', ','}) {
    if (separator != ' ' && !has_char(sample, separator)) continue;
    const TableLine next = examine(line, separator, options);
    if (!is_plausible(next, sample, options)) continue;
    if (faults(next) == 0) return next;
    if (!best || faults(next) < faults(*best) ||
        (faults(next) == faults(*best) && best->separator == ' ')) {
      best = next;
    }
  }
  return best ? *best : examine(line, ' ', options);
}

std::string_view take_record(std::string_view& rest) {
  const std::string_view start = rest;
  std::string_view record = take_line(rest);
  const auto bounds_field = [](char c) { return is_space(c) || is_one_of(c, ",;|"); };
  for (std::size_t open = record.find('"'); open != record.npos;
       open = record.find('"', open + 1)) {
    if (open > 0 && !bounds_field(record[open - 1])) continue;  // As in 12".
    const std::string_view near = start.substr(0, std::max(record.size(), open + max_token));
    std::size_t close = near.find('"', open + 1);
    while (close != near.npos && near.substr(close).starts_with("\"\""))
      close = near.find('"', close + 2);
    if (close == near.npos || (close + 1 < start.size() && !bounds_field(start[close + 1]))) break;
    if (close > record.size()) {
      rest = start.substr(close);
      record = start.substr(0, close + take_line(rest).size());
    }
    open = close;
  }
  return record;
}

bool is_blank(std::string_view line, const ReadOptions& options) {
  take_spaces(line);
  if (line.starts_with("```") || line.starts_with("~~~")) return true;
  if (!names_wall(options, "")) {
    take_while(line, [](char c) { return is_space(c) || is_one_of(c, ",;|\""); });
  }
  return line.empty();
}

bool is_rule(std::string_view line) {
  // A dash alone between spaces or commas may stand for a missing cell.
  bool drawn = false;
  char last = ' ';
  take_while(line, [&](char c) {
    drawn |= !is_space(last) && is_one_of(c, "-=");
    last = c;
    return is_space(c) || is_one_of(c, "-=+|:");
  });
  return drawn && line.empty();
}

bool starts_comment(std::string_view line) {
  take_spaces(line);
  return is_one_of(front(line).ascii, "#%") || line.starts_with("//");
}

bool mentions_size(std::string_view line) {
  line = line.substr(0, 128);
  take_while(line, std::not_fn(is_digit));
  take_while(line, is_digit);
  const std::string_view times = trim(take_while(line, std::not_fn(is_digit)));
  return !line.empty() && (times == "x" || is_any_word(times, {"*", "×", "by", "-by-"}));
}

bool is_caption(std::string_view line) {
  line = trim(line);
  if (is_one_of(front(last_char(line)).ascii, ":=")) return true;
  take_all(line, "*_\"");
  const std::string_view word =
      take_while(line, [](char c) { return is_letter(c) || c == foreign; });
  return (!word.empty() && front(line).ascii == ':') ||
         is_any_word(word, {"level", "example", "case", "test", "dungeon", "grid", "map", "table",
                            "stage", "floor", "input", "output", "sheet"});
}

}  // namespace dungeon::io
