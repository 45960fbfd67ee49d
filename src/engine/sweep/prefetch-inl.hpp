// Fetching rows ahead of the kernel. Included once for each vector target.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "model/cells.hpp"

HWY_BEFORE_NAMESPACE();
namespace dungeon::sweep::HWY_NAMESPACE {

inline constexpr std::size_t cache_line = 64;

/// Whether a grid is small enough to lie in a cache, so that fetching ahead would only cost time.
inline bool is_cached(const GridView& grid) {
  return grid.rows() * grid.cols() * cell_size(grid.type()) <= std::size_t{4} << 20;
}

/// How much of a row to fetch while sweeping so many cells, in whose time `per_cell` bytes each can
/// arrive. Cells that lie far apart are not worth fetching.
inline std::size_t bytes_to_fetch(const GridView& grid, Strides strides, std::size_t cells,
                                  std::size_t per_cell) {
  if (is_cached(grid) || strides.col <= 0 || strides.col > 16) return 0;
  return cells * std::min<std::size_t>(strides.col, per_cell);
}

/// Brings rows toward the cache, `step` bytes at a time, while those below them are swept. It goes
/// along each row in order, which memory serves faster than a fetch for each lane.
class Prefetcher {
 public:
  Prefetcher(const std::byte* first, Strides strides, std::size_t row, std::size_t step)
      : next_(reinterpret_cast<std::uintptr_t>(first) + row * strides.row),
        step_(step),
        row_stride_(strides.row) {}

  HWY_INLINE void advance(std::size_t rows) {
    std::uintptr_t at = std::exchange(next_, next_ + step_);
    do {
      for (std::size_t row = 0; row < rows; ++row) {
        // NOLINTNEXTLINE(*-no-int-to-ptr)
        __builtin_prefetch(reinterpret_cast<const void*>(at - row * row_stride_), 0, 2);
      }
      at += cache_line;
    } while (at < next_);
  }

 private:
  std::uintptr_t next_;  ///< No pointer, since it may pass the ends of the grid.
  std::size_t step_;
  std::ptrdiff_t row_stride_;
};

}  // namespace dungeon::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
