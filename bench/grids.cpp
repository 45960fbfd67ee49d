// Forward-only moves on grids in memory.
#include <future>

#include <dungeon/dungeon.hpp>

#include "baseline.hpp"
#include "race.hpp"

namespace bench {
namespace {

using dungeon::GridView;

const dungeon::Options one_thread{.threads = 1};
const dungeon::Options two_threads{.threads = 2};
const dungeon::Rules default_rules;

std::int64_t read_on_two_threads(std::span<const std::byte> bytes) {
  auto other = std::async(std::launch::async, plain_read, bytes.first(bytes.size() / 2));
  return plain_read(bytes.subspan(bytes.size() / 2)) ^ other.get();
}

template <class Cell>
std::vector<Contender> plain_grid(std::size_t rows, std::size_t cols, int low = -1000,
                                  int high = 200) {
  const bool has_threads = rows == 16000;
  rows = shrunk(rows);
  cols = shrunk(cols);
  const auto cells = uniform<Cell>(rows * cols, low, high);
  const GridView grid(*cells, rows, cols);
  const auto bytes = std::as_bytes(std::span(*cells));
  std::vector<Contender> contenders{
      {"baseline", [=] { return rolling_row(cells->data(), rows, cols); }, true, rows * cols},
      {"read", [=] { return plain_read(bytes); }, false},
      {"dungeon", [=] { return *dungeon::min_health(grid, default_rules, one_thread); }}};
  if (has_threads) {
    contenders.insert(
        contenders.end(),
        {{"route", [=] { return *dungeon::solve(grid, default_rules, one_thread).min_health(); }},
         {"quarters", [=] { return read_in_quarters(bytes); }, false},
         {"read_2", [=] { return read_on_two_threads(bytes); }, false},
         {"dungeon_2", [=] { return *dungeon::min_health(grid, default_rules, two_threads); }},
         {"route_2",
          [=] { return *dungeon::solve(grid, default_rules, two_threads).min_health(); }}});
  }
  return contenders;
}

/// `prepare` sets the rule, and returns the scalar loop for it.
template <class Prepare>
void race_rule(const std::string& name, Prepare prepare) {
  race(name, [=]() -> std::vector<Contender> {
    const std::size_t side = shrunk(8000);
    const auto cells = uniform<int>(side * side, -1000, 200);
    GridView grid(*cells, side, side);
    dungeon::Rules rules;
    const auto loop = prepare(*cells, grid, rules);
    return {{"baseline", [=] { return loop(cells->data(), side, side); }},
            {"read", [=] { return plain_read(std::as_bytes(std::span(*cells))); }, false},
            {"dungeon", [=] { return dungeon::min_health(grid, rules, one_thread).value(); }}};
  });
}

bool race_rules() {
  race_rule("walls", [](std::vector<int>& cells, GridView& grid, dungeon::Rules&) {
    constexpr int wall = -9999;
    for (int& cell : std::span(cells).subspan(9000, cells.size() - 18000))
      cell = cell % 20 == 0 ? wall : cell;
    grid = grid.with_wall_value(wall);
    return [](auto... shape) { return with_walls(shape..., wall); };
  });
  race_rule("cap", [](std::vector<int>&, GridView& grid, dungeon::Rules& rules) {
    // Just enough, so that no tile is skipped for having no route.
    const int cap = static_cast<int>(*dungeon::min_health(grid)) + 1000;
    rules.cap = cap;
    return [=](auto... shape) { return with_cap(shape..., cap); };
  });
  race_rule("diagonal", [](std::vector<int>&, GridView&, dungeon::Rules& rules) {
    rules.moves = dungeon::Moves::diagonal;
    return with_diagonal;
  });
  race_rule("regen", [](std::vector<int>&, GridView&, dungeon::Rules& rules) {
    rules.regen = {29, 100};
    return [](auto... shape) { return with_regen(shape..., 29, 100); };
  });
  return true;
}

bool race_shapes() {
  race("contest", [] { return plain_grid<std::int32_t>(200, 200); });
  race("large", [] { return plain_grid<std::int32_t>(16000, 16000); });
  race("narrow", [] { return plain_grid<std::int16_t>(16000, 16000, -2, 0); });
  race("power_of_two", [] { return plain_grid<std::int32_t>(8192, 16384); });
  race("int64", [] { return plain_grid<std::int64_t>(8000, 8000); });
  race("tiny", [] { return plain_grid<std::int32_t>(5, 5); });
  race("tall", [] { return plain_grid<std::int32_t>(1'000'000, 3); });
  for (const std::size_t side : {3, 8, 16, 24, 32, 48, 64, 100, 200, 500, 1000, 2000, 4000, 8000}) {
    race("side_" + std::to_string(side), [=] { return plain_grid<std::int32_t>(side, side); });
  }
  return true;
}

const bool grids_registered = race_shapes() && race_rules();

}  // namespace
}  // namespace bench
