// Where a route may go next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/game.hpp"

namespace dungeon::explain {

/// The waypoints of a game: its stops, and then its princesses if he must rescue all. Going forward
/// only, a room alone tells how many of them lie behind him. A game that roams must have none.
class Itinerary {
 public:
  explicit Itinerary(const Game& game);

  [[nodiscard]] std::size_t size() const { return waypoints_.size(); }
  /// How many waypoints he has passed before he enters the room. Nothing if no route through the
  /// room takes in them all.
  [[nodiscard]] std::optional<std::size_t> passed_before(Position room) const;
  /// The rules of what is left of the game after that many.
  [[nodiscard]] Rules rules_after(std::size_t passed) const;

  [[nodiscard]] bool ends_in(Position room) const;
  /// As `Game::step_cost`, but nothing for a step that follows the end or leaves out a waypoint.
  [[nodiscard]] std::optional<std::int64_t> step_cost(Position from, Position to) const;

 private:
  [[nodiscard]] std::optional<std::size_t> passed_after(Position room) const;

  const Game& game_;
  std::vector<Position> waypoints_;
  bool in_line_;  ///< Whether one forward route can pass them all.
};

inline bool has_waypoints(const Game& game) {
  return game.rescues_all() || !game.rules.via.empty();
}

}  // namespace dungeon::explain
