#include "explain/png/profile.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/format.h>

namespace dungeon::explain {
namespace {

/// For each visit, the distance walked and the height there.
std::vector<Point> ground_along(const Floor& floor, const Journey& journey) {
  const Point size = room_size(floor.game);
  const auto place = [&](Position room) {
    return Point{static_cast<double>(room.col) * size.x, static_cast<double>(room.row) * size.y};
  };
  std::vector<Point> ground;
  Position last = floor.game.start;
  double walked = 0;
  for (const Visit& visit : journey.visits) {
    walked += distance(place(last), place(visit.room));
    ground.push_back({walked, *floor.height(visit.room)});
    last = visit.room;
  }
  return ground;
}

}  // namespace

void draw_profile(Sheet& sheet, const Story& story) {
  const Journey& walk = *story.walk;
  const std::vector<Point> ground = ground_along(story, walk);
  const double length = ground.back().x;
  if (length == 0) return;
  const auto [lowest, highest] = std::ranges::minmax(ground, {}, &Point::y);
  Span healths;
  healths.include(story.game.rules.reserve);
  healths.include(walk.health);
  for (const Visit& visit : walk.visits) healths.include(visit.health);

  Canvas& canvas = sheet.canvas;
  const Box whole = sheet.add_area("Health (the line) and height (the ground) by distance", 244);
  const auto label = [&](Point at, const std::string& text, Colour colour, Align align) {
    canvas.text(at, text, Sheet::small_text_size, colour, align);
  };
  const double left = Canvas::text_width(story.amount(healths.high), Sheet::small_text_size) + 12;
  const Box area{whole.x + left, whole.y + 8, whole.width - left - 80, whole.height - 54};
  const double floor = area.y + area.height;
  const auto x_of = [&](double walked) { return area.x + area.width * walked / length; };
  const auto y_of = [&](std::int64_t health) {
    return floor - area.height * healths.share(health);
  };
  const auto surface = [&](double height) {
    const double range = highest.y - lowest.y;
    return floor - area.height * (0.1 + (range > 0 ? 0.8 * (height - lowest.y) / range : 0));
  };

  auto ahead = ground.begin() + 1;
  for (int column = 0; column < static_cast<int>(area.width); ++column) {
    const double walked = length * column / area.width;
    while (ahead->x <= walked) ++ahead;
    const Point behind = ahead[-1];
    const double top =
        surface(std::lerp(behind.y, ahead->y, (walked - behind.x) / (ahead->x - behind.x)));
    canvas.fill({area.x + column, top, 1, floor - top}, palette::ground);
  }
  for (const double height : {lowest.y, highest.y}) {
    label({area.x + area.width + 10, surface(height)}, fmt::format("{:g}", height),
          palette::faint_ink, Align::start);
  }
  for (const std::int64_t health : {healths.low, healths.high}) {
    canvas.fill({area.x, y_of(health), area.width, 1}, palette::rule);
    label({area.x - 10, y_of(health)}, story.amount(health), palette::ink, Align::end);
  }
  const double tick = round_step(length / 8);
  for (int i = 0; i * tick <= length; ++i) {
    canvas.fill({x_of(i * tick), floor, 1, 6}, palette::faint_ink);
    label({x_of(i * tick), floor + 20}, fmt::format("{:.10g}", i * tick), palette::faint_ink,
          Align::middle);
  }

  std::vector<Point> line{{area.x, y_of(walk.health)}};
  for (std::size_t i = 0; i < ground.size(); ++i) {
    const Point point{x_of(ground[i].x), y_of(walk.visits[i].health)};
    if (distance(line.back(), point) >= 1.5 || i + 1 == ground.size()) line.push_back(point);
  }
  canvas.stroke(line, 2.5, palette::ink);
}

}  // namespace dungeon::explain
