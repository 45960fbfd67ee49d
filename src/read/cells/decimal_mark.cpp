#include "read/cells/decimal_mark.hpp"

#include <fmt/format.h>

#include "read/context.hpp"
#include "text/characters.hpp"

namespace dungeon::io {

Decimal DecimalMark::settle(ReadContext& context, const Cell& cell) {
  using enum Cell::Mark;
  if (cell.proves_mark()) prove(context, cell);
  if (cell.needs_mark()) {
    if (proof_ && proof_->mark == comma)
      return parse_field(cell.text, context.options(), ',').value;
    if (assumed_.empty()) assumed_ = cell.text;
  }
  if (cell.mark == spaced || cell.mark == doubtful_comma) {
    context.note(cell.text,
                 "read a comma or space before three digits as a thousands mark; if commas are "
                 "decimal marks, give --decimal-mark ,");
  } else if (cell.mark == doubtful_point && !proof_) {
    context.note(cell.text,
                 "read a point before three digits as a decimal mark; if it marks thousands, "
                 "give --decimal-mark ,");
  }
  return cell.value;
}

void DecimalMark::prove(ReadContext& context, const Cell& cell) {
  if (proof_) {
    if (proof_->mark == cell.mark) return;
    context.fail(cell.text, fmt::format("expected one decimal mark in the file, but {} and {} show "
                                        "a comma and a point (see --decimal-mark)",
                                        quote(proof_->text), quote(cell.text)));
  }
  if (cell.mark == Cell::Mark::comma) {
    if (!assumed_.empty()) {
      context.fail(assumed_, fmt::format("{} has two readings, since {} has a decimal comma: give "
                                         "--decimal-mark , if that holds for every cell",
                                         quote(assumed_), quote(cell.text)));
    }
    context.note(cell.text, "took the comma for the decimal mark (see --decimal-mark)");
  }
  proof_ = cell;
}

}  // namespace dungeon::io
