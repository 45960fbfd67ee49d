// A map of the grid with all that stands around it, laid out from the top down.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "explain/png/canvas.hpp"
#include "explain/story/relief.hpp"

namespace dungeon::explain {

class Sheet {
 public:
  static constexpr double text_size = 13;
  static constexpr double small_text_size = 11;

  /// Writes the heading, and leaves room for the map.
  Sheet(const Floor& floor, std::string_view headline, std::string_view caption);

  Canvas canvas;
  Box map;
  Point room;  ///< A room's size in pixels.

  [[nodiscard]] Point centre(Position at) const;
  [[nodiscard]] bool rooms_hold_letters() const { return std::min(room.x, room.y) >= 20; }
  /// As many blocks as the map can show.
  [[nodiscard]] Overview blocks() const {
    return {floor_, static_cast<std::size_t>(map.height), static_cast<std::size_t>(map.width)};
  }

  /// Paints the map and its axes. With heights it is shaded, and blocks of open ground are tinted.
  void draw_map(const Overview& overview, const char* without_value = "no route");
  /// Writes the values into the rooms, if they are large enough.
  void draw_numbers(const Overview& overview);
  void draw_badge(Point at, std::string_view letters, Colour fill, Colour ink = palette::paper);
  /// Writes a map's characters, but for walls and plain floor, which speak for themselves.
  void draw_characters();
  /// Marks the start, and if asked the stops and princesses.
  void draw_ends(bool with_goals);

  /// Takes a full-width area below all that is there, under a title.
  Box add_area(std::string_view title, double height);
  void add_scale(std::string_view title, Span span, Colour (*colour_at)(double) = heat);
  /// Adds an entry to the key, which is drawn last. Gives `draw_mark` its place.
  void name(std::string label, std::function<void(Point)> draw_mark);
  void name_line(std::string label, double width, Colour colour);
  void name_badge(std::string label, std::string letters, Colour fill, Colour ink = palette::paper);

  /// Adds the key and the notes, and gives the file's bytes.
  std::string finish(std::span<const std::string> notes) &&;

 private:
  struct KeyEntry {
    std::string label;
    std::function<void(Point)> draw_mark;
  };

  void paragraph(std::string_view prose, double size, Colour colour);
  void draw_blocks(const Overview& overview);
  void draw_relief(const Overview& overview);
  void draw_axes();

  const Floor& floor_;
  std::vector<KeyEntry> key_;
  double y_;
};

}  // namespace dungeon::explain
