#pragma once

#include <cstdint>

namespace dungeon {

/// Whether walking to and fro between two neighbours raises health, given their values and the cost
/// of the step each way. A step and its reverse differ in cost only by the ground's change in
/// `2 × stored + spent`, which sums to 0 round a loop. So every loop that gains holds such a pair.
inline bool gains(std::int64_t value, std::int64_t other, std::int64_t there, std::int64_t back) {
  return value + other > there + back;
}

}  // namespace dungeon
