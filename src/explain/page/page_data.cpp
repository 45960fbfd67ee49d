#include "explain/page/page_data.hpp"

#include <algorithm>
#include <cassert>
#include <ranges>
#include <vector>

#include "explain/story/derivation.hpp"
#include "explain/story/overview.hpp"
#include "explain/story/setting.hpp"
#include "explain/story/wrong_methods.hpp"
#include "model/quest.hpp"
#include "text/value_words.hpp"
#include "write/json.hpp"

namespace dungeon::explain {
namespace {

using io::json_array;
using io::json_string;
using io::JsonObject;

constexpr std::size_t most_blocks_a_side = 400;

auto indices_to(std::size_t count) { return std::views::iota(std::size_t{0}, count); }

std::size_t room_count(const GridView& grid) { return grid.rows() * grid.cols(); }

std::string spaced(const auto& items, const auto& spell) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : " ").append(spell(item));
  return text;
}

std::string signed_amount(std::int64_t amount, int decimals) {
  return (amount > 0 ? "+" : "") + io::format_amount(amount, decimals);
}

std::string rooms_json(const Game& game, const std::vector<Position>& rooms) {
  return json_array(rooms, [&](Position room) { return std::to_string(index_of(game, room)); });
}

void add_rooms(JsonObject& floor, const Level& level, const Game& game) {
  const auto rooms = indices_to(room_count(game.grid));
  std::vector<Position> once;
  floor.text("values", spaced(rooms, [&](std::size_t index) {
               const Position room = room_at(game, index);
               const std::int64_t value = game.value(room);
               if (game.acts_once(room, value)) once.push_back(room);
               return value == wall ? "#" : signed_amount(value, level.decimals());
             }));
  floor.json("once", rooms_json(game, once));
  if (!level.characters().empty())
    floor.json("mapRows", json_array(level.characters(), json_string));
  if (const std::optional<Grid>& heights = game.rules.elevation) {
    floor.text("heights", spell_cells(*heights, game.rules.elevation_decimals));
  }
}

std::string visit_json(const Game& game, int decimals, const Visit& visit) {
  JsonObject json;
  json.count("room", index_of(game, visit.room))
      .count("index", visit.index)
      .text("health", io::format_amount(visit.health, decimals));
  if (visit.step != 0) json.text("step", signed_amount(visit.step, decimals));
  if (visit.event != Visit::Event::death_on_the_way) {
    json.text("change", signed_amount(visit.change, decimals));
  }
  if (visit.event != Visit::Event::none) json.text("remark", visit.remark());
  if (visit.encounter != 0) json.count("encounter", visit.encounter);
  if (visit.laps != 0) json.flag("laps", true);
  if (visit.is_fatal()) json.flag("dies", true);
  return json.str();
}

std::string told_json(const Game& game, int decimals, const Journey& journey, std::string_view name,
                      std::string_view label) {
  const std::string health = io::format_amount(journey.health, decimals);
  const auto spell = [&](const Visit& visit) { return visit_json(game, decimals, visit); };
  return JsonObject()
      .text("name", name)
      .text("label", std::string(label) + ", from " + health)
      .text("health", health)
      .json("trail", rooms_json(game, journey.trail))
      .json("visits", json_array(journey.visits, spell))
      .str();
}

std::string heat_json(const Story& story) {
  Overview overview(story.game, most_blocks_a_side, most_blocks_a_side);
  overview.average_needs(story);
  const auto spell = [&](const Block& block) -> std::string {
    if (block.kind == Block::Kind::value) return story.amount(block.value);
    return block.kind == Block::Kind::stone ? "#" : "X";
  };
  return JsonObject()
      .count("rows", overview.rows)
      .count("cols", overview.cols)
      .text("needs", spaced(overview.blocks, spell))
      .str();
}

}  // namespace

std::string spell_cells(const GridView& grid, int decimals) {
  return spaced(indices_to(room_count(grid)), [&](std::size_t index) {
    const std::optional<std::int64_t> cell = grid.at({index / grid.cols(), index % grid.cols()});
    return cell ? io::format_amount(*cell, decimals) : "#";
  });
}

std::string floor_json(const Level& level, const Rules& rules, std::string_view title) {
  const Game game(level.grid(), rules);
  const std::string setting = describe_setting(game, level.decimals());
  const bool has_diagonals = rules.moves == Moves::diagonal || rules.moves == Moves::eight_way;
  JsonObject floor;
  floor.count("rows", game.grid.rows())
      .count("cols", game.grid.cols())
      .text("caption", title.empty() ? setting : std::string(title) + ": " + setting)
      .count("start", index_of(game, game.start))
      .json("goals", rooms_json(game, game.goals))
      .json("stops", rooms_json(game, rules.via))
      .text("reserve", io::format_amount(rules.reserve, level.decimals()))
      .flag("forward", !roams(rules.moves))
      .flag("diagonal", has_diagonals)
      .flag("paysForSteps", !game.ground.is_free())
      .flag("recovers", rules.recover.numerator != 0)
      .flag("limitsSteps", has_waypoints(game) || rules.max_slope);
  if (rules.cap) floor.text("cap", io::format_amount(*rules.cap, level.decimals()));
  if (room_count(game.grid) <= most_rooms_shown) add_rooms(floor, level, game);
  return floor.str();
}

std::string journey_json(const Level& level, const Rules& rules, const Route& route,
                         std::int64_t health, std::string_view name, std::string_view label) {
  const Game game(level.grid(), rules);
  return told_json(game, level.decimals(), walk_along(level, game, route, health), name, label);
}

std::string play_json(const Level& level, const Rules& rules, std::int64_t health,
                      std::span<const Step> steps) {
  const Game game(level.grid(), rules);
  Route route{.rooms = {game.start}};
  Quest quest(game);
  quest.enter(game.start);
  const auto may_take = [&](const Step& step) {
    return !quest.done() && game.step_cost(route.rooms.back(), step.from(route.rooms.back()));
  };
  for (const Step& step : steps) {
    if (may_take(step)) quest.enter(route.rooms.emplace_back(step.from(route.rooms.back())));
  }
  const Journey journey = walk_along(level, game, route, health);
  std::vector<Position> open;
  for (const Step& step : steps_of(rules.moves)) {
    if (!journey.dies() && may_take(step)) open.push_back(step.from(route.rooms.back()));
  }
  JsonObject play;
  play.json("journey", told_json(game, level.decimals(), journey, "own", "Your route"))
      .json("open", rooms_json(game, open));
  if (quest.done() && !journey.dies()) {
    const std::int64_t need = replay(game.grid, route, health, rules).min_health().value();
    play.flag("won", true).text("need", io::format_amount(need, level.decimals()));
  }
  return play.str();
}

const LabelledGrid& PageData::labels() { return labels_ ? *labels_ : labels_.emplace(story_); }

std::string PageData::story() const {
  const Game& game = story_.game;
  std::vector<std::string> journeys;
  const auto add = [&](const Journey& journey, std::string_view name, std::string_view label) {
    journeys.push_back(told_json(game, story_.level.decimals(), journey, name, label));
  };
  if (story_.walk) add(*story_.walk, "best", story_.need ? "Best route" : "Nearest");
  if (story_.one_less) add(*story_.one_less, "less", "Same route");
  if (story_.rival) {
    const bool is_own = story_.rival_name == "your route";
    add(*story_.rival, is_own ? "own" : "rival", is_own ? "Your route" : "Best total");
  }
  std::vector<Position> reach;
  for (std::size_t i = 0; i < story_.reach.size() && story_.reach.size() <= most_rooms_shown; ++i) {
    if (story_.reach[i]) reach.push_back(room_at(game, i));
  }
  JsonObject json;
  json.text("headline", story_.headline)
      .json("notes", json_array(story_.notes, json_string))
      .text("tableNote", story_.table_note())
      .text("recurrence", story_.recurrence())
      .json("reach", rooms_json(game, reach))
      .json("journeys", json_array(journeys, std::identity{}));
  if (story_.need) json.text("need", story_.amount(*story_.need));
  return json.str();
}

std::string PageData::table(std::size_t most_derivations) {
  const GridView& grid = story_.game.grid;
  if (room_count(grid) > most_rooms_shown) return heat_json(story_);
  const auto spell_need = [&](Position room) { return labels().need_label(room); };
  JsonObject json;
  json.count("rows", grid.rows())
      .count("cols", grid.cols())
      .text("needs", spaced(labels().positions, spell_need));
  if (labels().is_undecided) json.text("note", undecided_needs);
  if (labels().itinerary && room_count(grid) <= most_derivations) {
    json.json("derivations", json_array(indices_to(room_count(grid)),
                                        [&](std::size_t room) { return derivation(room); }));
  }
  return json.str();
}

std::string PageData::derivation(std::size_t room) {
  assert(labels().itinerary && room < labels().positions.size());
  const Derivation found = derive(story_, labels(), room_at(story_.game, room));
  JsonObject json;
  json.json("reads", rooms_json(story_.game, found.reads))
      .text("leaving", found.leaving)
      .text("reason", found.reason)
      .text("arithmetic", found.arithmetic)
      .text("effect", found.effect);
  if (found.chosen) json.count("chosen", index_of(story_.game, *found.chosen));
  return json.str();
}

std::string PageData::attempt(bool forward) {
  assert(labels().itinerary && story_.need);
  const Attempt tried = (forward ? try_forward : try_greedy)(story_, labels());
  const auto spell = [&](std::optional<std::int64_t> need) {
    return need ? story_.amount(*need) : "X";
  };
  JsonObject json;
  json.text("verdict", tried.verdict)
      .text("cause", tried.cause)
      .json("trail", rooms_json(story_.game, tried.journey.trail));
  if (tried.slip) json.count("slip", index_of(story_.game, *tried.slip));
  if (forward) json.text("kept", spaced(tried.kept, spell));
  return json.str();
}

}  // namespace dungeon::explain
