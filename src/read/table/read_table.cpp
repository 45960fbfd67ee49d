// Tables: a row a line.
#include <algorithm>
#include <optional>
#include <utility>

#include "read/formats.hpp"
#include "read/table/table_layout.hpp"
#include "read/table/unread_rows.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// Spares clean rows the closer look.
bool starts_with_number(std::string_view line) {
  take_while(line, [](char c) { return is_space(c) || c == '|' || c == '"'; });
  take(line, "+-");
  return is_digit(front(line).ascii);
}

class TableReader {
 public:
  TableReader(ReadContext& context, std::string_view& rest)
      : context_(context),
        options_(context.options()),
        rest_(rest),
        is_first_(context.before(rest).empty()),
        layout_(take_layout(context, rest)),
        level_(context, rest) {}

  Level read() {
    const std::string_view above = context_.before(rest_);
    std::string_view below = rest_;
    while (!rest_.empty()) {
      const std::string_view line = take_record(rest_);
      if (is_row(line)) {
        check_gap(line);
        add_row(line);
        below = rest_;
      } else if (gap_ && level_.rows() > 0 && options_.blank_rows == BlankRows::split) {
        rest_ = context_.from(line);
        break;
      }
    }
    if (spaced_) {
      context_.note(*spaced_,
                    "skipped the blank rows between all rows; --blank-rows split would make each "
                    "row a grid");
    }
    if (digits_ && level_.rows() > 1 && !options_.format) {
      context_.note(*digits_,
                    "warning: each line was read as one number; if each digit is a room, give "
                    "--format digits");
    }
    Level level = level_.finish(Format::table);
    if (is_first_) {
      check_nothing_larger(context_, level.grid(), above, {.drawn = true});
      check_nothing_larger(context_, level.grid(), below, {.drawn = true, .worded = true});
    }
    return level;
  }

 private:
  /// Any other line is skipped, and may leave a gap.
  bool is_row(std::string_view line) {
    if (level_.rows() == 0 || (!gap_ && starts_with_number(line))) return true;
    if (is_row_of_totals(line, layout_.separator, options_, layout_.has_margins)) {
      context_.note(line, "skipped the row of totals {}");
      return false;
    }
    if (layout_.is_comment(line, options_) ||
        (gives_shape(line, level_.rows(), level_.cols()) && trim(rest_).empty())) {
      context_.note(line, "skipped the comment {}");
      return false;
    }
    const bool rule = is_rule(line);
    // Between bars a rule parts rows, but elsewhere it may part grids.
    if (rule && layout_.separator == '|') return false;
    if (!rule && !is_blank(line, options_)) {
      // Text right under a row is more likely a bad row than a footer.
      if (!gap_ && !is_caption(line)) return true;
      if (!layout_.is_text(line, options_)) return true;
      if (options_.blank_rows != BlankRows::split) context_.note(line, "skipped the text {}");
      gap_has_text_ = true;
    }
    if (!gap_) gap_ = line;
    return false;
  }

  void check_gap(std::string_view row) {
    const std::optional<std::string_view> gap = std::exchange(gap_, std::nullopt);
    if (options_.blank_rows || level_.rows() == 0) return;
    if (level_.rows() == 1) spaced_ = gap;
    if (gap.has_value() == spaced_.has_value() && !gap_has_text_) return;
    context_.fail(gap.value_or(spaced_.value_or(row)),
                  "a blank row or text between rows may be a gap or the start of a new grid: give "
                  "--blank-rows skip or --blank-rows split");
  }

  void add_row(std::string_view line) {
    Fields fields(line, layout_.separator);
    for (std::size_t i = 0; i < layout_.margin; ++i) {
      const std::string_view field = fields.take();
      if (!is_blank(field, options_))
        context_.expected("an empty cell, as in the rows above", field);
    }
    if (layout_.index_column) fields.take();
    if (level_.rows() == 0) check_first_row(line, fields);
    if (!layout_.totals.empty()) add_around_totals(fields);
    fields.add_to(level_);
    level_.end_row(line);
    note_other_readings(trim(line));
  }

  void add_around_totals(Fields& fields) {
    for (std::size_t skipped = 0; const std::size_t total : layout_.totals) {
      const std::size_t before = total - skipped++;
      while (level_.cells_in_row() < before && !fields.done())
        level_.add(fields.take_cell(context_));
      fields.take();
    }
  }

  void note_other_readings(std::string_view row) {
    if (is_space(layout_.separator) && row.starts_with('#') && !contains(row.substr(1), "#")) {
      context_.note(row,
                    "warning: read this line, and any like it, as a row that starts with a wall; "
                    "if it is a comment, start it with //");
    }
    if (level_.rows() == 1 && row.size() > 1) digits_ = row;
    if (digits_ && (row.size() != digits_->size() || !std::ranges::all_of(row, is_digit)))
      digits_.reset();
  }

  /// A word here may be a label that was not recognized, so the error names the flags.
  void check_first_row(std::string_view line, Fields fields) {
    const TableLine row = examine(line, layout_.separator, options_);
    if (row.is_row() && (!row.labelled || layout_.index_column)) return;
    while (!fields.done()) {
      const Cell cell = parse_field(fields.take(), options_);
      if (cell.kind == Cell::Kind::empty) return;
      if (cell.kind != Cell::Kind::word && cell.kind != Cell::Kind::typo) continue;
      level_.reject(cell, "--header and --index-column skip labels");
    }
  }

  ReadContext& context_;
  const ReadOptions& options_;
  std::string_view& rest_;
  bool is_first_;
  TableLayout layout_;
  LevelBuilder level_;
  std::optional<std::string_view> gap_;     ///< Where the lines since the last row begin.
  std::optional<std::string_view> spaced_;  ///< The gap after the first row.
  bool gap_has_text_ = false;
  std::optional<std::string_view> digits_;  ///< The first row, while all are so many digits.
};

/// Whether another table may follow. If only text does, it is noted.
bool has_more_rows(ReadContext& context, std::string_view rest) {
  const ReadOptions& options = context.options();
  const TableLayout unknown;
  for (std::string_view left = rest; !left.empty();) {
    const std::string_view line = take_line(left);
    if (is_decoration(line, options)) continue;
    if (is_row_of_totals(line, examine(line, options).separator, options)) continue;
    if (!unknown.is_comment(line, options) && !unknown.is_text(line, options)) return true;
  }
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    if (!is_blank(line, options)) context.note(line, "skipped the text {}");
  }
  return false;
}

}  // namespace

void read_table(ReadContext& context) {
  const ReadOptions& options = context.options();
  std::string_view rest = context.text();
  do {
    if (context.attempt([&] { return TableReader(context, rest).read(); })) continue;
    if (options.blank_rows != BlankRows::split) return;
    while (!rest.empty() && !is_blank(take_line(rest), options)) {
    }
  } while (has_more_rows(context, rest));
}

}  // namespace dungeon::io
