#include "explain/png/canvas.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include <png.h>

#include <dungeon/error.hpp>

#include "explain/png/stroke_font.hpp"
#include "explain/story/prose.hpp"

namespace dungeon::explain {
namespace {

/// In the font's units.
constexpr double digit_height = 6;
constexpr double letter_gap = 1.7;
/// The font is drawn on a square lattice, and set a little narrower.
constexpr double narrowing = 0.9;

int nearest(double value, int end) {
  return std::clamp(static_cast<int>(std::lround(value)), 0, end);
}

using Strokes = std::vector<std::vector<Point>>;

/// Adds a glyph's strokes at `x`, and returns where the next glyph starts.
double add_glyph(Strokes& strokes, std::string_view glyph, double x) {
  double right = x + (glyph.empty() ? 1.5 : 0);
  const auto take_point = [&] {
    const Point point{x + (glyph[0] - '0') * narrowing, static_cast<double>(glyph[1] - '0')};
    glyph.remove_prefix(2);
    right = std::max(right, point.x);
    return point;
  };
  strokes.emplace_back();
  while (!glyph.empty()) {
    if (glyph.front() == ' ') {
      glyph.remove_prefix(1);
      strokes.emplace_back();
    } else if (glyph.front() == '~') {
      glyph.remove_prefix(1);
      const Point from = strokes.back().back();
      const Point toward = take_point();
      const Point to = take_point();
      for (const double t : {0.2, 0.4, 0.6, 0.8, 1.0}) {
        strokes.back().push_back(
            {std::lerp(std::lerp(from.x, toward.x, t), std::lerp(toward.x, to.x, t), t),
             std::lerp(std::lerp(from.y, toward.y, t), std::lerp(toward.y, to.y, t), t)});
      }
    } else {
      strokes.back().push_back(take_point());
    }
  }
  return right + letter_gap;
}

/// Adds a line of text, and returns its width.
double add_text(Strokes& strokes, std::string_view text) {
  double x = 0;
  for (const char byte : text) {
    if (continues_character(byte)) continue;
    x = add_glyph(strokes, glyphs[(byte >= ' ' && byte <= '~' ? byte : '?') - ' '], x);
  }
  return x - letter_gap;
}

}  // namespace

std::pair<int, int> Canvas::rows_between(double top, double bottom) {
  const int end = nearest(bottom, INT_MAX);
  const std::size_t size = static_cast<std::size_t>(end) * width_;
  if (pixels_.size() < size) pixels_.resize(size, palette::paper);
  return {nearest(top, end), end};
}

void Canvas::fill(Box box, Colour colour) {
  for (auto [y, end] = rows_between(box.y, box.y + box.height); y < end; ++y) {
    for (int x = nearest(box.x, width_); x < nearest(box.x + box.width, width_); ++x) {
      pixels_[y * width_ + x] = colour;
    }
  }
}

void Canvas::segment(Point from, Point to, double radius, Colour colour) {
  const Point along{to.x - from.x, to.y - from.y};
  const double length_squared = std::max(along.x * along.x + along.y * along.y, 1e-9);
  const int left = nearest(std::min(from.x, to.x) - radius - 1, width_);
  const int right = nearest(std::max(from.x, to.x) + radius + 1, width_);
  const auto [top, bottom] = std::minmax(from.y, to.y);
  for (auto [y, end] = rows_between(top - radius - 1, bottom + radius + 1); y < end; ++y) {
    for (int x = left; x < right; ++x) {
      const Point offset{x + 0.5 - from.x, y + 0.5 - from.y};
      const double t =
          std::clamp((offset.x * along.x + offset.y * along.y) / length_squared, 0.0, 1.0);
      const double distance = std::hypot(offset.x - t * along.x, offset.y - t * along.y);
      Colour& pixel = pixels_[y * width_ + x];
      pixel = mix(pixel, colour, std::clamp(radius + 0.5 - distance, 0.0, 1.0));
    }
  }
}

void Canvas::stroke(std::span<const Point> points, double width, Colour colour) {
  if (points.size() == 1) segment(points[0], points[0], width / 2, colour);
  for (std::size_t i = 1; i < points.size(); ++i) {
    segment(points[i - 1], points[i], width / 2, colour);
  }
}

double Canvas::text_width(std::string_view text, double size) {
  Strokes strokes;
  return add_text(strokes, text) * size / digit_height;
}

void Canvas::text(Point at, std::string_view text, double size, Colour colour, Align align) {
  const double unit = size / digit_height;
  Strokes strokes;
  const double left = at.x - add_text(strokes, text) * unit * static_cast<int>(align) / 2;
  for (std::vector<Point>& points : strokes) {
    for (Point& point : points) point = {left + point.x * unit, at.y - size / 2 + point.y * unit};
    stroke(points, unit * (points.size() == 1 ? 1.2 : 0.75), colour);
  }
}

std::string Canvas::to_png(int height) {
  pixels_.resize(static_cast<std::size_t>(height) * width_, palette::paper);
  std::vector<png_byte> channels;
  for (const Colour pixel : pixels_) {
    for (const int shift : {16, 8, 0}) channels.push_back(static_cast<png_byte>(pixel >> shift));
  }
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width_;
  image.height = height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, channels.data(), 0, nullptr) == 0) {
    throw Error(ErrorKind::io, std::string("cannot make the PNG: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace dungeon::explain
