// The way into the public results, whose members are private.
#pragma once

#include <optional>
#include <string>
#include <utility>

#include "engine/engine.hpp"
#include "engine/verify/verify.hpp"

namespace dungeon {

struct detail::Results {
  static Solution solution(Answer answer, std::optional<Reason> reason,
                           std::optional<std::int64_t> min_cap = {}) {
    Solution solution;
    solution.min_health_ = answer.min_health;
    solution.final_health_ = answer.final_health;
    solution.route_ = std::move(answer.route);
    solution.health_ = std::move(answer.health);
    solution.reason_ = reason;
    solution.min_cap_ = min_cap;
    return solution;
  }
  static HealthTable table(Grid needs) { return HealthTable(std::move(needs)); }
  static const GridView& cells(const HealthTable& table) { return table.needs_; }
  static Replay replay(std::string fault, verify::Outcome walk) {
    Replay replay;
    replay.fault_ = std::move(fault);
    replay.death_ = walk.death;
    replay.health_ = std::move(walk.health);
    replay.min_health_ = walk.min_health;
    return replay;
  }
};

}  // namespace dungeon
