#include "engine/sweep/feed.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "platform/vectors.hpp"

namespace dungeon::sweep {
namespace {

constexpr std::int64_t max_product = std::int64_t{1} << 48;

template <class Lane>
bool lies_in_lanes(const Game& game, bool downward) {
  const GridView& grid = game.grid;
  // The kernel checks the size of 64-bit cells, and would take a huge wall for a huge cell.
  const std::int64_t wall_value = grid.wall_value().value_or(0);
  const bool exact = sizeof(Lane) < 8
                         ? game.max_value > std::numeric_limits<Lane>::max()
                         : wall_value >= -game.max_value && wall_value <= game.max_value;
  return grid.type() == detail::cell_type<Lane> &&
         (downward ? grid.strides().row : grid.strides().col) == sizeof(Lane) &&
         grid.wall_mask() == nullptr && !is_computed(grid) && game.values_are_cells() && exact;
}

}  // namespace

template <class Lane>
Feed<Lane>::Feed(const Game& game, bool downward)
    : game_(game),
      in_place_(lies_in_lanes<Lane>(game, downward)),
      limit_(std::min<std::int64_t>(game.max_value, std::numeric_limits<Lane>::max())) {
  const auto [numerator, denominator] = game.rules.regen;
  const bool has_one_rate = !game.values_are_cells() && game.values_are_cells(&Rules::regen);
  if (!has_one_rate || numerator > max_product >> 16) return;
  // Just above the rate, so that rounding never takes a whole product below itself. It is too
  // little to reach the next whole number while orb × numerator stays within max_product.
  rate_ = static_cast<double>(numerator) / static_cast<double>(denominator) * (1 + 0x1p-50);
  const Int128 most = std::min<Int128>(Int128{limit_} * denominator, max_product);
  limit_ = std::min(limit_, static_cast<std::int64_t>(most / std::max<std::int64_t>(numerator, 1)));
}

template <class Lane>
std::optional<Lane> Feed<Lane>::wall_mark() const {
  if (!may_have_walls(game_.grid) && !is_computed(game_.grid)) return std::nullopt;
  if (!in_place_) return packed_wall<Lane>;
  const std::int64_t value = *game_.grid.wall_value();
  return std::in_range<Lane>(value) ? std::optional(static_cast<Lane>(value)) : std::nullopt;
}

template <class Lane>
Packed Feed<Lane>::pack(RoomRun run, Lane* lanes) {
  const std::size_t count = run.count;
  const bool is_quick = rate_ || game_.values_are_cells();
  const Packed packed = is_quick ? dungeon::pack(game_.grid, run, limit_, lanes) : Packed::unfit;
  if (packed != Packed::unfit) {
    if (!rate_) return packed;
    platform::run_vectorised([rate = *rate_, values = std::span(lanes, count)] {
      for (Lane& value : values) {
        const Lane orb = std::max<Lane>(value, 0);
        value = static_cast<Lane>(value - orb + static_cast<Lane>(static_cast<double>(orb) * rate));
      }
    });
    return packed;
  }
  if (is_quick && sizeof(Lane) < 8) return Packed::unfit;
  exact_.resize(count);
  game_.load(run.first, run.half(), exact_.data(), run.downward);
  game_.load(run[run.half()], count - run.half(), &exact_[run.half()], run.downward);
  const GridView values = GridView(exact_, 1, count).with_wall_value(wall);
  if constexpr (sizeof(Lane) == 8) {
    std::ranges::copy(exact_, lanes);
  } else if (dungeon::pack(values, {{}, count}, max_need, lanes) == Packed::unfit) {
    return Packed::unfit;
  }
  return std::ranges::count(exact_, wall) > 0 ? Packed::walls : Packed::open;
}

template class Feed<std::int16_t>;
template class Feed<std::int32_t>;
template class Feed<std::int64_t>;

}  // namespace dungeon::sweep
