// Methods that work from the start onward.
#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "judge/problems/dungeon/recurrence.hpp"
#include "judge/problems/parts.hpp"

namespace dungeon::judge {
namespace {

/// A way into a room: the starting health that it needs, and the sum of its rooms.
struct Way {
  Health need = 1;
  Health total = 0;

  [[nodiscard]] Health left() const { return need + total; }
  [[nodiscard]] Way into(Health value) const {
    return {std::max(need, 1 - total - value), total + value};
  }
};

/// Picks the way to keep, of those that reach the rooms before one with this value.
using Choice = std::function<Way(std::span<const Way> ways, Health value)>;
using Rank = std::pair<Health, Health> (*)(Way);

std::pair<Health, Health> by_need(Way way) { return {way.need, 0}; }
std::pair<Health, Health> by_need_then_total(Way way) { return {way.need, -way.total}; }
std::pair<Health, Health> by_health_left(Way way) { return {-way.left(), way.need}; }
std::pair<Health, Health> by_total(Way way) { return {-way.total, way.need}; }

/// Ranks the ways as they are after the room, or else before it.
Choice best(Rank rank, bool after = true, bool last_of_equals = false) {
  return [=](std::span<const Way> ways, Health value) {
    const auto key = [=](Way way) { return rank(after ? way.into(value) : way); };
    const Way chosen = last_of_equals
                           ? *std::ranges::min_element(ways.rbegin(), ways.rend(), {}, key)
                           : *std::ranges::min_element(ways, {}, key);
    return chosen.into(value);
  };
}

/// Each room keeps one way for each choice, of which there are at most two.
Order keeping(const std::vector<Choice>& choices) {
  return [=](const RoomValues& rooms, const Recurrence& rule) {
    std::vector<std::array<Way, 2>> kept(rooms.cells.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
      // The first room is entered with the least need that the rule allows.
      std::array<Way, 6> ways{Way{rule.floor.inner + 1 - rule.exit}};
      std::size_t count = 0;
      const auto come_from = [&](std::size_t room) {
        for (std::size_t k = 0; k < choices.size(); ++k) ways[count++] = kept[room][k];
      };
      const bool up = i >= rooms.cols;
      const bool left = i % rooms.cols != 0;
      if (up) come_from(i - rooms.cols);
      if (left) come_from(i - 1);
      if (up && left && rooms.diagonal) come_from(i - rooms.cols - 1);
      const Health value = rooms.cells[i] * (i == 0 ? rule.first_room_times : 1);
      for (std::size_t k = 0; k < choices.size(); ++k) {
        kept[i][k] = choices[k](std::span(ways).first(i == 0 ? 1 : count), value);
      }
    }
    return kept.back()[0].need - 1 + rule.exit;
  };
}

/// The lowest of the best totals into all the rooms, though no one route passes them all.
Health lowest_best_total(const RoomValues& rooms, const Recurrence& rule) {
  std::vector<Health> totals(rooms.cols + 1, no_floor);
  Health lowest = totals[1] = 0;
  for (std::size_t i = 0; i < rooms.cells.size(); ++i) {
    const std::size_t col = i % rooms.cols;
    totals[col + 1] = std::max(totals[col], totals[col + 1]) + rooms.cells[i];
    lowest = std::min(lowest, totals[col + 1]);
  }
  return rule.exit - lowest;
}

}  // namespace

std::vector<Order> best_total_orders() { return {keeping({best(by_total)}), lowest_best_total}; }

std::vector<Order> forward_orders() {
  std::vector<Order> orders;
  const auto add = [&](const std::vector<Choice>& choices) { orders.push_back(keeping(choices)); };
  for (const bool after : {true, false}) {
    add({best(by_need, after)});
    add({best(by_need, after, true)});
    add({best(by_need_then_total, after)});
    add({best(by_health_left, after)});
    // Two tables filled apart, which mix the need of one way with the health of another.
    const Choice thrifty = best(by_need, after);
    add({[=, rich = best(by_total)](std::span<const Way> ways, Health value) {
      return Way{thrifty(ways, value).need, rich(ways, value).total};
    }});
    add({[=, rich = best(by_health_left)](std::span<const Way> ways, Health value) {
      const Health need = thrifty(ways, value).need;
      return Way{need, rich(ways, value).left() - need};
    }});
  }
  add({[](std::span<const Way> ways, Health value) {
    return Way{std::ranges::min(ways, {}, &Way::need).need,
               std::ranges::max(ways, {}, &Way::total).total}
        .into(value);
  }});
  add({best(by_need_then_total), best(by_total)});
  add({best(by_need_then_total), best(by_health_left)});
  // The right recurrence, run from the wrong end.
  orders.emplace_back([](RoomValues rooms, Recurrence rule) {
    std::ranges::reverse(rooms.cells);
    rule.order = nullptr;
    rule.finish = nullptr;
    return rule(rooms);
  });
  return orders;
}

Cases forward_traps(CaseMaker& maker, const Rules& rules) {
  const auto [low, high] = maker.limits.cells;
  Cases traps;
  const auto search = [&](const std::vector<Choice>& choices, Shape shape, Range range) {
    const Recurrence forward{.order = keeping(choices)};
    append(traps, cases_that_part(Recurrence(), forward, rules, maker, shape, range, 2000));
  };
  for (const Shape shape : {Shape{2, 4}, {4, 2}, {3, 3}, {4, 4}}) {
    for (const Range range : {Range{-4, 4}, {low, high}})
      search({best(by_need_then_total)}, shape, range);
  }
  for (const Rank second : {by_total, by_health_left}) {
    search({best(by_need_then_total), best(second)}, {7, 7}, {low, high - high / 10 * 3});
  }
  return traps;
}

}  // namespace dungeon::judge
