#include "engine/verify/atlas.hpp"

#include <algorithm>

namespace dungeon::verify {

Atlas::Atlas(const Rulebook& rulebook, Variant variant, Effort& effort)
    : rulebook_(rulebook),
      effort_(effort),
      is_level_(rulebook.steps_are_free()),
      flood_(rulebook, survey(variant), effort),
      ways_(only_falls() ? landmarks_.size() : 0) {}

/// Finds the landmarks. Returns what each room adds on every entry.
std::vector<std::int64_t> Atlas::survey(Variant variant) {
  const Game& game = rulebook_.game;
  std::vector<Position> named = game.rules.via;
  named.push_back(game.start);
  if (rulebook_.to_rescue() > 1) named.insert(named.end(), game.goals.begin(), game.goals.end());
  std::ranges::sort(named);
  const bool any_princess_ends_it = game.rules.via.empty() && rulebook_.to_rescue() == 1;

  std::vector<std::int64_t> values;
  values.reserve(game.grid.rows() * game.grid.cols());
  const auto survey_room = [&](Position room, std::int64_t& value) {
    const bool has_princess = game.is_goal(room);
    std::int64_t prize = 0;
    if (rulebook_.acts_once(room, value)) {
      // An orb in the last room comes too late to matter.
      if (variant == Variant::exact && !(value > 0 && has_princess && any_princess_ends_it))
        prize = value;
      if (variant != (value < 0 ? Variant::harsh : Variant::kind)) value = 0;
    }
    is_level_ &= value == 0 || value == wall;
    if (prize != 0 || std::ranges::binary_search(named, room)) {
      landmarks_.push_back({number(room), has_princess, prize});
    } else if (has_princess) {
      other_princesses_.push_back(number(room));
    }
  };
  effort_.in_runs(game.bounds(), [&](Position first, std::size_t count) {
    values.resize(values.size() + count);
    std::int64_t* run = &values[number(first)];
    game.load(first, count, run);
    for (std::size_t i = 0; i < count; ++i) survey_room({first.row, first.col + i}, run[i]);
  });
  return values;
}

std::uint32_t Atlas::number(Position room) const {
  return static_cast<std::uint32_t>(room.row * rulebook_.game.grid.cols() + room.col);
}

Position Atlas::position(std::uint32_t landmark) const {
  const std::size_t cols = rulebook_.game.grid.cols();
  return {landmarks_[landmark].room / cols, landmarks_[landmark].room % cols};
}

Foothold Atlas::set_out(std::int64_t health) const {
  const std::uint32_t room = number(rulebook_.game.start);
  const auto start = std::ranges::lower_bound(landmarks_, room, {}, &Landmark::room);
  return {static_cast<std::uint32_t>(start - landmarks_.begin()),
          health_after(health, flood_.value(room), rulebook_.game.cap)};
}

void Atlas::flood(std::span<const Foothold> footholds, const std::vector<char>& barred,
                  std::vector<std::int64_t>& best) {
  std::vector<Foothold> rooms;
  for (const auto [place, health] : footholds) rooms.push_back({landmarks_[place].room, health});
  for (std::uint32_t i = 0; i < finish(); ++i) flood_.bar(landmarks_[i].room, barred[i] != 0);
  flood_.run(rooms);
  best.assign(finish() + 1, fallen);
  for (std::uint32_t i = 0; i < finish(); ++i) best[i] = flood_.health(landmarks_[i].room);
  for (const std::uint32_t room : other_princesses_)
    best.back() = std::max(best.back(), flood_.health(room));
  effort_.spend(4 * (landmarks_.size() + other_princesses_.size()));
}

const std::vector<Atlas::Way>& Atlas::ways_from(std::uint32_t landmark) {
  std::optional<std::vector<Way>>& ways = ways_[landmark];
  if (ways) return *ways;
  const Foothold full{landmark, rulebook_.game.cap};
  std::vector<std::int64_t> left;
  flood({&full, 1}, std::vector<char>(finish(), 1), left);
  ways.emplace();
  for (std::uint32_t to = 0; to <= finish(); ++to) {
    if (to != landmark && left[to] != fallen) ways->push_back({to, full.health - left[to]});
  }
  effort_.spend(ways->capacity() * sizeof(Way));
  return *ways;
}

void Atlas::explore(std::span<const Foothold> footholds, const std::vector<char>& barred,
                    std::vector<std::int64_t>& best) {
  // Each stop adds a way from every landmark, so with many the rooms are quicker.
  constexpr std::size_t few_stops = 32;
  if (!only_falls() || rulebook_.game.rules.via.size() > few_stops)
    return flood(footholds, barred, best);
  best.assign(finish() + 1, fallen);
  for (const auto [place, health] : footholds) {
    if (best[place] == fallen) open_.push_back(place);
    best[place] = std::max(best[place], health);
  }
  while (!open_.empty()) {
    std::swap(*std::ranges::max_element(open_, {}, [&](std::uint32_t i) { return best[i]; }),
              open_.back());
    const std::uint32_t from = open_.back();
    open_.pop_back();
    const std::vector<Way>& ways = ways_from(from);
    effort_.spend(ways.size() + open_.size());
    for (const auto [to, damage] : ways) {
      const std::int64_t health = best[from] - damage;
      if (health <= best[to]) continue;
      if (best[to] == fallen && to != finish() && barred[to] == 0) open_.push_back(to);
      best[to] = health;
    }
  }
}

}  // namespace dungeon::verify
