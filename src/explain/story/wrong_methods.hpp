// The two methods that learners try first, run on a game to show where they lose.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "explain/story/need_table.hpp"

namespace dungeon::explain {

struct Attempt {
  Journey journey;                 ///< Along the method's route, from the true answer.
  std::optional<Position> slip{};  ///< The room where it gives up the true answer, if it does.
  std::string verdict{};           ///< What it answers.
  std::string cause{};             ///< What happens at the slip.
  /// For the forward method: the starting health of the way that each room keeps, row-major.
  std::vector<std::optional<std::int64_t>> kept{};
};

// Each takes a game with forward-only moves that has a route.

/// Fills a table from the start, keeping the way into each room that has needed least so far.
Attempt try_forward(const Story& story, const NeedTable& needs);

/// Always steps to the neighbour that gives most.
Attempt try_greedy(const Story& story, const NeedTable& needs);

}  // namespace dungeon::explain
