#pragma once

#include <cstdint>
#include <queue>
#include <span>
#include <utility>
#include <vector>

#include "engine/verify/survival.hpp"

namespace dungeon::verify {

/// The knight on leaving some place: a room or a landmark, by its number.
struct Foothold {
  std::uint32_t place;
  std::int64_t health;
};

/// Finds the most health with which he can leave each room, among rooms that never change. It tries
/// every step from a room whenever he gets there with more, so any order would be right: `rank`
/// only makes it quick. Rooms are numbered row by row.
class Flood {
 public:
  Flood(const Rulebook& rulebook, std::vector<std::int64_t> values, Effort& effort);

  /// Whether any room or step raises health.
  [[nodiscard]] bool has_gains() const { return has_gains_; }
  [[nodiscard]] std::int64_t value(std::uint32_t room) const { return values_[room]; }

  /// He may enter a barred room, but goes on from it only if it is a foothold.
  void bar(std::uint32_t room, bool is_barred) { barred_[room] = is_barred; }
  void run(std::span<const Foothold> footholds);
  /// After the last run, or `fallen`.
  [[nodiscard]] std::int64_t health(std::uint32_t room) const { return best_[room]; }

 private:
  /// A room that is no wall.
  struct Site {
    std::uint32_t room;
    std::int64_t value;
    Spot spot;
  };
  /// The highest comes first.
  using Queue = std::priority_queue<std::pair<std::int64_t, std::uint32_t>>;

  [[nodiscard]] Site site(std::uint32_t room) const;
  template <class Visit>
  void for_each_step(const Site& from, Visit visit) const;
  [[nodiscard]] std::int64_t after_step(const Site& from, const Site& to, std::int64_t toll) const;
  [[nodiscard]] Int128 lap_gain(const Site& one, const Site& other, std::int64_t toll) const;
  [[nodiscard]] Int128 level(const Site& at) const;
  [[nodiscard]] std::int64_t rank(const Site& at) const;
  void raise(std::uint32_t room, std::int64_t health);
  bool spread(std::span<const Foothold> footholds, std::size_t max_turns);
  void find_chargers();

  const Rulebook& rulebook_;
  Effort& effort_;
  std::uint32_t cols_;
  std::vector<std::int64_t> values_;
  bool has_gains_;
  Spot origin_;  ///< Heights count from here.
  std::vector<bool> barred_;
  std::vector<std::int64_t> best_;
  std::uint32_t first_reached_ = 0;  ///< `best_` is `fallen` outside of these two.
  std::uint32_t last_reached_ = 0;
  /// Minus the way to a charger and back. Empty until needed.
  std::vector<std::int64_t> nearness_;
};

}  // namespace dungeon::verify
