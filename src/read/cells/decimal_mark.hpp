#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "read/cells/cell_text.hpp"

namespace dungeon::io {

class ReadContext;

/// The one decimal mark of a file, as its cells prove it.
class DecimalMark {
 public:
  /// The cell's value by that mark. Fails if it proves the other, or comes too late to be heeded.
  Decimal settle(ReadContext& context, const Cell& cell);

  /// Whether to look ahead for a proof. That is worth doing only once.
  bool begins_search() { return !proof_ && !std::exchange(searched_, true); }

 private:
  void prove(ReadContext& context, const Cell& cell);

  std::optional<Cell> proof_;
  std::string_view assumed_;  ///< A cell that was read as if the mark were a point.
  bool searched_ = false;
};

}  // namespace dungeon::io
