#include <fmt/format.h>

#include "explain/explain.hpp"

namespace dungeon::explain {

void SizeLimit::check(const GridView& grid) const {
  if (admits(grid)) return;
  throw Error(ErrorKind::limit,
              fmt::format("a {}x{} grid is too large for {}, which takes up to {} rooms and {} a "
                          "side; a PNG takes any size: use -o FILE.png",
                          grid.rows(), grid.cols(), form, rooms, side));
}

}  // namespace dungeon::explain
