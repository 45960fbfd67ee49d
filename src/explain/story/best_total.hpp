// The route that most people expect to be best.
#pragma once

#include <cstdint>
#include <optional>

#include "explain/story/floor.hpp"

namespace dungeon::explain {

struct BestTotal {
  Route route;
  std::int64_t total = 0;
};

/// The route whose rooms and steps have the greatest sum, and of those the one that needs least.
/// The game must have a route. Gives nothing past 2^20 rooms, and when roaming with a loop that
/// gains, with stops, with several princesses to rescue, or with demons that may die.
std::optional<BestTotal> best_total(const Floor& floor);

}  // namespace dungeon::explain
