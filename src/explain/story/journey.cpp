#include "explain/story/journey.hpp"

#include <algorithm>
#include <set>

#include <dungeon/dungeon.hpp>

#include "explain/story/prose.hpp"

namespace dungeon::explain {
namespace {

/// Keeping one room in this many leaves more than any picture can show.
std::size_t stride_for(const Floor& floor, const Route& route) {
  constexpr std::size_t enough = std::size_t{1} << 15;
  return std::min(route.rooms.size(), floor.size()) / enough + 1;
}

/// A journey with its trail, and no visit yet.
Journey set_out(const Route& route, std::size_t stride, std::int64_t health) {
  Journey journey{stride == 1 ? route : Route{}, {}, health, {}};
  std::size_t rooms = 0;
  const auto pass = [&](Position room) {
    if (rooms++ % stride == 0) journey.trail.push_back(room);
  };
  auto lap = route.laps.begin();
  for (std::size_t i = 0; i < route.rooms.size(); ++i) {
    pass(route.rooms[i]);
    if (lap == route.laps.end() || lap->at != i) continue;
    if (lap->times > 0) std::ranges::for_each(lap->loop, pass);
    ++lap;
  }
  journey.steps = rooms - 1;
  if (journey.steps % stride != 0) journey.trail.push_back(route.rooms.back());
  return journey;
}

class JourneyTeller {
 public:
  JourneyTeller(const Floor& floor, const Route& route, std::int64_t health,
                std::size_t visit_of_note)
      : game_(floor.game),
        rules_(game_.rules),
        health_(std::min(health, rules_.cap.value_or(health))),
        route_(route),
        stride_(stride_for(floor, route)),
        visit_of_note_(visit_of_note),
        journey_(set_out(route, stride_, health_)) {
    const auto is_one_time_demon = [&](Position room) {
      return game_.value(room) < 0 && game_.value(room) != wall;
    };
    demons_die_ =
        rules_.demons == Demons::once || std::ranges::any_of(rules_.once, is_one_time_demon);
    numbers_ = floor.level.format() == Format::map || demons_die_ || !rules_.once.empty() ||
               rules_.pickups == Pickups::once;
  }

  Journey tell() && {
    const std::vector<Lap>& laps = route_.laps;
    const auto healths = laps.empty() ? std::vector<std::int64_t>{} : healths_along(route_);
    for (std::size_t i = 0, lap = 0; i < route_.rooms.size(); ++i) {
      enter(route_.rooms[i]);
      if (lap < laps.size() && laps[lap].at == i) walk_lap(lap++, healths);
    }
    return std::move(journey_);
  }

 private:
  [[nodiscard]] bool is_dead() const { return health_ < rules_.reserve; }

  [[nodiscard]] std::vector<std::int64_t> healths_along(const Route& route) const {
    return replay(game_.grid, route, journey_.health, rules_).health();
  }

  void add(std::int64_t change, Visit& visit) {
    const Int128 sum = Int128{health_} + change;
    if (rules_.cap && sum > *rules_.cap) {
      health_ = *rules_.cap;
      visit.event = Visit::Event::capped;
    } else if (sum > INT64_MAX) {
      throw Error(ErrorKind::overflow, "health on this route is too large to show: it passes 2^63");
    } else {
      health_ += change;
    }
    visit.health = health_;
  }

  void enter(Position room) {
    if (is_dead()) return;
    Visit visit{room};
    if (!journey_.visits.empty()) {
      const Position from = journey_.visits.back().room;
      visit.move = step_between(from, room)->name;
      visit.step = -*game_.step_cost(from, room);
    }
    add(visit.step, visit);
    if (is_dead()) {
      visit.event = Visit::Event::death_on_the_way;
    } else {
      meet(game_.value(room), visit);
    }
    record(visit);
  }

  /// The newest visits may prove to be the last, so each is judged only once others follow it.
  void record(Visit visit) {
    std::vector<Visit>& visits = journey_.visits;
    visit.index = visits.empty() ? 0 : visits.back().index + 1;
    visits.push_back(visit);
    if (stride_ == 1 || visit.index < 2 * Journey::kept_together) return;
    const auto older = visits.end() - 1 - Journey::kept_together;
    const std::size_t apart =
        std::max(older->index, visit_of_note_) - std::min(older->index, visit_of_note_);
    if (older->index % stride_ != 0 && apart > Journey::kept_together &&
        std::ranges::find(rules_.via, older->room) == rules_.via.end()) {
      visits.erase(older);
    }
  }

  void meet(std::int64_t value, Visit& visit) {
    const bool acts_once = game_.acts_once(visit.room, value);
    const bool first_time =
        value != 0 && numbers_ && (!roams(rules_.moves) || met_.insert(visit.room).second);
    if (acts_once && !first_time) {
      visit.event = value > 0 ? Visit::Event::orb_gone : Visit::Event::demon_gone;
      return;
    }
    // Beside demons that die, those that stay are ground, such as lava, and no fight.
    if (first_time && (value > 0 || acts_once || !demons_die_)) visit.encounter = ++encounters_;
    visit.change = value;
    add(value, visit);
    if (is_dead()) visit.event = Visit::Event::death;
  }

  /// Tells the first turn, sums up the others, and tells the one that he dies in.
  void walk_lap(std::size_t index, const std::vector<std::int64_t>& healths) {
    const Lap& lap = route_.laps[index];
    if (lap.times == 0) return;
    for (const Position room : lap.loop) enter(room);
    if (is_dead()) return;
    const auto [turns, health] =
        lap.at < healths.size() ? Turns{lap.times, healths[lap.at]} : turns_survived(index);
    if (turns > 1) {
      record({lap.loop.back(), health - health_, health, Visit::Event::more_laps, turns - 1});
      health_ = health;
    }
    if (turns == lap.times) return;
    for (const Position room : lap.loop) enter(room);
  }

  struct Turns {
    std::int64_t count;
    std::int64_t health;  ///< After them.
  };

  /// Of a lap that kills him after its first turn.
  [[nodiscard]] Turns turns_survived(std::size_t index) const {
    Route route = route_;
    Lap& lap = route.laps[index];
    Turns survived{1, health_};
    for (std::int64_t fatal = lap.times; fatal - survived.count > 1;) {
      lap.times = survived.count + (fatal - survived.count) / 2;
      const std::vector<std::int64_t> healths = healths_along(route);
      if (lap.at < healths.size()) {
        survived = {lap.times, healths[lap.at]};
      } else {
        fatal = lap.times;
      }
    }
    return survived;
  }

  const Game& game_;
  const Rules& rules_;
  std::int64_t health_;
  const Route& route_;
  std::size_t stride_;
  std::size_t visit_of_note_;
  Journey journey_;
  bool demons_die_;
  bool numbers_;  ///< Whether encounters are numbered. It holds wherever a room acts once.
  std::set<Position> met_;
  std::size_t encounters_ = 0;
};

}  // namespace

std::string Visit::remark() const {
  switch (event) {
    case Event::capped:
      return "held at the cap";
    case Event::orb_gone:
      return "the orb is gone";
    case Event::demon_gone:
      return "the demon is dead";
    case Event::more_laps:
      return counted(laps, "more lap");
    case Event::death:
      return "he dies";
    case Event::death_on_the_way:
      return "he dies on the way";
    case Event::none:
      break;
  }
  return "";
}

Journey walk_along(const Floor& floor, const Route& route, std::int64_t health,
                   std::size_t visit_of_note) {
  return JourneyTeller(floor, route, health, visit_of_note).tell();
}

}  // namespace dungeon::explain
