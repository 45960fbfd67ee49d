// Which engine gets a game, and the way between its figures, which count from the reserve, and
// ours.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/engine.hpp"
#include "model/game.hpp"

namespace dungeon {

/// Works backward from the goals. engine/roam/roam.hpp describes the calls.
struct NeedEngine {
  RuleSet supported;
  std::int64_t (*least_need)(const Game&, const Options&, Route*);
  void (*visit_needs)(const Game&, const Options&, const RunVisitor&);
};

/// Works forward from a given health.
struct HealthEngine {
  RuleSet supported;
  std::int64_t (*most_health)(const Game&, std::int64_t, const Options&, Route*);
  void (*visit_reach)(const Game&, std::int64_t, const Options&, const RunVisitor&);
};

/// The fastest that supports every rule in use.
const NeedEngine& need_engine(const Rules& rules);
const HealthEngine& health_engine(const Rules& rules);

/// A starting health of at least the reserve, as an engine takes it. Throws Error if it is too
/// large.
std::int64_t spare_health(const Game& game, std::int64_t health);

inline std::optional<std::int64_t> with_reserve(std::int64_t need, const Rules& rules) {
  return need >= dead ? std::nullopt : std::optional(need + rules.reserve);
}

}  // namespace dungeon
