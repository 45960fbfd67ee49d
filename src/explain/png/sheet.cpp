#include "explain/png/sheet.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "explain/story/prose.hpp"

namespace dungeon::explain {
namespace {

constexpr double sheet_margin = 48;
/// The map's long side, and the least that its short side is stretched to.
constexpr double long_side = 1000;
constexpr double short_side = 160;
constexpr double largest_room = 340;

double map_left(const Floor& floor) {
  return std::round(sheet_margin + 8 +
                    Canvas::text_width(std::to_string(floor.rows * 10), Sheet::text_size));
}

Colour colour_of(const Block& block, const Span& values) {
  if (block.kind == Block::Kind::value) return heat(values.share(block.value));
  if (block.kind == Block::Kind::reach) return palette::reach;
  return block.kind == Block::Kind::stone ? palette::stone : palette::empty;
}

std::int64_t whole_step(double least) { return std::llround(round_step(std::max(least, 1.0))); }

}  // namespace

Sheet::Sheet(const Floor& floor, std::string_view headline, std::string_view caption)
    : canvas(static_cast<int>(map_left(floor) + long_side + sheet_margin)),
      floor_(floor),
      y_(sheet_margin - 12) {
  paragraph(headline, 24, palette::ink);
  paragraph(caption, text_size, palette::faint_ink);
  const auto rows = static_cast<double>(floor.rows);
  const auto cols = static_cast<double>(floor.cols);
  const Point size = room_size(floor.game);
  const double scale = std::min(long_side / std::max(rows * size.y, cols * size.x),
                                largest_room / std::max(size.x, size.y));
  map = {map_left(floor), y_ + 44, std::round(std::max(cols * size.x * scale, short_side)),
         std::round(std::max(rows * size.y * scale, short_side))};
  room = {map.width / cols, map.height / rows};
  y_ = map.y + map.height + 16;
}

Point Sheet::centre(Position at) const {
  return {map.x + (static_cast<double>(at.col) + 0.5) * room.x,
          map.y + (static_cast<double>(at.row) + 0.5) * room.y};
}

void Sheet::paragraph(std::string_view prose, double size, Colour colour) {
  for (const std::string& line : wrap(prose, static_cast<std::size_t>(1.25 * long_side / size))) {
    canvas.text({sheet_margin, y_ + size}, line, size, colour);
    y_ += 2 * size;
  }
}

void Sheet::draw_map(const Overview& overview, const char* without_value) {
  if (floor_.game.ground.has_heights()) {
    draw_relief(overview);
  } else {
    draw_blocks(overview);
  }
  draw_axes();
  for (const auto& [kind, label] : {std::pair{Block::Kind::reach, "in reach"},
                                    {Block::Kind::stone, "wall"},
                                    {Block::Kind::no_route, without_value}}) {
    if (!overview.has(kind)) continue;
    name(label, [this, colour = colour_of({kind}, {})](Point at) {
      canvas.fill({at.x - 11, at.y - 11, 22, 22}, colour);
    });
  }
}

void Sheet::draw_blocks(const Overview& overview) {
  const double width = map.width / static_cast<double>(overview.cols);
  const double height = map.height / static_cast<double>(overview.rows);
  const double gap = std::min(width, height) >= 12 ? 1 : 0;
  for (const Position block : overview.positions()) {
    canvas.fill({map.x + static_cast<double>(block.col) * width,
                 map.y + static_cast<double>(block.row) * height, width - gap, height - gap},
                colour_of(overview[block], overview.values));
  }
}

void Sheet::draw_relief(const Overview& overview) {
  const Relief relief(floor_, overview);
  const double range = relief.highest - relief.lowest;
  const double interval = range > 0 ? round_step(range / 12) : 1;
  const Point blocks{static_cast<double>(overview.cols) / map.width,
                     static_cast<double>(overview.rows) / map.height};
  // A contour runs between a pixel and the one above or on its left, if their bands differ.
  const double no_band = std::nan("");
  std::vector<double> bands(static_cast<std::size_t>(map.width), no_band);
  for (const auto [y, x] : positions_in(static_cast<std::size_t>(map.height), bands.size())) {
    const Point pixel{static_cast<double>(x), static_cast<double>(y)};
    const Point place{(pixel.x + 0.5) * blocks.x, (pixel.y + 0.5) * blocks.y};
    const Block& block =
        overview[{static_cast<std::size_t>(place.y), static_cast<std::size_t>(place.x)}];
    const auto [height, light] = relief.at({place.x - 0.5, place.y - 0.5});
    const bool is_stone = block.kind == Block::Kind::stone;
    const double band = is_stone ? no_band : std::floor(height / interval + 1e-9);
    Colour colour =
        block.kind == Block::Kind::open ? relief.tint(height) : colour_of(block, overview.values);
    if (!is_stone) colour = lit(colour, block.kind == Block::Kind::value ? 0.6 * light : light);
    if (std::islessgreater(band, bands[x]) || (x > 0 && std::islessgreater(band, bands[x - 1]))) {
      colour = mix(colour, palette::ink, 0.2);
    }
    bands[x] = band;
    canvas.fill({map.x + pixel.x, map.y + pixel.y, 1, 1}, colour);
  }
  if (range > 0) {
    name_line(fmt::format("a contour every {:g}, from heights of {:g} to {:g}", interval,
                          relief.lowest, relief.highest),
              1, palette::faint_ink);
  }
}

void Sheet::draw_numbers(const Overview& overview) {
  if (overview.values.empty() || room.y < 56 ||
      room.x < Canvas::text_width(floor_.amount(overview.values.high), text_size) + 24) {
    return;
  }
  for (const Position at : overview.positions()) {
    const Block& block = overview[at];
    if (block.kind != Block::Kind::value) continue;
    const auto [x, y] = centre(at);
    canvas.text({x - room.x / 2 + 7, y - room.y / 2 + 14}, floor_.amount(block.value), text_size,
                ink_on(overview.values.share(block.value)));
  }
}

void Sheet::draw_axes() {
  const double label = Canvas::text_width(std::to_string(floor_.cols * 10), text_size) + 24;
  for (std::size_t col = 0; col < floor_.cols; col += whole_step(label / room.x)) {
    const double x = centre({0, col}).x;
    canvas.fill({x - 0.5, map.y - 6, 1, 5}, palette::faint_ink);
    canvas.text({x, map.y - 22}, std::to_string(col), small_text_size, palette::faint_ink,
                Align::middle);
  }
  for (std::size_t row = 0; row < floor_.rows; row += whole_step(48 / room.y)) {
    const double y = centre({row, 0}).y;
    canvas.fill({map.x - 6, y - 0.5, 5, 1}, palette::faint_ink);
    canvas.text({map.x - 16, y}, std::to_string(row), small_text_size, palette::faint_ink,
                Align::end);
  }
}

void Sheet::draw_badge(Point at, std::string_view letters, Colour fill, Colour ink) {
  const double reach = std::max(Canvas::text_width(letters, small_text_size) / 2 - 6, 0.0);
  const std::array ends{Point{at.x - reach, at.y}, Point{at.x + reach, at.y}};
  canvas.stroke(ends, 25, fill == palette::paper ? palette::ink : palette::paper);
  canvas.stroke(ends, 22, fill);
  const bool is_low = letters.size() == 1 &&
                      std::string_view("acegmnopqrsuvwxyz").find(letters) != std::string_view::npos;
  canvas.text({at.x, at.y - (is_low ? 2 : 0)}, letters, small_text_size, ink, Align::middle);
}

void Sheet::draw_characters() {
  if (!floor_.has_characters || !rooms_hold_letters()) return;
  for (const Position at : floor_.rooms()) {
    const std::int64_t value = floor_.game.value(at);
    const std::string character = floor_.room_label(at);
    if (value == wall || (value == 0 && (character == "." || character == " "))) continue;
    draw_badge(centre(at), character, room_colour(value), palette::ink);
  }
  for (const auto& [character, value] : floor_.legend()) {
    name_badge(floor_.change(value), character, room_colour(value), palette::ink);
  }
}

void Sheet::draw_ends(bool with_goals) {
  for (const auto& [place, marks] : floor_.end_marks(with_goals)) {
    Point at = centre(place);
    for (const std::string& mark : marks) {
      draw_badge(at, mark, palette::ink);
      at.x += 26;
    }
  }
  name_badge("knight", "K", palette::ink);
  if (with_goals && !floor_.game.rules.via.empty()) name_badge("stop", "S", palette::ink);
  if (with_goals) name_badge("princess", "P", palette::ink);
}

Box Sheet::add_area(std::string_view title, double height) {
  canvas.text({map.x, y_ + 18}, title, text_size, palette::ink);
  const Box area{map.x, y_ + 36, long_side, height};
  y_ = area.y + height;
  return area;
}

void Sheet::add_scale(std::string_view title, Span span, Colour (*colour_at)(double)) {
  if (span.empty()) return;
  const Box bar = add_area(title, 56);
  const int width = span.low == span.high ? 40 : static_cast<int>(bar.width);
  for (int x = 0; x < width; ++x) {
    canvas.fill({bar.x + x, bar.y, 1, 18}, colour_at(span.low == span.high ? 0 : x / bar.width));
  }
  const auto label = [&](std::int64_t value, Align align) {
    const double x = bar.x + span.share(value) * (width - 1);
    canvas.fill({x, bar.y + 18, 1, 5}, palette::faint_ink);
    canvas.text({x, bar.y + 36}, floor_.amount(value), small_text_size, palette::faint_ink, align);
  };
  label(span.low, Align::start);
  if (span.high != span.low) label(span.high, Align::end);
  const double clear =
      (Canvas::text_width(floor_.amount(span.high), small_text_size) * 1.5 + 24) / bar.width;
  const std::int64_t step =
      whole_step(static_cast<double>(span.high - span.low) * std::max(clear, 0.1));
  for (std::int64_t i = span.low / step + 1; i <= span.high / step; ++i) {
    const double share = span.share(i * step);
    if (share > clear && share < 1 - clear) label(i * step, Align::middle);
  }
}

void Sheet::name(std::string label, std::function<void(Point)> draw_mark) {
  key_.push_back({std::move(label), std::move(draw_mark)});
}

void Sheet::name_line(std::string label, double width, Colour colour) {
  name(std::move(label), [=, this](Point at) {
    canvas.stroke(std::array{Point{at.x - 9, at.y}, Point{at.x + 9, at.y}}, width, colour);
  });
}

void Sheet::name_badge(std::string label, std::string letters, Colour fill, Colour ink) {
  name(std::move(label), [this, letters = std::move(letters), fill, ink](Point at) {
    draw_badge(at, letters, fill, ink);
  });
}

std::string Sheet::finish(std::span<const std::string> notes) && {
  constexpr double size = 12;
  double x = sheet_margin;
  y_ += 24;
  for (const auto& [label, draw_mark] : key_) {
    const double width = Canvas::text_width(label, size) + 32;
    if (x + width > map.x + long_side) {
      x = sheet_margin;
      y_ += 34;
    }
    draw_mark({x + 11, y_});
    canvas.text({x + 32, y_}, label, size, palette::faint_ink);
    x += width + 24;
  }
  y_ += 28;
  for (const std::string& note : notes) paragraph(note, text_size, palette::ink);
  return canvas.to_png(static_cast<int>(y_ + sheet_margin / 2));
}

}  // namespace dungeon::explain
