#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/verify/flood.hpp"

namespace dungeon::verify {

/// What to make of one-time rooms. The last two leave none to remember.
enum class Variant {
  exact,
  harsh,  ///< Their demons stay and their orbs are gone: what survives this survives the game.
  kind,   ///< Their demons are gone and their orbs respawn: what dies here dies in the game.
};

/// The start, a stop, a one-time room, or a princess if he must rescue all.
struct Landmark {
  std::uint32_t room;
  bool has_princess;
  std::int64_t prize;  ///< What it adds on the first entry only.
};

/// A roaming game as its landmarks, and how he fares between them.
class Atlas {
 public:
  Atlas(const Rulebook& rulebook, Variant variant, Effort& effort);

  /// In the order of their rooms.
  [[nodiscard]] const std::vector<Landmark>& landmarks() const { return landmarks_; }
  [[nodiscard]] Position position(std::uint32_t landmark) const;
  /// The knight in the start, before its prize.
  [[nodiscard]] Foothold set_out(std::int64_t health) const;
  /// One past the landmarks, which stands for every princess that is not among them.
  [[nodiscard]] std::uint32_t finish() const {
    return static_cast<std::uint32_t>(landmarks_.size());
  }
  /// Whether health only falls between landmarks.
  [[nodiscard]] bool only_falls() const { return !flood_.has_gains(); }
  /// Whether it does not change there at all.
  [[nodiscard]] bool is_level() const { return is_level_; }

  /// Sets `best` to the most health at each landmark, before its prize, and at the finish. He
  /// passes through none that is `barred`, though he may start from one.
  void explore(std::span<const Foothold> footholds, const std::vector<char>& barred,
               std::vector<std::int64_t>& best);

  struct Way {
    std::uint32_t to;
    std::int64_t damage;
  };
  /// Where health only falls: the best way to each landmark, or the finish, with none between.
  const std::vector<Way>& ways_from(std::uint32_t landmark);

 private:
  std::vector<std::int64_t> survey(Variant variant);
  [[nodiscard]] std::uint32_t number(Position room) const;
  void flood(std::span<const Foothold> footholds, const std::vector<char>& barred,
             std::vector<std::int64_t>& best);

  const Rulebook& rulebook_;
  Effort& effort_;
  std::vector<Landmark> landmarks_;
  std::vector<std::uint32_t> other_princesses_;
  bool is_level_;
  Flood flood_;
  std::vector<std::optional<std::vector<Way>>> ways_;
  std::vector<std::uint32_t> open_;
};

}  // namespace dungeon::verify
