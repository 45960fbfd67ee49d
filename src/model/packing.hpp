// Rooms as contiguous integers of one size, whatever the grid's type, strides and walls.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "model/cells.hpp"

namespace dungeon {

/// Rooms in a line, from `first` rightward or downward.
struct RoomRun {
  Position first;
  std::size_t count = 0;
  bool downward = false;
  bool is_folded = false;  ///< Its second half lies beside the first, in the next line.

  [[nodiscard]] std::size_t half() const { return count / 2; }
  [[nodiscard]] Position operator[](std::size_t i) const {
    const std::size_t line = is_folded && i >= half() ? 1 : 0;
    i -= line * half();
    return downward ? Position{first.row + i, first.col + line}
                    : Position{first.row + line, first.col + i};
  }
};

/// The cells of each half of a run, side by side: where they lie if they do already, and else in a
/// copy. Loops go through both at once, since memory serves two streams faster than one.
class Halves {
 public:
  /// Null `cells` are zeros.
  Halves(const void* cells, Strides strides, std::size_t cell_size, RoomRun run);

  const std::byte* front;
  const std::byte* back;  ///< It has the odd cell, if there is one.

 private:
  std::unique_ptr<std::byte[]> copy_;
};

template <class Lane>
inline constexpr Lane packed_wall = std::numeric_limits<Lane>::min();

/// What came of packing, from best to worst.
enum class Packed {
  open,
  walls,  ///< Some rooms may be `packed_wall`.
  unfit,  ///< The lanes mean nothing.
};

/// Copies cells into 16-, 32- or 64-bit lanes. It is `unfit` if a cell's size passes `limit`, and
/// may be if it passes a quarter of that or of the largest lane. Cells in memory can be
/// multiplied on the way, by a `factor` that leaves `limit` within the lanes.
template <class Lane>
Packed pack(const GridView& grid, RoomRun run, std::int64_t limit, Lane* lanes, Lane factor = 1);

/// What a source gives for a cell that it cannot tell quickly.
template <class Lane>
inline constexpr Lane unsure = std::numeric_limits<Lane>::max() / 2 + 1;

/// Computes a grid's cells as they are needed, so that no copy is made. Such a grid has no cells in
/// memory: it must be read through `pack`, `GridView::at` or `Game::load`, as the sweep does.
class detail::CellSource {
 public:
  virtual ~CellSource() = default;

  /// A room's value, or nothing for a wall. Throws Error if it has neither.
  [[nodiscard]] virtual std::optional<std::int64_t> at(Position room) const = 0;

  static constexpr std::int64_t least_limit = 4;

  /// Gives each room of a run its value, if its size is below `limit`, or `packed_wall`, or
  /// `unsure`. Returns `unfit` if any is unsure. `limit` is a power of two, from `least_limit` to
  /// `unsure`.
  virtual Packed estimate(RoomRun run, std::int64_t limit, std::int32_t* lanes) const = 0;
  virtual Packed estimate(RoomRun run, std::int64_t limit, std::int64_t* lanes) const = 0;

  /// The grid that this computes. `memory` is what it reads, which the kernel fetches ahead.
  [[nodiscard]] GridView view(GridView memory) const {
    memory.wall_mask_ = nullptr;
    memory.wall_value_.reset();
    memory.source_ = this;
    return memory;
  }

  /// Null for a grid in memory.
  static const CellSource* of(const GridView& grid) { return grid.source_; }
};

inline bool is_computed(const GridView& grid) { return detail::CellSource::of(grid) != nullptr; }

/// One room of any grid, or nothing for a wall.
inline std::optional<Int128> open_cell(const GridView& grid, Position room) {
  if (const detail::CellSource* source = detail::CellSource::of(grid)) {
    return is_wall(grid, room, 0) ? std::nullopt : source->at(room);
  }
  const Int128 cell = cell_at(grid, room);
  return is_wall(grid, room, cell) ? std::nullopt : std::optional(cell);
}

}  // namespace dungeon
