// A route as it is told: room by room, with what happens in each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "explain/story/floor.hpp"

namespace dungeon::explain {

/// Stepping to a room and entering it. A lap is told in full once, and its other turns make one
/// more visit.
struct Visit {
  enum class Event { none, capped, orb_gone, demon_gone, more_laps, death, death_on_the_way };

  Position room;
  std::int64_t change = 0;  ///< What the room gives, or what the other turns of the lap gain.
  std::int64_t health = 0;  ///< On leaving.
  Event event = Event::none;
  std::int64_t laps = 0;
  std::int64_t step = 0;      ///< What the step there gives, before the room: below 0 for a cost.
  std::size_t encounter = 0;  ///< 1 for the first fight or potion, and so on. Otherwise 0.
  std::size_t index = 0;      ///< Its place among all visits, whether they are kept or not.
  std::string_view move{};    ///< The step's name. Empty at the start, and for the other turns.

  [[nodiscard]] bool is_fatal() const {
    return event == Event::death || event == Event::death_on_the_way;
  }
  /// The event in a few words, or nothing.
  [[nodiscard]] std::string remark() const;
};

/// A long journey on a grid too large to print is thinned: `route` is empty, and `trail` and
/// `visits` keep an even sample, the stops, and runs at the ends and around one visit of note.
struct Journey {
  static constexpr std::size_t kept_together = 4;

  Route route;
  std::vector<Position> trail;  ///< The whole route's rooms, with one turn of each lap.
  std::int64_t health = 0;      ///< At the start.
  std::vector<Visit> visits;    ///< They end early if he dies.
  std::size_t steps = 0;        ///< Of the whole trail.

  [[nodiscard]] bool dies() const { return visits.back().is_fatal(); }
};

/// Walks legal steps from `health`, which is at least the reserve. A route without laps may stop
/// short of the end. Encounters are numbered on a character map, and where rooms act once.
Journey walk_along(const Floor& floor, const Route& route, std::int64_t health,
                   std::size_t visit_of_note = 0);

}  // namespace dungeon::explain
