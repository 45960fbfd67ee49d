// A story as a map: its needs as heat, or with heights, its route over shaded relief.
#include <algorithm>
#include <array>
#include <cmath>

#include "explain/explain.hpp"
#include "explain/png/profile.hpp"
#include "explain/png/sheet.hpp"

namespace dungeon::explain {
namespace {

class StoryMap {
 public:
  explicit StoryMap(const Story& story)
      : story_(story),
        sheet_(story, story.headline, story.caption()),
        line_width_(std::clamp(std::min(sheet_.room.x, sheet_.room.y) / 5, 3.0, 7.0)) {}

  std::string draw() && {
    if (story_.game.ground.has_heights()) {
      draw_terrain();
    } else {
      draw_heat();
    }
    draw_rival();
    sheet_.draw_characters();
    sheet_.draw_ends(true);
    number_encounters();
    mark_death();
    return std::move(sheet_).finish(notes_);
  }

 private:
  void draw_heat() {
    Overview overview = sheet_.blocks();
    overview.average_needs(story_);
    sheet_.draw_map(overview);
    if (overview.is_undecided) notes_.emplace_back(undecided_needs);
    if (!story_.has_characters) sheet_.draw_numbers(overview);
    sheet_.add_scale(overview.scale_title("Health needed on entering"), overview.values);
    if (!story_.walk) return;
    draw_trail(*story_.walk, line_width_, palette::danger);
    sheet_.name_line(story_.walk_name(), 4, palette::danger);
  }

  void draw_terrain() {
    Overview overview = sheet_.blocks();
    overview.mark_reach(story_);
    sheet_.draw_map(overview);
    if (!story_.walk) return;
    Span healths;
    for (const Visit& visit : story_.walk->visits) healths.include(visit.health);
    constexpr double width = 6;
    draw_trail(*story_.walk, width, palette::paper);
    Point from = sheet_.centre(story_.game.start);
    for (const Visit& visit : story_.walk->visits) {
      const Point to = sheet_.centre(visit.room);
      if (distance(from, to) < 2) continue;
      sheet_.canvas.stroke(std::array{from, to}, width, charge(healths.share(visit.health)));
      from = to;
    }
    sheet_.add_scale("Health along the " + story_.walk_name(), healths, charge);
    draw_profile(sheet_, story_);
  }

  void draw_trail(const Journey& journey, double width, Colour colour) {
    // A pixel that is painted again and again loses its soft edge.
    std::vector<Point> points{sheet_.centre(journey.trail.front())};
    for (const Position room : journey.trail) {
      const Point point = sheet_.centre(room);
      if (distance(points.back(), point) >= 2) points.push_back(point);
    }
    sheet_.canvas.stroke(points, 1.3 * width + 1, palette::paper);
    sheet_.canvas.stroke(points, width, colour);
  }

  void draw_rival() {
    if (!story_.rival) return;
    draw_trail(*story_.rival, line_width_ / 2.5, palette::rival);
    sheet_.name_line(story_.rival_name(), 2, palette::rival);
  }

  void number_encounters() {
    if (!sheet_.rooms_hold_letters()) return;
    const std::map<Position, std::size_t> numbers = story_.encounters();
    for (const auto& [room, number] : numbers) {
      const auto [x, y] = sheet_.centre(room);
      sheet_.draw_badge({x + 16, y - 16}, std::to_string(number), palette::paper, palette::ink);
    }
    if (!numbers.empty()) sheet_.name_badge("the order met", "1", palette::paper, palette::ink);
  }

  void mark_death() {
    const auto fatal = story_.fatal_room();
    if (!fatal) return;
    // It is often at an end of the route, where it must not hide that badge.
    Point at = sheet_.centre(*fatal);
    const auto hides = [&](Position end) { return distance(sheet_.centre(end), at) < 16; };
    if (hides(story_.game.start) || hides(story_.walk->trail.back()) ||
        std::ranges::any_of(story_.game.rules.via, hides) || story_.has_characters) {
      at.y += 22;
    }
    sheet_.draw_badge(at, "x", palette::danger);
    sheet_.name_badge("fatal with less", "x", palette::danger);
  }

  const Story& story_;
  Sheet sheet_;
  double line_width_;
  std::vector<std::string> notes_ = story_.notes;
};

}  // namespace

std::string png(const Story& story) { return StoryMap(story).draw(); }

}  // namespace dungeon::explain
