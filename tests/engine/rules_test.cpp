#include <gtest/gtest.h>

#include <algorithm>

#include "model/rule_set.hpp"
#include "small_games.hpp"

namespace dungeon {
namespace {

using reference::Dice;

/// The least health over every path from a room, each played to its end.
std::int64_t best_path(const GridView& grid, Position room, std::int64_t total = 0,
                       std::int64_t lowest = 0) {
  total += *grid.at(room);
  lowest = std::min(lowest, total);
  std::int64_t best = room == Position{grid.rows() - 1, grid.cols() - 1} ? 1 - lowest : INT64_MAX;
  if (room.row + 1 < grid.rows()) best = best_path(grid, {room.row + 1, room.col}, total, lowest);
  if (room.col + 1 < grid.cols())
    best = std::min(best, best_path(grid, {room.row, room.col + 1}, total, lowest));
  return best;
}

TEST(Rules, AreInUseOnlyWhereTheyChangeTheGame) {
  EXPECT_TRUE(RuleSet::of({}).empty());
  EXPECT_TRUE(RuleSet::of({.rescue = Rescue::all, .regen = {3, 3}, .step_cost = {0, 7}}).empty());
  EXPECT_FALSE(RuleSet::of({.regen = {0, 0}}).empty());

  const Rules two_princesses{.goals = {{0, 1}, {1, 0}}, .rescue = Rescue::all};
  EXPECT_FALSE(RuleSet{&Rules::goals}.covers(two_princesses));
  EXPECT_TRUE((RuleSet{&Rules::goals, &Rules::rescue}.covers(two_princesses)));

  constexpr RuleSet forward{&Rules::moves};
  EXPECT_TRUE(forward.covers(Rules{.moves = Moves::diagonal}));
  EXPECT_FALSE(forward.covers(Rules{.moves = Moves::four_way}));
}

TEST(Rules, EveryPathOnAllSmallGrids) {
  constexpr std::array<std::int8_t, 3> values{-3, -1, 2};
  for (std::size_t rows = 1; rows <= 9; ++rows) {
    for (std::size_t cols = 1; rows * cols <= 9; ++cols) {
      std::vector<std::int8_t> cells(rows * cols);
      const GridView grid(cells, rows, cols);
      for (std::size_t code = 0;; ++code) {
        std::size_t digits = code;
        for (auto& cell : cells) cell = values[std::exchange(digits, digits / 3) % 3];
        if (digits > 0) break;
        const std::int64_t need = best_path(grid, {});
        ASSERT_EQ(min_health(grid), need) << rows << "x" << cols << " number " << code;
        ASSERT_EQ(solve(grid).min_health(), need) << rows << "x" << cols << " number " << code;
      }
    }
  }
}

TEST(Rules, RandomCombinationsMatchExhaustiveSearch) {
  Dice dice(174);
  for (int turn = 0; turn < 8000; ++turn) {
    const auto game = reference::small_game(std::ref(dice));
    ASSERT_EQ(check_small_game(game, std::ref(dice)), "") << describe(game);
  }
}

TEST(Rules, ResultsScaleWithTheNumbersUpToTheLimits) {
  Dice dice(62);
  for (int turn = 0; turn < 2000; ++turn) {
    const auto game = reference::small_game(std::ref(dice));
    ASSERT_EQ(check_magnified(game, std::ref(dice)), "") << describe(game);
  }
}

TEST(Rules, LargerGamesAndLevelsAgreeWithTheVerifier) {
  Dice dice(16);
  for (int turn = 0; turn < 1500; ++turn) {
    const auto game = turn % 2 == 0 ? reference::small_game(std::ref(dice), 12)
                                    : reference::level_game(std::ref(dice), 9);
    ASSERT_EQ(check_with_verifier(game), "") << describe(game);
  }
}

TEST(Roaming, LargerMapsAgreeWithForwardPlay) {
  Dice dice(5);
  for (int turn = 0; turn < 300; ++turn) {
    auto cells = dice.cells<int>(std::size_t{14} * 14, -30, 0);
    for (auto orbs = dice(0, 6); orbs > 0; --orbs)
      cells[dice(0, 195)] = static_cast<int>(dice(1, 40));
    const GridView grid = GridView(cells, 14, 14).with_wall_value(-9);
    Rules rules{.moves = static_cast<Moves>(dice(2, 3)),
                .goals = {{13, 13}, {0, 13}, {12, 1}},
                .rescue = static_cast<Rescue>(dice(0, 1)),
                .pickups = static_cast<Pickups>(dice(0, 1))};
    if (dice(0, 1) == 1) rules.cap = dice(40, 300);
    const Solution best = solve(grid, rules);
    const auto need = best.min_health();
    ASSERT_FALSE(survives(grid, need.value_or(1000) - 1, rules)) << turn;
    if (!need) continue;
    ASSERT_TRUE(survives(grid, *need, rules)) << turn;
    ASSERT_EQ(reference::walk(grid, rules, best.route(), *need), best.health()) << turn;
  }
}

TEST(Roaming, ALapStandsForAnyNumberOfSteps) {
  const Grid grid{{-3, 4, -1'000'000'000'000, 0}};
  const Rules rules{.moves = Moves::four_way};
  const Solution best = solve(grid, rules);
  EXPECT_EQ(best.min_health(), 4);
  EXPECT_EQ(best.route(),
            (Route{{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{1, {{0, 0}, {0, 1}}, 999'999'999'996}}}));
  EXPECT_EQ(best.health(), (std::vector<std::int64_t>{1, 1'000'000'000'001, 1, 1}));
  EXPECT_TRUE(survives(grid, 4, rules));
  EXPECT_FALSE(survives(grid, 3, rules));
  EXPECT_EQ(solve(grid, {.moves = Moves::four_way, .cap = 10}).min_cap(), 1'000'000'000'001);
}

TEST(Roaming, EachChargerMayOpenTheWayToTheNext) {
  // Every pair takes a round of the search, and there are more than its counter holds.
  std::vector<int> cells;
  for (int pair = 0; pair < 700; ++pair) cells.insert(cells.end(), {1, 0, -9});
  const GridView grid(cells, 1, cells.size());
  const Rules rules{.moves = Moves::four_way, .cap = 10};
  const Solution best = solve(grid, rules);
  EXPECT_EQ(best.min_health(), 1);
  EXPECT_EQ(reference::walk(grid, rules, best.route(), 1), best.health());
}

TEST(Roaming, HandlesSixteenOrbsOrEightPrincesses) {
  Dice dice(7);
  auto cells = dice.cells<int>(std::size_t{64} * 64, -9, -1);
  for (std::size_t orb = 0; orb < 16; ++orb) cells[orb * 251 + 3] = 60;
  const GridView grid(cells, 64, 64);
  Rules rescue{.moves = Moves::four_way, .rescue = Rescue::all, .cap = 400};
  for (std::size_t i = 0; i < 8; ++i) rescue.goals.push_back({i * 9, i * 29 % 64});
  for (const Rules& rules : {rescue, Rules{.moves = Moves::four_way, .pickups = Pickups::once}}) {
    const Solution best = solve(grid, rules);
    EXPECT_EQ(reference::walk(grid, rules, best.route(), best.min_health().value()), best.health());
    EXPECT_FALSE(survives(grid, *best.min_health() - 1, rules));
  }
}

}  // namespace
}  // namespace dungeon
