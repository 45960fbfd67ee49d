// The parts of the figure. Each is drawn from 0,0.
#pragma once

#include "explain/story/need_table.hpp"
#include "explain/svg/svg_writer.hpp"

namespace dungeon::explain {

inline constexpr Pen route_pen{palette::ink, 3.5};
inline constexpr Pen rival_pen{palette::rival, 3, true};

/// The two grids, of one size.
struct Panels {
  SvgWriter values;
  SvgWriter needs;
  double width = 0;
  double height = 0;
};

Panels draw_panels(const Story& story, const NeedTable& needs);

/// Health along the story's walk, which must exist, and along its rival.
SvgWriter draw_chart(const Story& story, double width, double height);

}  // namespace dungeon::explain
