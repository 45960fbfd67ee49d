#include "read/cells/legend.hpp"

#include <optional>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "model/cells.hpp"
#include "read/context.hpp"
#include "text/characters.hpp"
#include "text/value_words.hpp"

namespace dungeon::io {
namespace {

std::string_view take_legend_key(std::string_view& rest) {
  const std::string_view start = rest;
  const std::string_view first = take_char(rest);
  if (first == "-" || is_digit(front(first).ascii)) take_while(rest, is_digit);
  return taken(start, rest);
}

/// A number or "wall", or else 0, and then any marks.
std::optional<Cell> parse_legend_value(std::string_view rest) {
  const std::string_view first = trim(rest.substr(0, rest.find(':')));
  Cell cell = parse_literal(first == "wall" ? "#" : first, {});
  if (cell.kind == Cell::Kind::wall && contains(rest, ":")) return std::nullopt;
  if (cell.is_fraction) return std::nullopt;
  if (cell.is_room()) {
    take_until(rest, ":");
    if (!take(rest, ":")) return cell;
  } else if (first == "once") {
    return std::nullopt;
  }
  cell.kind = Cell::Kind::number;
  do {
    const std::string_view mark = trim(take_until(rest, ":"));
    if (mark != "once" && mark != "start" && mark != "goal") return std::nullopt;
    cell.once |= mark == "once";
    cell.start |= mark == "start";
    cell.goal |= mark == "goal";
  } while (take(rest, ":"));
  return cell;
}

/// The legend by what each of its keys has become in the grid.
std::map<std::int64_t, Cell> tiles_of(ReadContext& context) {
  const ReadOptions& options = context.options();
  std::map<std::int64_t, Cell> tiles;
  for (const auto& [key, cell] : context.legend()) {
    const auto number = parse_decimal(key);
    const auto id = number ? scale(*number, options.decimals.value_or(0)) : std::nullopt;
    if (!id || !tiles.emplace(options.costs ? -id->value : id->value, cell).second) {
      context.fail_whole(fmt::format("--legend: expected a new number for each key, since this was "
                                     "not read as a character map, but found {}",
                                     quote(key)),
                         ErrorKind::invalid_rules);
    }
  }
  return tiles;
}

}  // namespace

Legend parse_legend(std::string_view text) {
  Legend legend;
  while (!text.empty()) {
    if (text.starts_with(' ') && !text.starts_with(" =")) text.remove_prefix(1);
    const std::string_view entry = text;
    const std::string_view key = take_legend_key(text);
    const bool paired = take(text, "=");
    const auto cell = parse_legend_value(take_until(text, ","));
    if (!paired || !cell || !legend.emplace(key, *cell).second) {
      reject_word(
          "--legend",
          "a new character or number, '=', and start, goal, wall or a number, which may end "
          "in :once, :start or :goal",
          taken(entry, text));
    }
    take(text, ",");
  }
  return legend;
}

Level replace_tile_ids(const Level& level, ReadContext& context) {
  const ReadOptions& options = context.options();
  const std::map<std::int64_t, Cell> tiles = tiles_of(context);
  const Grid& ids = level.grid();
  CellStore cells({.decimals = options.decimals, .costs = options.costs}, ids.rows() * ids.cols());
  std::optional<Position> start = level.start();
  std::vector<Position> goals = level.goals();
  LevelDetails details{.raster = level.raster()};
  std::string unnamed;  // The first such number, and its room.
  const auto add_tile = [&](Position room, const Cell& tile) {
    const Outcome outcome = cells.add(tile.value);
    if (outcome > Outcome::rounded) {
      const Error error = explain(outcome, tile.text);
      context.fail_whole(fmt::format("--legend: {}", error.what()), error.kind());
    }
    if (outcome == Outcome::rounded) context.note_once("rounded --legend down to fit --decimals");
    if (tile.start && std::exchange(start, room).value_or(room) != room) {
      context.fail_whole("room " + to_string(room) + ": expected one start, but this is a second");
    }
    if (tile.goal) goals.push_back(room);
    if (tile.once) details.once.push_back(room);
  };
  for (Position room; room.row < ids.rows(); ++room.row) {
    check_in(options, 0);
    for (room.col = 0; room.col < ids.cols(); ++room.col) {
      const std::optional<std::int64_t> id = ids.at(room);
      const auto tile = id ? tiles.find(*id) : tiles.end();
      if (id && tile == tiles.end()) {
        const std::int64_t written = options.costs ? -*id : *id;
        cells.add(Scaled{written, true});
        if (written != 0 && unnamed.empty())
          unnamed = format_amount(written, level.decimals()) + " in room " + to_string(room);
      } else if (id && tile->second.kind == Cell::Kind::number) {
        add_tile(room, tile->second);
      } else {
        cells.add_wall();
      }
    }
  }
  if (!unnamed.empty()) {
    context.note_once("warning: a number that --legend does not name, such as " + unnamed +
                      ", keeps its own value");
  }
  return Level(cells.finish(ids.rows(), ids.cols()), start, std::move(goals), level.decimals(),
               level.format(), std::move(details));
}

}  // namespace dungeon::io
