// Tables that list a room on each line.
#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "read/table/table_layout.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

constexpr std::size_t most_listed_fields = 8;

/// Without quotes, or the # of a comment.
std::vector<std::string_view> labels_of(std::string_view title, char separator) {
  take_all(title, "# ");
  std::vector<std::string_view> labels;
  for (Fields fields(title, separator); !fields.done() && labels.size() <= most_listed_fields;) {
    std::string_view label = fields.take();
    if (take(label, "\"") && label.ends_with('"')) label.remove_suffix(1);
    labels.push_back(label);
  }
  while (!labels.empty() && labels.back().empty()) labels.pop_back();
  return labels;
}

bool name_axes(std::string_view one, std::string_view other) {
  constexpr std::pair<std::string_view, std::string_view> pairs[] = {{"x", "y"},
                                                                     {"i", "j"},
                                                                     {"r", "c"},
                                                                     {"row", "col"},
                                                                     {"row", "column"},
                                                                     {"lat", "lon"},
                                                                     {"lat", "lng"},
                                                                     {"lat", "long"},
                                                                     {"latitude", "longitude"},
                                                                     {"easting", "northing"}};
  return std::ranges::any_of(pairs, [&](const auto& pair) {
    return (is_any_word(one, {pair.first}) && is_any_word(other, {pair.second})) ||
           (is_any_word(one, {pair.second}) && is_any_word(other, {pair.first}));
  });
}

/// NaN for what is no number.
std::vector<double> column_of(std::span<const std::string_view> rows, char separator,
                              std::size_t col, const ReadOptions& options) {
  std::vector<double> column;
  for (const std::string_view row : rows) {
    Fields fields(row, separator);
    for (std::size_t i = 0; i < col; ++i) fields.take();
    const Cell cell = parse_field(fields.take(), options);
    column.push_back(cell.kind == Cell::Kind::number ? to_float<double>(cell.value) : std::nan(""));
  }
  return column;
}

/// Whether `fast` takes even steps, and starts again just when `slow` changes.
bool scans_lattice(const std::vector<double>& slow, const std::vector<double>& fast) {
  if (fast.size() < 2 || slow[1] != slow[0]) return false;
  const double step = fast[1] - fast[0];
  for (std::size_t i = 1; i < fast.size(); ++i) {
    const double expected = slow[i] == slow[i - 1] ? fast[i - 1] + step : fast[0];
    if (!(std::abs(fast[i] - expected) < std::abs(step) / 100)) return false;
  }
  return true;
}

}  // namespace

void check_not_listing(ReadContext& context, const TableLayout& layout,
                       std::span<const std::string_view> titles,
                       std::span<const std::string_view> rows) {
  if (layout.width < 3 || layout.width > most_listed_fields || context.options().header == false)
    return;
  const auto is_lattice = [&](std::size_t col) {
    const auto one = column_of(rows, layout.separator, col, context.options());
    const auto other = column_of(rows, layout.separator, col + 1, context.options());
    return scans_lattice(one, other) || scans_lattice(other, one);
  };
  for (const std::string_view title : titles) {
    const std::vector<std::string_view> labels = labels_of(title, layout.separator);
    const auto axes = std::ranges::adjacent_find(labels, name_axes);
    if (axes == labels.end() || labels.size() != layout.width) continue;
    // "x,y,z" and "name,x,y" may just as well head columns of rooms.
    const bool names_value = labels.end() - axes > 2 && axes[2].size() > 1;
    if (names_value || is_lattice(static_cast<std::size_t>(axes - labels.begin()))) {
      context.fail(
          title,
          "expected a row of the grid on each line, but this lists a room on each: pivot it "
          "first, as frame.pivot(index='y', columns='x', values='value') does in pandas");
    }
  }
  if (layout.width == 3 && rows.size() >= 4 && is_lattice(0)) {
    context.note(rows[0],
                 "warning: the first two columns look like coordinates, and were read as cells; if "
                 "each line is one room, pivot the table first");
  }
}

}  // namespace dungeon::io
