#include "read/table/table_layout.hpp"

#include <string>

#include "text/characters.hpp"

namespace dungeon::io {

bool TableLayout::is_comment(std::string_view line, const ReadOptions& options) const {
  if (!starts_comment(line)) return false;
  const TableLine found = examine(line, separator, options);
  if (separator != ' ') {
    // #DIV/0! and the like are cells that a spreadsheet could not fill.
    const std::string_view first = Fields(line, separator).take();
    return contains(first, " ") || found.filled() == 1 ? width > 1 || found.walls == 0
                                                       : !first.starts_with('#');
  }
  return found.labelled || found.words > 0 || count(line) != width;
}

bool gives_shape(std::string_view line, std::size_t rows, std::size_t cols) {
  return take_word(line) == "#" && take_word(line) == std::to_string(rows) &&
         take_word(line) == std::to_string(cols) && trim(line).empty();
}

bool TableLayout::is_text(std::string_view line, const ReadOptions& options) const {
  // The labels that R prints above a matrix, and the size that pandas prints below a frame.
  if (trim(line).starts_with("[,1]") || trim(line).ends_with(" columns]")) return true;
  const TableLine own = examine(line, options);
  const std::size_t numeric = own.numbers + own.typos;
  if (numeric == 0) return own.words > 0 && !(labelled && own.is_row());
  const bool spans = count(line) == width;
  if (own.words > 0 && !own.is_row() && mentions_size(line) && (!spans || separator == ' '))
    return true;
  if (own.words == 0) return own.filled() == 1 && own.typos == 1 && !spans;  // A date, or 3x4.
  // A label before a whole row of cells, as in "Input: 1 2", must not take the row with it.
  if (own.is_row() && own.filled() > 2 && own.filled() == width + 1) return false;
  if (spans && (separator != ' ' || (labelled && own.is_row()))) return false;
  if (own.words > numeric || (own.numbers == 0 && own.words == own.typos && !spans)) return true;
  return numeric <= own.words + 1 && (is_caption(line) || (own.labelled && !spans && !labelled));
}

}  // namespace dungeon::io
