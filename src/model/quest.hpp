#pragma once

#include <set>

#include "model/game.hpp"

namespace dungeon {

/// Follows a route, and tells where the game ends.
class Quest {
 public:
  explicit Quest(const Game& game) : game_(game) {}

  void enter(Position room) {
    const auto& stops = game_.rules.via;
    while (stops_made_ < stops.size() && stops[stops_made_] == room) ++stops_made_;
    if (stops_made_ == stops.size() && game_.is_goal(room)) rescued_.insert(room);
  }
  [[nodiscard]] bool done() const {
    return rescued_.size() >= (game_.rescues_all() ? game_.goals.size() : 1);
  }

 private:
  const Game& game_;
  std::size_t stops_made_ = 0;
  std::set<Position> rescued_;
};

}  // namespace dungeon
