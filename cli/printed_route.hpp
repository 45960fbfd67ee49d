// What `solve` prints, read back for `verify --along`.
#pragma once

#include <string>
#include <vector>

#include <dungeon/results.hpp>

namespace dungeon::cli {

/// A route as it was printed. It has no rooms where `solve` found none.
struct PrintedRoute {
  Route route{};
  bool relative = false;  ///< It was given as moves, so its rooms count from the start.

  [[nodiscard]] Route from(Position start) const;
};

/// The value of --along: moves, rooms as JSON, or the whole output of `solve`, in place or from
/// @FILE. Gives at least one route, and throws Error for anything else.
std::vector<PrintedRoute> read_routes(const std::string& along);

}  // namespace dungeon::cli
