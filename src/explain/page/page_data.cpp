#include "explain/page/page_data.hpp"

#include <cassert>
#include <vector>

#include "explain/story/derivation.hpp"
#include "explain/story/overview.hpp"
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

std::string spaced(const auto& items, const auto& spell) {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : " ").append(spell(item));
  return text;
}

std::string rooms_json(const Floor& floor, const std::vector<Position>& rooms) {
  return json_array(rooms, [&](Position room) { return std::to_string(floor.index_of(room)); });
}

void add_rooms(JsonObject& json, const Floor& floor) {
  const Game& game = floor.game;
  std::vector<Position> once;
  json.text("values", spaced(floor.rooms(), [&](Position room) {
              const std::int64_t value = game.value(room);
              if (game.acts_once(room, value)) once.push_back(room);
              return value == wall ? "#" : floor.change(value);
            }));
  json.json("once", rooms_json(floor, once)).flag("isBareGround", floor.is_bare_ground);
  if (floor.has_characters) json.json("mapRows", json_array(floor.level.characters(), json_string));
  if (const std::optional<Grid>& heights = game.rules.elevation) {
    json.text("heights", spell_cells(*heights, game.rules.elevation_decimals));
  }
}

std::string visit_json(const Floor& floor, const Visit& visit) {
  JsonObject json;
  json.count("room", floor.index_of(visit.room))
      .count("index", visit.index)
      .text("health", floor.amount(visit.health));
  if (visit.step != 0) json.text("step", floor.change(visit.step));
  if (visit.event != Visit::Event::death_on_the_way)
    json.text("change", floor.change(visit.change));
  if (visit.event != Visit::Event::none) json.text("remark", visit.remark());
  if (visit.encounter != 0) json.count("encounter", visit.encounter);
  if (visit.laps != 0) json.flag("laps", true);
  if (visit.is_fatal()) json.flag("dies", true);
  return json.str();
}

std::string heat_json(const Story& story) {
  Overview overview(story, most_blocks_a_side, most_blocks_a_side);
  overview.average_needs(story);
  const auto spell = [&](const Block& block) -> std::string {
    if (block.kind == Block::Kind::value) return story.amount(block.value);
    return block.kind == Block::Kind::stone ? "#" : "X";
  };
  return JsonObject()
      .count("rows", overview.rows)
      .count("cols", overview.cols)
      .text("needs", spaced(overview.cells, spell))
      .str();
}

}  // namespace

std::string spell_cells(const GridView& grid, int decimals) {
  return spaced(positions_in(grid.rows(), grid.cols()), [&](Position room) {
    const std::optional<std::int64_t> cell = grid.at(room);
    return cell ? io::format_amount(*cell, decimals) : "#";
  });
}

std::string floor_json(const Floor& floor) {
  const Game& game = floor.game;
  const Rules& rules = game.rules;
  JsonObject json;
  json.count("rows", floor.rows)
      .count("cols", floor.cols)
      .text("caption", floor.caption())
      .count("start", floor.index_of(game.start))
      .json("goals", rooms_json(floor, game.goals))
      .json("stops", rooms_json(floor, rules.via))
      .text("reserve", floor.amount(rules.reserve))
      .flag("forward", !roams(rules.moves))
      .flag("diagonal", rules.moves == Moves::diagonal || rules.moves == Moves::eight_way)
      .flag("paysForSteps", !game.ground.is_free())
      .flag("recovers", rules.recover.numerator != 0)
      .flag("limitsSteps", has_waypoints(game) || rules.max_slope);
  if (rules.cap) json.text("cap", floor.amount(*rules.cap));
  if (floor.size() <= most_rooms_shown) add_rooms(json, floor);
  return json.str();
}

std::string journey_json(const Floor& floor, const Journey& journey, std::string_view name,
                         std::string_view label) {
  const auto spell = [&](const Visit& visit) { return visit_json(floor, visit); };
  return JsonObject()
      .text("name", name)
      .text("label", std::string(label) + ", from " + floor.amount(journey.health))
      .text("health", floor.amount(journey.health))
      .json("trail", rooms_json(floor, journey.trail))
      .json("visits", json_array(journey.visits, spell))
      .str();
}

std::string play_json(const Floor& floor, std::int64_t health, std::span<const Step> steps) {
  const Game& game = floor.game;
  Route route{.rooms = {game.start}};
  Quest quest(game);
  quest.enter(game.start);
  const auto may_take = [&](const Step& step) {
    return !quest.done() && game.step_cost(route.rooms.back(), step.from(route.rooms.back()));
  };
  for (const Step& step : steps) {
    if (may_take(step)) quest.enter(route.rooms.emplace_back(step.from(route.rooms.back())));
  }
  const Journey journey = walk_along(floor, route, health);
  std::vector<Position> open;
  for (const Step& step : steps_of(game.rules.moves)) {
    if (!journey.dies() && may_take(step)) open.push_back(step.from(route.rooms.back()));
  }
  JsonObject play;
  play.json("journey", journey_json(floor, journey, "own", "Your route"))
      .json("open", rooms_json(floor, open));
  if (quest.done() && !journey.dies()) {
    const std::int64_t need = replay(game.grid, route, health, game.rules).min_health().value();
    play.flag("won", true).text("need", floor.amount(need));
  }
  return play.str();
}

const NeedTable& PageData::needs() { return needs_ ? *needs_ : needs_.emplace(story_); }

std::string PageData::story() const {
  std::vector<std::string> journeys;
  const auto add = [&](const Journey& journey, std::string_view name, std::string_view label) {
    journeys.push_back(journey_json(story_, journey, name, label));
  };
  if (story_.walk) add(*story_.walk, "best", story_.need ? "Best route" : "Nearest");
  if (story_.one_less) add(*story_.one_less, "less", "Same route");
  if (story_.rival) {
    const bool is_own = story_.rival_is_own;
    add(*story_.rival, is_own ? "own" : "rival", is_own ? "Your route" : "Best total");
  }
  std::vector<Position> reach;
  for (std::size_t i = 0; i < story_.reach.size() && story_.reach.size() <= most_rooms_shown; ++i) {
    if (story_.reach[i]) reach.push_back(story_.room_at(i));
  }
  JsonObject json;
  json.text("headline", story_.headline)
      .json("notes", json_array(story_.notes, json_string))
      .text("tableNote", story_.table_note())
      .text("recurrence", story_.recurrence())
      .json("reach", rooms_json(story_, reach))
      .json("journeys", json_array(journeys, std::identity{}));
  if (story_.need) json.text("need", story_.amount(*story_.need));
  return json.str();
}

std::string PageData::table(std::size_t most_derivations) {
  if (story_.size() > most_rooms_shown) return heat_json(story_);
  const auto spell_need = [&](Position room) { return needs().label(room); };
  JsonObject json;
  json.count("rows", story_.rows)
      .count("cols", story_.cols)
      .text("needs", spaced(story_.rooms(), spell_need));
  if (needs().is_undecided) json.text("note", undecided_needs);
  if (needs().itinerary && story_.size() <= most_derivations) {
    json.json("derivations",
              json_array(story_.rooms(), [&](Position room) { return derivation(room); }));
  }
  return json.str();
}

std::string PageData::derivation(Position room) {
  assert(needs().itinerary && story_.game.bounds().contains(room));
  const Derivation found = derive(story_, needs(), room);
  JsonObject json;
  json.json("reads", rooms_json(story_, found.reads))
      .text("leaving", found.leaving)
      .text("reason", found.reason)
      .text("arithmetic", found.arithmetic)
      .text("effect", found.effect);
  if (found.chosen) json.count("chosen", story_.index_of(*found.chosen));
  return json.str();
}

std::string PageData::attempt(bool forward) {
  assert(needs().itinerary && story_.need);
  const Attempt tried = (forward ? try_forward : try_greedy)(story_, needs());
  const auto spell = [&](std::optional<std::int64_t> need) {
    return need ? story_.amount(*need) : "X";
  };
  JsonObject json;
  json.text("verdict", tried.verdict)
      .text("cause", tried.cause)
      .json("trail", rooms_json(story_, tried.journey.trail));
  if (tried.slip) json.count("slip", story_.index_of(*tried.slip));
  if (forward) json.text("kept", spaced(tried.kept, spell));
  return json.str();
}

}  // namespace dungeon::explain
