// Many small grids of one shape, too small for their own rows to fill a vector.
#include <algorithm>
#include <cassert>
#include <memory>
#include <vector>

#include "engine/sweep/feed.hpp"
#include "engine/sweep/sweep.hpp"

namespace dungeon::sweep {
namespace {

constexpr RuleSet stack_rules{&Rules::moves, &Rules::cut_corners, &Rules::regen, &Rules::reserve,
                              &Rules::cap,   &Rules::pickups,     &Rules::demons};

/// As many grids are packed at a time as come near this, which stays in the first cache.
constexpr std::size_t rooms_a_round = 2048;
constexpr std::size_t vector_alignment = 64;

}  // namespace

void stack_needs(const GridView& cells, std::size_t rows, std::size_t cols, const Rules& rules,
                 std::span<std::int64_t> needs, const Target& target) {
  const std::size_t size = rows * cols;
  assert(cells.rows() == 1 && cells.cols() == size * needs.size());
  std::ranges::fill(needs, unsolved);
  if (target.stack_kernel == nullptr || !stack_rules.covers(rules)) return;
  Game game(cells, rules);
  game.limit_values(rows + cols - 1);
  Feed<std::int32_t> feed(game, false);

  const std::size_t round = (rooms_a_round / (size * target.lanes) + 1) * target.lanes;
  std::vector<std::int32_t> values(round * size + Stack::rooms_a_load);
  std::vector<std::int32_t> scratch((size + cols + Stack::rooms_a_load + 1) * Stack::max_lanes);
  void* aligned = scratch.data();
  std::size_t space = std::span(scratch).size_bytes();
  std::align(vector_alignment, 1, aligned, space);

  for (std::size_t first = 0; first < needs.size(); first += round) {
    const std::span part = needs.subspan(first, std::min(round, needs.size() - first));
    const RoomRun run{{0, first * size}, part.size() * size};
    Stack stack{cell_address(cells, run.first),      rows, cols, feed.wall_mark(),
                static_cast<std::int32_t*>(aligned), part};
    // The last rooms in memory leave no load to spare.
    if (!feed.in_place() || run.first.col + run.count + Stack::rooms_a_load > cells.cols()) {
      const Packed packed = feed.pack(run, values.data());
      if (packed == Packed::unfit) continue;
      stack.values = std::as_bytes(std::span(values)).data();
      stack.wall_mark.reset();
      if (packed == Packed::walls) stack.wall_mark = packed_wall<std::int32_t>;
    }
    if (!target.stack_kernel(game, stack)) std::ranges::fill(part, unsolved);
  }
}

}  // namespace dungeon::sweep
