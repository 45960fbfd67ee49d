// Where the cells of a table are, and which of its lines and columns hold something else.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

#include "read/cells/fields.hpp"
#include "read/table/table_line.hpp"

namespace dungeon::io {

struct TableLayout {
  char separator = ' ';
  std::size_t width = 0;   ///< The fields in a row, with the margin and the index.
  std::size_t margin = 0;  ///< Empty columns on the left.
  bool index_column = false;
  bool labelled = false;              ///< Whether its rows start with a word.
  std::vector<std::size_t> totals{};  ///< The columns to skip, counted from the first of cells.
  bool has_margins = false;           ///< Whether pandas added totals, which it labels "All".

  [[nodiscard]] std::size_t count(std::string_view line) const {
    return count_fields(line, separator);
  }

  /// Whether `line` is a comment, and not a row that starts with a wall.
  [[nodiscard]] bool is_comment(std::string_view line, const ReadOptions& options) const;

  /// Whether `line` is a title, a header or a footer, and not a row with a mistake in it.
  [[nodiscard]] bool is_text(std::string_view line, const ReadOptions& options) const;
};

/// Takes all that comes before a table's first row of cells, and notes it. Fails if the labels
/// cannot be told from the cells.
TableLayout take_layout(ReadContext& context, std::string_view& rest);

/// Whether `line` is a comment such as "# 2 3", and there are so many rows and columns.
bool gives_shape(std::string_view line, std::size_t rows, std::size_t cols);

/// Whether a label is such as "Total", "Grand total" or "Sum".
bool names_totals(std::string_view label);

/// With `has_margins`, pandas' label "All" counts too.
bool is_row_of_totals(std::string_view line, char separator, const ReadOptions& options,
                      bool has_margins = false);

/// Fills in the layout's columns of totals, and notes them. The last label is the last column's.
void find_columns_of_totals(ReadContext& context, std::string_view header, TableLayout& layout);

/// Fails for a table with a line for each room, as in "x,y,value". Warns if only its numbers
/// suggest that. `titles` are the lines above the first `rows`.
void check_not_listing(ReadContext& context, const TableLayout& layout,
                       std::span<const std::string_view> titles,
                       std::span<const std::string_view> rows);

}  // namespace dungeon::io
