#include <algorithm>
#include <utility>

#include "judge/problems/dungeon/dungeon.hpp"
#include "judge/problems/dungeon/recurrence.hpp"

namespace dungeon::judge {
namespace {

/// With as many orbs as demons, only the rooms near the start decide the answer.
Range drift(const Limits& limits) {
  const auto [low, high] = limits.cells;
  return {low, low < 0 && high > 0 ? std::min(high, -low) / 5 : high};
}

/// Every grid of up to three rooms over -2..2 and of two by two over -1..1, then every small shape.
Cases tiny(CaseMaker& maker) {
  Cases cases;
  for (const Shape shape : {Shape{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}})
    append(cases, every_case(shape, {-2, 2}));
  append(cases, every_case({2, 2}, {-1, 1}));
  // Fewer where it takes a process for every few.
  const int count = maker.limits.cases_a_run == SIZE_MAX ? 4 : 1;
  append(cases, maker.random(shapes_between(1, 6),
                             {{-3, 3}, {-9, 5}, {-99, 99}, maker.limits.cells}, count));
  cases.push_back(to_case(Grid{{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}));
  return cases;
}

/// Orbs that lure a greedy knight along the first row or column, to where only demons are left.
Cases greedy_traps(std::int32_t demon) {
  Cases cases;
  for (const std::size_t side : {3, 5, 8}) {
    Case along_row({side, side}, -1);
    Case along_col = along_row;
    for (std::size_t i = 1; i < side; ++i) {
      along_row[{0, i}] = along_col[{i, 0}] = 1;
      along_row[{1, i}] = along_col[{i, 1}] = demon;
    }
    append(cases, {along_row, along_col});
  }
  return cases;
}

Cases lines(CaseMaker& maker) {
  const auto [rows, cols] = maker.limits.largest;
  return maker.random(
      {{1, 7}, {7, 1}, {1, 40}, {40, 1}, {1, cols - 1}, {rows - 1, 1}, {1, cols}, {rows, 1}},
      {{-9, 9}, maker.limits.cells, drift(maker.limits)}, 2);
}

Cases extremes(CaseMaker& maker) {
  const auto [rows, cols] = maker.limits.largest;
  const auto [low, high] = maker.limits.cells;
  Cases cases;
  for (const Shape shape :
       {Shape{1, 1}, {1, 2}, {2, 1}, {2, 2}, {3, 3}, {6, 6}, {1, cols}, {rows, 1}}) {
    for (const std::int32_t fill : {low, 0, high}) {
      Case grid = maker.filled(shape, fill);
      cases.push_back(grid);
      grid.cells.back() = fill < 0 ? high : low;
      cases.push_back(grid);
      std::swap(grid.cells.front(), grid.cells.back());
      cases.push_back(grid);
    }
    for (Case grid : maker.random({shape}, {{-1, 1}}, 4)) {
      for (auto& cell : grid.cells) {
        if (cell != 0) cell = cell < 0 ? low : high;
      }
      cases.push_back(grid);
    }
  }
  return cases;
}

/// Orbs in the first third of every route, and then demons that take all that they gave, and more.
Case feast_then_famine(Shape shape, CaseMaker& maker) {
  const std::int32_t low = maker.limits.cells.low;
  Case grid = maker.random(shape, {low, low / 2});
  for (const Position room : grid.positions()) {
    if (room.row + room.col < (grid.rows + grid.cols) / 3) grid[room] *= -1;
  }
  return grid;
}

Cases drifting(CaseMaker& maker) {
  const auto [rows, cols] = maker.limits.largest;
  const auto [low, high] = maker.limits.cells;
  Cases cases = maker.random({{8, 8}, {2, cols}, {rows, 2}, {13, 17}, {24, 19}},
                             {{-9, 3}, {low, high / 2}, drift(maker.limits)}, 2);
  cases.push_back(feast_then_famine({30, 30}, maker));
  append(cases, maker.random({{12, cols}, {rows, 12}}, {drift(maker.limits)}, 1));
  return cases;
}

}  // namespace

Cases DungeonGame::traps(CaseMaker& maker, const Rules& rules) const {
  return forward_traps(maker, rules);
}

std::vector<Group> DungeonGame::suite(CaseMaker& maker, const Rules& rules) const {
  const Limits& bounds = maker.limits;
  Cases all_traps = traps(maker, rules);
  append(all_traps, greedy_traps(bounds.cells.low));
  return {{"tiny", tiny(maker)},
          {"traps", all_traps},
          {"lines", lines(maker)},
          {"extremes", extremes(maker)},
          {"drift", drifting(maker)},
          {"largest-drift", {maker.random(bounds.largest, drift(bounds))}},
          {"largest-demons", {maker.filled(bounds.largest, bounds.cells.low)}},
          {"largest-feast", {feast_then_famine(bounds.largest, maker)}},
          {"largest-uniform", {maker.random(bounds.largest, bounds.cells)}}};
}

}  // namespace dungeon::judge
