#include "judge/problems/dungeon/recurrence.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

namespace dungeon::judge {
namespace {

Health backward(const RoomValues& rooms, const Recurrence& rule) {
  std::vector<Health> below(rooms.cols + 1, rule.below);
  std::vector<Health> here(rooms.cols + 1);
  for (std::size_t row = rooms.rows; row-- > 0; std::swap(here, below)) {
    here[rooms.cols] = rule.beside;
    for (std::size_t col = rooms.cols; col-- > 0;) {
      Health next = rule.choose(below[col], here[col + 1]);
      if (rooms.diagonal) next = rule.choose(next, below[col + 1]);
      here[col] = rule.need(rooms, row, col, next);
    }
  }
  return below[0];
}

Health follow_greedily(const RoomValues& rooms, const Recurrence& rule, bool from_end,
                       bool down_on_ties) {
  const auto turned = [&](Position room) {
    return from_end ? Position{rooms.rows - 1 - room.row, rooms.cols - 1 - room.col} : room;
  };
  const auto value = [&](Position room) {
    if (room.row == rooms.rows || room.col == rooms.cols) return no_floor;
    return rooms[turned(room)];
  };
  std::vector<Position> route;
  for (Position room; room.row < rooms.rows && room.col < rooms.cols;) {
    route.push_back(turned(room));
    const Health down = value({room.row + 1, room.col}) + (down_on_ties ? 1 : 0);
    ++(down > value({room.row, room.col + 1}) ? room.row : room.col);
  }
  if (!from_end) std::ranges::reverse(route);
  Health need = 0;
  for (const Position room : route) need = rule.need(rooms, room.row, room.col, need);
  return need;
}

/// A table with a border, where the 1 that is meant for beside the princess lands in every row.
Health aliased_with_border(const RoomValues& rooms, const Recurrence& rule, bool by_rows) {
  std::vector<Health> needs(rooms.cols + 1, unreachable);
  needs.back() = 1;
  for (std::size_t i = rooms.cells.size(); i-- > 0;) {
    const std::size_t row = by_rows ? i / rooms.cols : i % rooms.rows;
    const std::size_t col = by_rows ? i % rooms.cols : i / rooms.rows;
    needs[col] = rule.need(rooms, row, col, rule.choose(needs[col], needs[col + 1]));
  }
  return needs[0];
}

/// A table without one, whose last row and column are filled before the rest.
Health aliased_with_edges(const RoomValues& rooms, const Recurrence& rule, bool column_first) {
  const std::size_t last_row = rooms.rows - 1;
  const std::size_t last_col = rooms.cols - 1;
  std::vector<Health> needs(rooms.cols, rule.need(rooms, last_row, last_col, 0));
  for (const bool column : {column_first, !column_first}) {
    for (std::size_t i = column ? last_row : last_col; i-- > 0;) {
      if (column) {
        needs[last_col] = rule.need(rooms, i, last_col, needs[last_col]);
      } else {
        needs[i] = rule.need(rooms, last_row, i, needs[i + 1]);
      }
    }
  }
  for (std::size_t row = last_row; row-- > 0;) {
    for (std::size_t col = last_col; col-- > 0;) {
      needs[col] = rule.need(rooms, row, col, rule.choose(needs[col], needs[col + 1]));
    }
  }
  return needs[0];
}

using MemoKey = std::size_t (*)(std::size_t row, std::size_t col, const RoomValues&);

struct Recursion {
  /// What a call is given besides its room, and the memo leaves out.
  enum State { none, total, total_and_lowest };

  MemoKey key;
  bool down_first;
  bool stores_goal;
  State state = none;

  Health operator()(const RoomValues& rooms, const Recurrence& rule) const {
    std::map<std::size_t, Health> memo;
    const auto visit = [&](const auto& self, std::size_t row, std::size_t col, Health sum,
                           Health need) -> Health {
      if (row == rooms.rows || col == rooms.cols) return unreachable;
      const bool goal = row + 1 == rooms.rows && col + 1 == rooms.cols;
      const std::size_t place = key(row, col, rooms);
      if (memo.contains(place) && (stores_goal || !goal)) return memo[place];
      sum += rooms[{row, col}];
      need = std::max(state == total_and_lowest ? need : 1, 1 - sum);
      Health next = 0;
      if (!goal) {
        next = self(self, row + (down_first ? 1 : 0), col + (down_first ? 0 : 1), sum, need);
        next = rule.choose(
            next, self(self, row + (down_first ? 0 : 1), col + (down_first ? 1 : 0), sum, need));
        if (rooms.diagonal) next = rule.choose(next, self(self, row + 1, col + 1, sum, need));
      }
      const Health found = state == none ? rule.need(rooms, row, col, next) : std::max(need, next);
      if (stores_goal || !goal) memo[place] = found;
      return found;
    };
    return visit(visit, 0, 0, 0, 1);
  }
};

std::size_t by_column(std::size_t /*row*/, std::size_t col, const RoomValues& /*rooms*/) {
  return col;
}

void add_recursions(std::vector<Order>& orders, MemoKey key,
                    Recursion::State state = Recursion::none) {
  for (const bool down_first : {true, false}) {
    for (const bool stores_goal : {false, true})
      orders.emplace_back(Recursion{key, down_first, stores_goal, state});
  }
}

}  // namespace

Health Recurrence::choose(Health one, Health other) const {
  const bool both_inside = std::max(one, other) < unreachable;
  return max_of_ways && both_inside ? std::max(one, other) : std::min(one, other);
}

Health Recurrence::need(const RoomValues& rooms, std::size_t row, std::size_t col,
                        Health next) const {
  const bool last_row = row + 1 == rooms.rows;
  const bool last_col = col + 1 == rooms.cols;
  const bool goal = last_row && last_col;
  const auto here = [&](const auto& by_place) {
    return goal ? by_place.goal : (last_row || last_col ? by_place.edge : by_place.inner);
  };
  const Health value = rooms[{row, col}] * (row + col == 0 ? first_room_times : 1);
  if (goal && princess) return princess(value);

  Health found = (goal ? exit : std::min(next, first_minimum)) + here(sign) * value;
  if (here(negated)) found = -found;
  if (wrap_before_floor != nullptr) found = wrap_before_floor(found);
  Health least = here(floor);
  if (row + col == 0 && enters_dead) least = 0;
  if (row + col == 1 && first_room_unchecked) least = no_floor;
  if (found != 0 || !keeps_zero) {
    found = min_with_floor && !goal ? std::min(least, found) : std::max(least, found);
  }
  if (wrap_after_floor != nullptr) found = wrap_after_floor(found);
  return on_edge && last_row != last_col ? on_edge(last_row, value, found) : found;
}

Health Recurrence::operator()(const RoomValues& rooms) const {
  const Health first = order ? order(rooms, *this) : backward(rooms, *this);
  return finish ? finish(rooms, first) : first;
}

std::vector<Order> greedy_orders() {
  std::vector<Order> orders;
  for (const bool from_end : {false, true}) {
    for (const bool down_on_ties : {false, true}) {
      orders.emplace_back([=](const RoomValues& rooms, const Recurrence& rule) {
        return follow_greedily(rooms, rule, from_end, down_on_ties);
      });
    }
  }
  return orders;
}

std::vector<Order> aliased_orders() {
  std::vector<Order> orders;
  for (const auto fill : {aliased_with_border, aliased_with_edges}) {
    for (const bool choice : {true, false}) {
      orders.emplace_back([=](const RoomValues& rooms, const Recurrence& rule) {
        return fill(rooms, rule, choice);
      });
    }
  }
  add_recursions(orders, by_column);
  return orders;
}

std::vector<Order> memo_orders() {
  using Index = std::size_t;
  using Rooms = const RoomValues&;
  std::vector<Order> orders;
  for (const MemoKey key : std::initializer_list<MemoKey>{
           by_column, [](Index row, Index, Rooms) { return row; },
           [](Index row, Index col, Rooms) { return row + col; },
           [](Index row, Index col, Rooms) { return row * col; },
           [](Index row, Index col, Rooms rooms) { return row * rooms.rows + col; },
           [](Index row, Index col, Rooms rooms) { return col * rooms.cols + row; },
           [](Index row, Index col, Rooms) { return row * 10 + col; },
           [](Index row, Index col, Rooms) { return row * 100 + col; },
           [](Index row, Index col, Rooms) -> Index {  // The two numbers' digits, run together.
             return std::stoul("1" + std::to_string(row) + std::to_string(col));
           }}) {
    add_recursions(orders, key);
  }
  for (const auto state : {Recursion::total, Recursion::total_and_lowest}) {
    add_recursions(
        orders, [](Index row, Index col, Rooms rooms) { return row * rooms.cols + col; }, state);
  }
  return orders;
}

}  // namespace dungeon::judge
