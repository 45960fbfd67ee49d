// How a room's need follows from its neighbours', for forward-only moves.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/story/need_table.hpp"

namespace dungeon::explain {

/// The sums are empty where there is none to do.
struct Derivation {
  std::vector<Position> reads{};     ///< The rooms that he may step to.
  std::optional<Position> chosen{};  ///< The one of them that takes least.
  std::string leaving{};             ///< What he must leave with: "min(5, 11) = 5".
  std::string reason{};              ///< The same in words.
  std::string arithmetic{};          ///< The need: "max(1, min(5, 11) - (-3)) = 8".
  std::string effect{};              ///< What the room does to that, in words, if anything.
};

/// Spells out the grid's figures. The need in it is the engine's, not worked out again.
Derivation derive(const Story& story, const NeedTable& needs, Position room);

}  // namespace dungeon::explain
