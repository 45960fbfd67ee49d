// The ground as a picture: how high each place is, and how the light falls on it.
#pragma once

#include "explain/story/overview.hpp"

namespace dungeon::explain {

/// The width and height of a room, in units of distance.
Point room_size(const Game& game);

class Relief {
 public:
  struct Spot {
    double height = 0;
    double light = 0;  ///< From -1, facing away from a sun in the north-west, to 1. Flat is 0.
  };

  /// Samples the heights, which must exist, at the middles of the blocks.
  Relief(const Floor& floor, const Overview& blocks);

  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;

  /// Between the samples. `place` counts in blocks, with 0,0 at the middle of the first.
  [[nodiscard]] Spot at(Point place) const;
  /// From green lowland to pale summits.
  [[nodiscard]] Colour tint(double height) const;

 private:
  void add_light(Point block_size);

  Matrix<Spot> spots_;  ///< The height is NaN where there is no data.
};

/// A colour under a spot's light.
Colour lit(Colour colour, double light);

}  // namespace dungeon::explain
