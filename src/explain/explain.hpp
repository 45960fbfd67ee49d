// The explainer's face: make a Story of a game, then tell it in one of four forms.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "explain/page/page_data.hpp"
#include "explain/story/prose.hpp"
#include "explain/story/story.hpp"

namespace dungeon::explain {

struct Terminal {
  std::size_t width = 80;
  bool colour = false;
};

/// The largest grid that a form takes.
struct SizeLimit {
  std::string_view form;
  std::size_t rooms;
  std::size_t side;

  [[nodiscard]] bool admits(const GridView& grid) const {
    return grid.rows() <= side && grid.cols() <= side && grid.rows() * grid.cols() <= rooms;
  }
  /// Throws Error, pointing to PNG, for a grid that it does not admit.
  void check(const GridView& grid) const;
};

inline constexpr SizeLimit svg_limit{"SVG", 2'500, 100};
inline constexpr SizeLimit html_limit{"HTML", 10'000, 500};

/// Summarises a grid that would fill more than a few screens.
std::string text(const Story& story, Terminal terminal);

/// A figure for a slide. The grid must be within `svg_limit`.
std::string svg(const Story& story);

/// A page to step through. The grid must be within `html_limit`.
std::string html(const Story& story);

/// The bytes of a heat map, for a grid of any size.
std::string png(const Story& story);

/// The figure of a game that is solved already. Throws Error, before any work, past `svg_limit`.
std::string svg(const Level& level, const Rules& rules, const Solution& solution);

/// The heat map of what `table` found, or `reach` from `health`. Heights shade it.
std::string table_png(const Floor& floor, std::span<const std::int64_t> values,
                      std::optional<std::int64_t> health);

/// A small grid as lines of plain text,  with its best route in brackets.
std::string route_drawing(const GridView& grid, const Rules& rules);

}  // namespace dungeon::explain
