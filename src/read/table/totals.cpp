// Rows and columns that sum up the others.
#include "read/table/table_layout.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// Takes the words at the start, from inside any quotes, bars or emphasis.
std::string_view take_label(std::string_view& rest) {
  take_while(rest, [](char c) { return is_space(c) || is_one_of(c, ",;|\"'*"); });
  return trim(
      take_while(rest, [](char c) { return is_letter(c) || c == foreign || is_one_of(c, " _"); }));
}

}  // namespace

bool names_totals(std::string_view label) {
  const std::string_view words = take_label(label);
  if (is_digit(front(label).ascii) && words.end() == label.begin()) return false;  // sum1, sum2
  if (is_any_word(words.substr(0, words.find_first_of(" _")), {"total"})) return true;
  return is_any_word(words.substr(words.find_last_of(" _") + 1),
                     {"total", "totals", "subtotal", "sum", "sums", "mean", "average", "totale",
                      "summe", "gesamt", "somme", "Σ", "合计", "总计", "合計"});
}

bool is_row_of_totals(std::string_view line, char separator, const ReadOptions& options,
                      bool has_margins) {
  std::string_view cells = line;
  const std::string_view label = take_label(cells);
  if (!names_totals(line) && !(has_margins && label == "All")) return false;
  take_while(cells,
             [&](char c) { return separator == ' ' ? is_one_of(c, ":\"'*") : c != separator; });
  const TableLine found = examine(cells, separator, options);
  return found.numbers > 0 && found.words == 0;
}

void find_columns_of_totals(ReadContext& context, std::string_view header, TableLayout& layout) {
  const std::size_t count = layout.count(header);
  if (count > layout.width) return;
  const std::size_t first = layout.margin + (layout.index_column ? 1 : 0);
  std::vector<std::string_view> labels;
  Fields fields(header, layout.separator);
  for (std::size_t col = layout.width - count; col < layout.width; ++col) {
    const std::string_view label = fields.take();
    layout.has_margins = label == "All" && layout.index_column;
    if (col < first || !(names_totals(label) || (layout.has_margins && col + 1 == layout.width)))
      continue;
    layout.totals.push_back(col - first);
    labels.push_back(label);
  }
  // With no others, they sum up nothing here.
  if (first + labels.size() == layout.width) return layout.totals.clear();
  for (const std::string_view label : labels)
    context.note(label, "skipped the column of totals {}");
}

}  // namespace dungeon::io
