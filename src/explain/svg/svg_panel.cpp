#include <algorithm>
#include <cmath>
#include <set>

#include "explain/story/relief.hpp"
#include "explain/svg/svg_parts.hpp"

namespace dungeon::explain {
namespace {

constexpr Font number_font{.size = 17, .align = Align::middle};
constexpr Font marked_font{.size = 17, .align = Align::middle, .bold = true};
constexpr Font axis_font{.size = 12, .colour = palette::faint_ink, .align = Align::middle};
constexpr Font height_font{.size = 11};
constexpr double axis = 22;
constexpr double room_height = 64;
constexpr double room_gap = 1.5;

/// Draws a grid like a transit map: the route is a line, and its rooms' numbers are the stations.
class Panel {
 public:
  Panel(const Story& story, const NeedTable& needs) : story_(story), needs_(needs) {
    const Game& game = story.game;
    if (game.ground.has_heights()) relief_.emplace(story, Overview(story, story.rows, story.cols));
    for (const Position room : story.rooms()) {
      const std::size_t size = std::max(story.room_label(room).size(), needs.label(room).size());
      room_width_ = std::max(room_width_, marked_font.width_of(size) + 36);
      if (game.value(room) != wall) sizes_.include(std::abs(game.value(room)));
      if (needs[room]) need_span_.include(*needs[room]);
    }
    sizes_.include(0);
    if (story.walk) on_route_.insert(story.walk->trail.begin(), story.walk->trail.end());
  }

  [[nodiscard]] Point far_corner() const {
    const Box last = box_of(story_.game.bounds().last());
    return {last.x + last.width + room_gap, last.y + last.height + room_gap};
  }

  [[nodiscard]] SvgWriter values() const {
    SvgWriter svg = floor([&](Position room) { return value_colour(room); }, story_.has_characters);
    // The rival keeps clear of the numbers, below them and to their left.
    const Point aside{9.5 - room_width_ / 2, room_height / 2 - 10.5};
    if (story_.rival) draw_line(svg, story_.rival->trail, rival_pen, aside);
    if (story_.walk) draw_route(svg);
    for (const Position room : story_.rooms()) {
      const bool is_wall = story_.game.value(room) == wall;
      if (is_wall && !story_.has_characters) continue;
      const bool is_corridor =
          story_.has_characters && story_.game.value(room) == 0 && !ends_.contains(room);
      draw_number(svg, room, story_.room_label(room), on_route_.contains(room) && !is_corridor,
                  is_wall ? palette::rule : palette::ink);
      if (!relief_ || story_.is_bare_ground || is_wall) continue;
      const Box box = box_of(room);
      svg.text({box.x + 3, box.y + box.height - 8}, story_.height_label(room), height_font);
    }
    draw_marks(svg);
    return svg;
  }

  [[nodiscard]] SvgWriter heat_map() const {
    const auto shade = [&](Position room) { return need_span_.share(*needs_[room]); };
    SvgWriter svg = floor(
        [&](Position room) { return needs_[room] ? heat(shade(room)) : palette::empty; }, false);
    if (story_.need) draw_route(svg);
    for (const Position room : story_.rooms()) {
      if (story_.game.value(room) == wall) continue;
      draw_number(svg, room, needs_.label(room), story_.need && on_route_.contains(room),
                  needs_[room] ? ink_on(shade(room)) : palette::faint_ink);
    }
    return svg;
  }

 private:
  [[nodiscard]] Point centre(Position room) const {
    return {axis + (static_cast<double>(room.col) + 0.5) * room_width_,
            axis + (static_cast<double>(room.row) + 0.5) * room_height};
  }

  [[nodiscard]] Box box_of(Position room) const {
    const auto [x, y] = centre(room);
    return {x - room_width_ / 2 + room_gap, y - room_height / 2 + room_gap,
            room_width_ - 2 * room_gap, room_height - 2 * room_gap};
  }

  [[nodiscard]] Colour value_colour(Position room) const {
    const std::int64_t value = story_.game.value(room);
    if (relief_ && value == 0 && !story_.reaches(room)) {
      const auto [height, light] =
          relief_->at({static_cast<double>(room.col), static_cast<double>(room.row)});
      return lit(relief_->tint(height), 0.7 * light);
    }
    if (!story_.need) return story_.reaches(room) ? palette::reach : palette::empty;
    if (value == 0) return palette::empty;
    return mix(palette::paper, room_colour(value),
               0.25 + 0.75 * std::sqrt(sizes_.share(std::abs(value))));
  }

  [[nodiscard]] SvgWriter floor(const auto& colour_of, bool plain_walls) const {
    SvgWriter svg;
    for (const Position room : story_.rooms()) {
      if (room.row == 0) svg.text({centre(room).x, 10}, std::to_string(room.col), axis_font);
      if (room.col == 0) svg.text({9, centre(room).y}, std::to_string(room.row), axis_font);
      if (story_.game.value(room) != wall) {
        svg.box(box_of(room), 6, colour_of(room));
      } else if (plain_walls) {
        svg.box(box_of(room), 3, palette::stone);
      } else {
        svg.wall(box_of(room));
      }
    }
    return svg;
  }

  void draw_line(SvgWriter& svg, std::span<const Position> trail, Pen pen, Point shift = {}) const {
    std::vector<Point> points;
    for (const Position room : trail) {
      points.push_back({centre(room).x + shift.x, centre(room).y + shift.y});
    }
    svg.line(points, pen);
  }

  void draw_route(SvgWriter& svg) const {
    const std::vector<Position>& trail = story_.walk->trail;
    draw_line(svg, trail, {palette::paper, route_pen.width + 3});
    draw_line(svg, trail, route_pen);
    for (std::size_t i = 1; i < trail.size(); ++i) {
      const Point from = centre(trail[i - 1]);
      const Point to = centre(trail[i]);
      const double length = distance(from, to);
      const Point along{(to.x - from.x) / length, (to.y - from.y) / length};
      const auto point = [&](double ahead, double aside) {
        return Point{(from.x + to.x) / 2 + along.x * ahead + along.y * aside,
                     (from.y + to.y) / 2 + along.y * ahead - along.x * aside};
      };
      // Just past the middle, so that a step and its return do not overlap.
      svg.line(std::array{point(1.5, 5), point(7, 0), point(1.5, -5)}, {palette::ink, 3});
    }
  }

  void draw_number(SvgWriter& svg, Position room, const std::string& label, bool on_route,
                   Colour colour) const {
    const Point at = centre(room);
    if (on_route) {
      const double width = std::max(28.0, marked_font.width_of(label.size()) + 10);
      svg.box({at.x - width / 2, at.y - 14, width, 28}, 14, palette::paper, {palette::ink, 2});
    }
    Font font = on_route ? marked_font : number_font;
    if (!on_route) font.colour = colour;
    svg.text(at, label, font);
  }

  /// Returns its width.
  static double draw_tag(SvgWriter& svg, Point at, const std::string& text) {
    constexpr Font font{11, palette::paper, Align::middle, true};
    const double width = std::max(17.0, font.width_of(text.size()) + 6);
    svg.box({at.x, at.y, width, 17}, 5, palette::ink, {palette::paper, 1});
    svg.text({at.x + width / 2, at.y + 8.5}, text, font);
    return width;
  }

  void draw_marks(SvgWriter& svg) const {
    const auto corner = [&](Position room, double right, double down) {
      const Box box = box_of(room);
      return Point{box.x + (right < 0 ? box.width : 0) + right,
                   box.y + (down < 0 ? box.height : 0) + down};
    };
    for (const auto& [room, marks] : ends_) {
      double taken = 0;
      for (const std::string& mark : marks) {
        if (mark == "P") {
          draw_tag(svg, corner(room, -17, -17), mark);
        } else {
          taken += draw_tag(svg, corner(room, taken, 0), mark) + 1;
        }
      }
    }
    for (const auto& [room, number] : story_.encounters()) {
      const bool is_tagged = ends_.contains(room) && ends_.at(room).front() != "P";
      svg.ordinal(corner(room, 6, is_tagged ? 32 : 6), number, 30);
    }
    if (const auto fatal = story_.fatal_room()) svg.cross(corner(*fatal, -9, 9), palette::danger);
    if (story_.rival && story_.rival->dies())
      svg.cross(corner(story_.rival->visits.back().room, 8, -9), palette::rival);
    if (!story_.walk) return;
    for (const Lap& lap : story_.walk->route.laps) {
      const Position room = story_.walk->route.rooms[lap.at];
      draw_tag(svg, corner(room, 0, -17), "x" + std::to_string(lap.times));
    }
  }

  const Story& story_;
  const NeedTable& needs_;
  std::map<Position, std::vector<std::string>> ends_ = story_.end_marks();
  std::optional<Relief> relief_;
  double room_width_ = room_height;
  Span sizes_;
  Span need_span_;
  std::set<Position> on_route_;
};

}  // namespace

Panels draw_panels(const Story& story, const NeedTable& needs) {
  const Panel panel(story, needs);
  return {panel.values(), panel.heat_map(), panel.far_corner().x, panel.far_corner().y};
}

}  // namespace dungeon::explain
