#include "explain/story/room_marks.hpp"

#include <fmt/format.h>

#include "explain/story/itinerary.hpp"
#include "explain/story/relief.hpp"
#include "text/characters.hpp"
#include "text/printable.hpp"

namespace dungeon::explain {

std::map<Position, std::vector<std::string>> end_marks(const Game& game, bool with_goals) {
  std::map<Position, std::vector<std::string>> marks{{game.start, {"K"}}};
  if (!with_goals) return marks;
  const std::vector<Position>& stops = game.rules.via;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    marks[stops[i]].push_back(stops.size() == 1 ? "S" : fmt::format("S{}", i + 1));
  }
  for (const Position goal : game.goals) marks[goal].emplace_back("P");
  return marks;
}

bool has_characters(const Story& story) { return !character_label(story, {}).empty(); }

std::string character_label(const Story& story, Position room) {
  const std::vector<std::string>& rows = story.level.characters();
  if (room.row >= rows.size()) return {};
  std::string_view rest = rows[room.row];
  for (std::size_t col = 0; col < room.col && !rest.empty(); ++col) io::take_char(rest);
  return io::printable(io::take_char(rest));
}

std::map<std::string, std::int64_t> legend_of(const Story& story) {
  std::map<std::string, std::int64_t> legend;
  const GridView& grid = story.game.grid;
  if (!has_characters(story)) return legend;
  for (std::size_t i = 0; i < grid.rows() * grid.cols(); ++i) {
    const Position room = room_at(story.game, i);
    const std::int64_t value = grid.at(room).value_or(0);
    if (value != 0) legend[character_label(story, room)] = value;
  }
  return legend;
}

std::string height_label(const Game& game, Position room) {
  const std::optional<double> height = height_of(game, room);
  return height ? fmt::format("{}", *height) : "#";
}

bool is_bare_ground(const Story& story) {
  const Game& game = story.game;
  if (!game.ground.has_heights() || has_characters(story)) return false;
  for (std::size_t i = 0; i < game.grid.rows() * game.grid.cols(); ++i) {
    const std::int64_t value = game.value(room_at(game, i));
    if (value != 0 && value != wall) return false;
  }
  return true;
}

}  // namespace dungeon::explain
