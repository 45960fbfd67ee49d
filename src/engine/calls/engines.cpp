#include "engine/calls/engines.hpp"

#include <algorithm>
#include <array>

#include "engine/levels/levels.hpp"
#include "engine/roam/layout.hpp"
#include "engine/roam/roam.hpp"
#include "engine/sweep/sweep.hpp"

namespace dungeon {
namespace {

constexpr std::array need_engines{
    NeedEngine{sweep::supported, sweep::least_need, sweep::visit_needs},
    NeedEngine{roam::supported, roam::least_need, roam::visit_needs},
    NeedEngine{levels::supported, levels::least_need, levels::visit_needs},
};

constexpr std::array health_engines{
    HealthEngine{roam::supported_forward_only, roam::most_health, roam::visit_reach},
    HealthEngine{roam::supported, roam::most_health, roam::visit_reach},
    HealthEngine{levels::supported, levels::most_health, levels::visit_reach},
};

const auto& first_for(const Rules& rules, const auto& engines) {
  const RuleSet used = RuleSet::of(rules);
  for (const auto& engine : engines) {
    if (engine.supported.covers(used)) return engine;
  }
  throw Error(ErrorKind::invalid_rules, "no engine supports these rules");
}

}  // namespace

const NeedEngine& need_engine(const Rules& rules) { return first_for(rules, need_engines); }

const HealthEngine& health_engine(const Rules& rules) { return first_for(rules, health_engines); }

std::int64_t spare_health(const Game& game, std::int64_t health) {
  roam::count_rooms(game.grid);  // Refuses a vast grid before it is read.
  const std::int64_t spare = health - game.rules.reserve;
  if (game.cap < max_need) return std::min(spare, game.cap);
  const Int128 rows = game.grid.rows();
  const Int128 rooms =
      roams(game.rules.moves) ? rows * game.grid.cols() : rows + game.grid.cols() - 1;
  if (health + rooms * game.largest_value() + game.ground.max_cost() <= max_need) return spare;
  throw Error(
      ErrorKind::overflow,
      "the health is too large for an exact answer: with all that he could gain, it passes 2^62");
}

}  // namespace dungeon
