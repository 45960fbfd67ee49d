#include "explain/story/derivation.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace dungeon::explain {
namespace {

/// The health that he must leave a room with, and the sum that gives it.
struct Onward {
  std::int64_t health;
  std::string sum;
};

std::string_view direction(const Step& step) {
  if (step.diagonal()) return "diagonally";
  return step.down == 0 ? "right" : "down";
}

Onward before_step(const Story& story, std::int64_t need, std::int64_t cost) {
  const std::int64_t reserve = story.game.rules.reserve;
  if (cost == 0) return {need, story.amount(need)};
  const std::string sum = fmt::format("{} {} {}", story.amount(need), cost < 0 ? '-' : '+',
                                      story.amount(std::abs(cost)));
  if (need + cost >= reserve) return {need + cost, sum};
  return {reserve, fmt::format("max({}, {})", story.amount(reserve), sum)};
}

/// Fills in the rooms that he may step to, and picks the cheapest.
std::optional<Onward> choose_step(Derivation& derivation, const Story& story,
                                  const NeedTable& needs, Position room) {
  std::optional<Onward> least;
  std::string sums;
  std::size_t open = 0;
  for (const Step& step : steps_of(story.game.rules.moves)) {
    const Position next = step.from(room);
    const std::optional<std::int64_t> cost = needs.itinerary->step_cost(room, next);
    if (!cost) continue;
    derivation.reads.push_back(next);
    if (!needs[next]) continue;
    const Onward way = before_step(story, *needs[next], *cost);
    derivation.reason += fmt::format("{} {} needs {}{}", open == 0 ? "Going" : ",", direction(step),
                                     story.amount(way.health), *cost == 0 ? "" : " with the step");
    sums += (open++ == 0 ? "" : ", ") + way.sum;
    if (least && least->health <= way.health) continue;
    least = way;
    derivation.chosen = next;
  }
  if (open == 0) {
    derivation.reason = "No step from here leads to a rescue.";
  } else if (open == 1) {
    derivation.reason += ", and is the only way on.";
  } else {
    derivation.reason += fmt::format(": the least is {}.", story.amount(least->health));
    least->sum = "min(" + sums + ")";
  }
  return least;
}

void add_arithmetic(Derivation& derivation, const Story& story, std::int64_t value,
                    std::optional<std::int64_t> need, const Onward& onward) {
  const std::int64_t reserve = story.game.rules.reserve;
  const std::string room = story.amount(value);
  const std::string leaving = story.amount(onward.health);
  const std::int64_t difference = onward.health - value;
  derivation.leaving = onward.sum == leaving ? leaving : onward.sum + " = " + leaving;
  derivation.arithmetic = fmt::format("max({}, {} - {}) = {}", story.amount(reserve), onward.sum,
                                      value < 0 ? "(" + room + ")" : room,
                                      story.amount(need.value_or(std::max(difference, reserve))));
  if (!need) {
    derivation.effect = fmt::format("But that takes more than the cap of {}: no route.",
                                    story.amount(*story.game.rules.cap));
  } else if (difference < reserve) {
    derivation.effect = "The orb more than pays for that, but he must arrive alive.";
  } else if (value < 0) {
    derivation.effect = fmt::format("The demon here takes {} first.", story.amount(-value));
  } else if (value > 0) {
    derivation.effect = fmt::format("The orb here gives {} of that.", room);
  }
}

}  // namespace

Derivation derive(const Story& story, const NeedTable& needs, Position room) {
  const Rules& rules = story.game.rules;
  if (story.game.value(room) == wall) return {.reason = "It is a wall."};
  if (!needs.itinerary->passed_before(room)) {
    return {.reason = rules.via.empty()
                          ? "No route through this room takes in every princess."
                          : "No route through this room makes every stop and the rescue."};
  }
  Derivation derivation;
  std::optional<Onward> onward;
  if (needs.itinerary->ends_in(room)) {
    onward = {rules.reserve, story.amount(rules.reserve)};
    derivation.reason =
        fmt::format("The game ends here, and he must be left with {}.", onward->sum);
  } else {
    onward = choose_step(derivation, story, needs, room);
  }
  if (onward) add_arithmetic(derivation, story, story.game.value(room), needs[room], *onward);
  return derivation;
}

}  // namespace dungeon::explain
