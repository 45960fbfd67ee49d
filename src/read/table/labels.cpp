// Telling the labels above and beside a table from its first rows of cells.
#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "read/table/table_layout.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// The line that shows best how the table is written: the first with nothing but rooms, or else a
/// late one of those with a label, since the early ones may be titles.
TableLine find_model_row(std::string_view rest, const ReadOptions& options) {
  std::optional<TableLine> labelled;
  std::optional<TableLine> doubtful;
  for (int left = 16; !rest.empty() && left > 0; left -= labelled || doubtful ? 1 : 0) {
    const std::string_view text = take_record(rest);
    if (is_decoration(text, options)) continue;
    const TableLine line = examine(text, options);
    if (is_row_of_totals(text, line.separator, options)) continue;
    if (starts_comment(text) && (line.separator == ' ' || !line.is_row() || line.labelled)) {
      if (line.is_row() && !doubtful) doubtful = line;
      continue;
    }
    if (line.is_row() && !line.labelled) return line;
    if (line.is_row() && (line.separator != ' ' || !is_caption(text) || line.numbers > 2)) {
      labelled = line;
    } else if (!mentions_size(text) &&
               line.numbers + line.typos > (doubtful ? doubtful->filled() : line.words / 2)) {
      doubtful = line;
    }
  }
  return labelled.value_or(doubtful.value_or(TableLine{}));
}

bool names_an_index(std::string_view label) {
  take(label, "\"");
  if (label.ends_with('"')) label.remove_suffix(1);
  return contains(label, "\\") ||
         is_any_word(label, {"", "index", "(index)", "idx", "id", "row", "rows", "row/col", "r/c",
                             "no", "no.", "unnamed: 0"});
}

class Labels {
 public:
  Labels(ReadContext& context, TableLayout& layout)
      : context_(context), options_(context.options()), layout_(layout) {}

  void take_titles(std::string_view& rest) {
    for (std::string_view after = rest; !after.empty(); rest = after) {
      const std::string_view line = take_record(after);
      if (is_decoration(line, options_) || (line.size() == 5 && line.starts_with("sep="))) continue;
      if (layout_.is_comment(line, options_) || gives_shape_below(line, after)) {
        context_.note(line, "skipped the comment {}");
        keep_title(line);
        continue;
      }
      if (is_row_of_totals(line, layout_.separator, options_)) {
        context_.note(line, "skipped the row of totals {}");
        continue;
      }
      if (!layout_.is_text(line, options_)) return;
      const std::size_t labels =
          (is_caption(line) || mentions_size(line)) && layout_.separator == ' '
              ? 0
              : layout_.count(line);
      const bool spans = labels == layout_.width;
      if (spans && options_.header == false) return;
      if (spans || (!header_ && labels + 1 == layout_.width)) header_ = line;
      keep_title(line);
      context_.note(line, spans ? "skipped the header {}" : "skipped the text {}");
    }
  }

  void sample_rows(std::string_view rest) {
    while (!rest.empty() && rows_.size() < 8) {
      const std::string_view line = take_record(rest);
      if (is_blank(line, options_) && options_.blank_rows == BlankRows::split) break;
      if (is_decoration(line, options_) || layout_.is_comment(line, options_)) continue;
      if (is_row_of_totals(line, layout_.separator, options_, !rows_.empty())) continue;
      if (!rows_.empty() && layout_.is_text(line, options_)) break;
      rows_.push_back(line);
      layout_.margin = std::min(layout_.margin, examine(line, layout_.separator, options_).margin);
    }
    if (rows_.empty()) {
      context_.fail(rest, "expected a row of numbers, but the input ends and the grid is empty");
    }
    if (layout_.margin > 0) context_.note(rows_[0], "skipped empty columns on the left");
    // A title may happen to have one field less than the rows.
    if (header_ && layout_.count(*header_) != layout_.width && !lacks_corner(*header_, rows_[0]) &&
        !are_named(rows_)) {
      header_.reset();
    }
  }

  void take_header_of_numbers(std::string_view& rest) {
    const std::string_view first = rows_[0];
    if (first_row_is_header()) {
      context_.note(first, "skipped the header {}");
      if (rows_.size() < 2)
        context_.fail(first, "expected rows below the header, but the grid is empty");
      header_ = first;
      keep_title(first);
      rows_.erase(rows_.begin());
      rest = context_.from(rows_[0]);
      layout_.width = layout_.count(rows_[0]);
    } else if (!options_.header && !header_ && layout_.width > layout_.margin + 1 &&
               (row_counts_from(0, first, false) ||
                (layout_.width > layout_.margin + 3 && row_counts_from(1, first, false)) ||
                (layout_.labelled && row_counts(first, true)))) {
      context_.note(first,
                    "warning: the first row counts up like column numbers, and was read as cells; "
                    "give --header to skip it, or --no-header to keep it");
    }
  }

  void find_other_columns() {
    check_not_listing(context_, layout_, titles_, rows_);
    layout_.index_column = options_.index_column ? *options_.index_column : has_index_column();
    if (layout_.index_column) context_.note(rows_[0], "skipped the first column as an index");
    for (const std::string_view title : titles_) {
      const bool heads = header_ && !layout_.is_comment(title, options_) &&
                         layout_.count(title) == layout_.count(*header_);
      if (heads && layout_.totals.empty()) find_columns_of_totals(context_, title, layout_);
    }
  }

 private:
  using Rows = std::span<const std::string_view>;

  [[nodiscard]] Fields fields(std::string_view line) const {
    Fields all(line, layout_.separator);
    for (std::size_t i = 0; i < layout_.margin; ++i) all.take();
    return all;
  }

  [[nodiscard]] Cell first_cell(std::string_view line) const {
    return parse_field(fields(line).take(), options_);
  }

  [[nodiscard]] bool row_counts_from(std::uint64_t first, std::string_view line,
                                     bool corner) const {
    Fields left = fields(line);
    if (corner) left.take();
    std::uint64_t next = first;
    while (!left.done()) {
      const Cell cell = parse_field(left.take(), options_);
      if (cell.kind == Cell::Kind::empty || names_totals(cell.text) || cell.text == "All") break;
      if (cell.kind != Cell::Kind::number || cell.value != to_decimal(next++)) return false;
    }
    return next > first;
  }

  [[nodiscard]] bool row_counts(std::string_view line, bool corner) const {
    return row_counts_from(0, line, corner) || row_counts_from(1, line, corner);
  }

  [[nodiscard]] bool column_counts(Rows rows) const {
    std::uint64_t next = first_cell(rows[0]).value == to_decimal(1) ? 1 : 0;
    return std::ranges::all_of(rows, [&](std::string_view row) {
      const Cell cell = first_cell(row);
      return cell.kind == Cell::Kind::number && cell.value == to_decimal(next++);
    });
  }

  [[nodiscard]] bool are_named(Rows rows) const {
    return std::ranges::all_of(rows,
                               [&](auto row) { return first_cell(row).kind == Cell::Kind::word; });
  }

  [[nodiscard]] bool are_indexed(Rows rows) const { return are_named(rows) || column_counts(rows); }

  /// Whether `header` labels each column but the first, as pandas prints it and R saves it.
  [[nodiscard]] bool lacks_corner(std::string_view header, std::string_view row) const {
    const bool aligned =
        layout_.separator == ' ' && header.starts_with(' ') && header.size() == row.size();
    return (aligned || (header.starts_with('"') && row.starts_with('"'))) &&
           layout_.count(header) + 1 == layout_.count(row);
  }

  [[nodiscard]] bool gives_shape_below(std::string_view line, std::string_view below) const {
    if (!starts_comment(line) || layout_.width != 3) return false;  // Else it passes for no row.
    std::size_t rows = 0;
    while (!below.empty()) {
      const std::string_view next = take_line(below);
      if (is_blank(next, options_) && options_.blank_rows == BlankRows::split) break;
      rows += layout_.count(next) == layout_.width && !layout_.is_comment(next, options_) ? 1 : 0;
    }
    return gives_shape(line, rows, layout_.width);
  }

  void keep_title(std::string_view line) {
    if (titles_.size() == 3) titles_.erase(titles_.begin());
    titles_.push_back(line);
  }

  [[nodiscard]] bool first_row_is_header() const {
    if (options_.header) return *options_.header && !header_;
    if (rows_.size() < 2) return false;
    const std::string_view first = rows_[0];
    const Rows below = Rows(rows_).subspan(1);
    if (names_an_index(first_cell(first).text) && row_counts(first, true)) {
      return options_.index_column == true || are_indexed(below);
    }
    if (!row_counts(first, false)) return false;
    return lacks_corner(first, below[0]) ||
           (are_named(below) && layout_.count(first) + 1 == layout_.count(below[0]));
  }

  [[nodiscard]] bool has_index_column() const {
    if (layout_.width < layout_.margin + 2) return false;
    if (are_named(rows_) && (header_ || rows_.size() > 1)) return true;
    if (header_) {
      const std::string_view corner = first_cell(*header_).text;
      if (layout_.count(*header_) + 1 == layout_.width || corner == "#" || names_an_index(corner)) {
        if (corner.empty() || are_indexed(rows_)) return true;
        context_.fail(rows_[0],
                      "the first column has two readings: give --index-column if it holds labels, "
                      "or --no-index-column if it holds cells");
      }
    }
    if (rows_.size() > (header_ ? 1 : 2) && column_counts(rows_)) {
      context_.note(rows_[0],
                    "warning: the first column counts up like row numbers, and was read as cells; "
                    "give --index-column to skip it, or --no-index-column to keep it");
    }
    return false;
  }

  ReadContext& context_;
  const ReadOptions& options_;
  TableLayout& layout_;
  std::optional<std::string_view> header_;
  std::vector<std::string_view> titles_;  ///< The last few, since a row of units may be the header.
  std::vector<std::string_view> rows_;
};

}  // namespace

TableLayout take_layout(ReadContext& context, std::string_view& rest) {
  const TableLine model = find_model_row(rest, context.options());
  TableLayout layout{.separator = model.separator,
                     .width = count_fields(model.text, model.separator),
                     .margin = model.margin,
                     .labelled = model.labelled};
  Labels labels(context, layout);
  labels.take_titles(rest);
  labels.sample_rows(rest);
  labels.take_header_of_numbers(rest);
  labels.find_other_columns();
  return layout;
}

}  // namespace dungeon::io
