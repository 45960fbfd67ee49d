// Gives the kernel the rooms' values as contiguous lanes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/game.hpp"
#include "model/packing.hpp"

namespace dungeon::sweep {

/// For lanes of 16, 32 and 64 bits.
template <class Lane>
class Feed {
 public:
  /// Serves runs of rooms that go rightward, or else `downward`.
  Feed(const Game& game, bool downward);

  /// Whether the kernel can read the grid's own memory. Otherwise each run needs `pack`.
  [[nodiscard]] bool in_place() const { return in_place_; }
  /// The value that stands for a wall, if any does.
  [[nodiscard]] std::optional<Lane> wall_mark() const;
  /// The widest lanes are never `unfit`: they throw for a value too large for an exact answer.
  Packed pack(RoomRun run, Lane* lanes);

 private:
  const Game& game_;
  bool in_place_;
  std::int64_t limit_;  ///< The largest size of a cell, before regeneration, that can be packed.
  std::optional<double> rate_;       ///< Set where a double can stand for the rate.
  std::vector<std::int64_t> exact_;  ///< A run of values, where none can.
};

}  // namespace dungeon::sweep
