#include <algorithm>

#include "engine/levels/route.hpp"

namespace dungeon::levels {
namespace {

/// A step of a route, and the room that it enters.
struct Stride {
  Position room;
  Node node;
  std::int64_t cost;
  std::int64_t value;
};

/// Leaves out the strides after `from`, up to and with `to`, if he still wins.
bool cut(Play& play, State state, std::int64_t wanted, std::vector<Stride>& strides,
         std::size_t from, std::size_t to) {
  const std::int64_t cap = play.landmarks.game.cap;
  play.budget.spend(strides.size());
  const auto next = [&](std::size_t i) { return i == from ? to + 1 : i + 1; };
  for (std::size_t i = next(0); i < strides.size(); i = next(i)) {
    const Stride& stride = strides[i];
    const bool is_landmark = stride.node < play.landmarks.size();
    const std::int64_t arrival = std::min(state.health - stride.cost, cap);
    const std::int64_t value = is_landmark ? play.value(state, stride.node) : stride.value;
    if (arrival < 0 || arrival + value < 0) return false;
    play.enter(state, {stride.node, std::min(arrival + value, cap)});
    if (!play.is_over(state)) continue;
    if (state.health < wanted) return false;
    strides.resize(i + 1);
    if (i > to) {
      strides.erase(strides.begin() + static_cast<std::ptrdiff_t>(from + 1),
                    strides.begin() + static_cast<std::ptrdiff_t>(to + 1));
    }
    return true;
  }
  return false;
}

/// Cuts one loop, if any can go.
bool cut_a_loop(Play& play, const State& first, std::int64_t wanted, std::vector<Stride>& strides) {
  std::vector<std::pair<Position, std::size_t>> entries;
  entries.reserve(strides.size());
  for (std::size_t i = 0; i + 1 < strides.size(); ++i) entries.emplace_back(strides[i].room, i);
  std::ranges::sort(entries);
  play.budget.spend(entries.size());
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    const std::size_t from = entry->second;
    const bool only_costs = strides[from].node == play.landmarks.size() &&
                            strides[from].value <= 0 && !play.landmarks.game.ground.has_heights();
    for (auto again = entry + 1; again != entries.end() && again->first == entry->first; ++again) {
      const std::size_t to = again->second;
      // If he goes on by the way that he came, the loop one step longer is the better cut.
      const bool turns_back =
          from > 0 && to + 2 < strides.size() && strides[from - 1].room == strides[to + 1].room;
      if (!(only_costs && turns_back) && cut(play, first, wanted, strides, from, to)) return true;
    }
  }
  return false;
}

}  // namespace

void cut_loops(Play& play, const State& first, std::int64_t wanted, std::vector<Position>& rooms) {
  const Game& game = play.landmarks.game;
  std::vector<Stride> strides;
  strides.reserve(rooms.size());
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    strides.push_back({rooms[i], play.landmarks.find(rooms[i]),
                       i == 0 ? 0 : *game.step_cost(rooms[i - 1], rooms[i]), game.value(rooms[i])});
  }
  while (cut_a_loop(play, first, wanted, strides)) {
    rooms.resize(strides.size());
    std::ranges::transform(strides, rooms.begin(), &Stride::room);
  }
}

}  // namespace dungeon::levels
