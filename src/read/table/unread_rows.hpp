// The backstop for a kind of file that no reader knows, whose header may pass for a tiny grid.
#pragma once

#include <string_view>

#include "read/context.hpp"

namespace dungeon::io {

/// Which lines could be the real rows.
struct RowKinds {
  bool drawn = false;    ///< #..#
  bool worded = false;   ///< abcd, or grass,sand,sand
  bool numeric = false;  ///< 1 2 3. Unless these count, the first ends the search.
};

/// Fails if `grid` is a few numbers, and `skipped` holds a larger block of rows.
void check_nothing_larger(ReadContext& context, const Grid& grid, std::string_view skipped,
                          RowKinds kinds);

}  // namespace dungeon::io
