#include "model/packing.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <type_traits>
#include <utility>

#include "platform/vectors.hpp"

namespace dungeon {
namespace {

template <std::size_t size>
std::byte* gather(const std::byte* from, std::ptrdiff_t stride, std::size_t count, std::byte* to) {
  for (std::size_t i = 0; i < count; ++i, from += stride) std::memcpy(to + i * size, from, size);
  return to;
}

/// Tests the range by OR-ing bits, since most processors have no vector minimum of 64 bits: with
/// `half` a power of two, cells from -half to half - 1 are those that `half` lifts below 2 × half.
template <class Cell, bool has_walls, class Lane>
Packed pack_integers(const GridView& grid, RoomRun run, std::uint64_t half, Lane* lanes,
                     Lane factor) {
  using Bits = std::make_unsigned_t<Cell>;
  const Halves cells(grid.data(), grid.strides(), sizeof(Cell), run);
  const Halves mask(grid.wall_mask(), grid.wall_strides(), 1, has_walls ? run : RoomRun{});
  const bool has_mark = grid.wall_value() && std::in_range<Cell>(*grid.wall_value());
  const auto mark = static_cast<Cell>(grid.wall_value().value_or(0));
  const std::uint64_t lift =
      std::is_signed_v<Cell> ? std::min(half, std::uint64_t{1} << (8 * sizeof(Cell) - 1)) : 0;
  const auto copy = [=](const std::byte* from, const std::byte* walls, std::size_t i, Lane& lane) {
    const auto cell = load_cell<Cell>(from + i * sizeof(Cell));
    const bool is_wall = has_walls && ((has_mark & (cell == mark)) | (walls[i] != std::byte{0}));
    const auto product = static_cast<std::uint64_t>(cell) * static_cast<std::uint64_t>(factor);
    lane = is_wall ? packed_wall<Lane> : static_cast<Lane>(product);
    const auto lifted = static_cast<Bits>(static_cast<Bits>(cell) + static_cast<Bits>(lift));
    return static_cast<Bits>(lifted & static_cast<Bits>(is_wall - 1));
  };
  const auto copy_pairs = [copy, pairs = run.half(), front = cells.front, back = cells.back,
                           front_mask = mask.front, back_mask = mask.back](
                              Lane* __restrict front_lanes, Lane* __restrict back_lanes) {
    Bits bits = 0;
    for (std::size_t i = 0; i < pairs; ++i) {
      bits |= copy(front, front_mask, i, front_lanes[i]);
      bits |= copy(back, back_mask, i, back_lanes[i]);
    }
    return bits;
  };
  Bits bits = platform::run_vectorised([=] { return copy_pairs(lanes, lanes + run.half()); });
  if (run.count % 2 != 0) bits |= copy(cells.back, mask.back, run.half(), lanes[run.count - 1]);
  if (bits >= half + lift) return Packed::unfit;
  return has_walls ? Packed::walls : Packed::open;
}

/// Returns the highest lane that is left.
template <class Lane>
Lane mark_walls(const std::byte* mask, std::size_t count, Lane* __restrict lanes) {
  Lane highest = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Lane open = static_cast<Lane>(mask[i] != std::byte{0}) - 1;
    lanes[i] = (lanes[i] & open) | (packed_wall<Lane> & ~open);
    highest = std::max(highest, lanes[i]);
  }
  return highest;
}

/// The source's estimates, and its exact value for each room that it is unsure of.
template <class Lane>
Packed pack_computed(const GridView& grid, RoomRun run, std::int64_t limit, Lane* lanes) {
  const detail::CellSource& source = *detail::CellSource::of(grid);
  if (limit < detail::CellSource::least_limit) return Packed::unfit;
  const auto most = static_cast<std::int64_t>(
      std::bit_floor<std::uint64_t>(std::min<std::int64_t>(limit, unsure<Lane>)));
  Packed found = source.estimate(run, most, lanes);
  if (grid.wall_mask() != nullptr) {
    const Halves mask(grid.wall_mask(), grid.wall_strides(), 1, run);
    const Lane highest = platform::run_vectorised([&mask, lanes, run] {
      return std::max(mark_walls(mask.front, run.half(), lanes),
                      mark_walls(mask.back, run.count - run.half(), lanes + run.half()));
    });
    found = highest == unsure<Lane> ? Packed::unfit : Packed::walls;
  }
  if (found != Packed::unfit) return found;
  found = Packed::open;
  for (std::size_t i = 0; i < run.count; ++i) {
    if (lanes[i] == unsure<Lane>) {
      const std::optional<std::int64_t> value = source.at(run[i]);
      if (value && (*value > most / 2 || *value < -most / 2)) return Packed::unfit;
      lanes[i] = static_cast<Lane>(value.value_or(packed_wall<Lane>));
    }
    if (lanes[i] == packed_wall<Lane>) found = Packed::walls;
  }
  return found;
}

}  // namespace

Halves::Halves(const void* cells, Strides strides, std::size_t cell_size, RoomRun run)
    : front(nullptr), back(nullptr) {
  assert(std::has_single_bit(cell_size) && cell_size <= 8);
  assert(!run.is_folded || run.count % 2 == 0);
  if (run.count == 0) return;
  if (cells == nullptr) {
    copy_ = std::make_unique<std::byte[]>((run.half() + 1) * cell_size);
    front = back = copy_.get();
    return;
  }
  front = static_cast<const std::byte*>(cells) + byte_offset(strides, run.first);
  back = static_cast<const std::byte*>(cells) + byte_offset(strides, run[run.half()]);
  const std::ptrdiff_t stride = run.downward ? strides.row : strides.col;
  if (std::cmp_equal(stride, cell_size)) return;
  constexpr std::array by_size{gather<1>, gather<2>, gather<4>, gather<8>};
  const auto copy = by_size[std::countr_zero(cell_size)];
  copy_ = std::make_unique_for_overwrite<std::byte[]>(run.count * cell_size);
  front = copy(front, stride, run.half(), copy_.get());
  back = copy(back, stride, run.count - run.half(), &copy_[run.half() * cell_size]);
}

template <class Lane>
Packed pack(const GridView& grid, RoomRun run, std::int64_t limit, Lane* lanes, Lane factor) {
  assert(limit >= 0 && (factor == 1 || !is_computed(grid)));
  limit = std::min<std::int64_t>(limit, std::numeric_limits<Lane>::max());
  if constexpr (sizeof(Lane) > 2) {
    if (is_computed(grid)) return pack_computed(grid, run, limit, lanes);
  } else if (is_computed(grid)) {
    return Packed::unfit;
  }
  const std::uint64_t half = std::bit_floor(static_cast<std::uint64_t>(limit));
  return with_cell_type(grid.type(), [&]<class Cell>(Cell) {
    if constexpr (sizeof(Lane) == 2 && sizeof(Cell) > 2) {
      return Packed::unfit;  // Seldom otherwise, so not worth compiling.
    } else {
      return may_have_walls(grid) ? pack_integers<Cell, true>(grid, run, half, lanes, factor)
                                  : pack_integers<Cell, false>(grid, run, half, lanes, factor);
    }
  });
}

template Packed pack(const GridView&, RoomRun, std::int64_t, std::int16_t*, std::int16_t);
template Packed pack(const GridView&, RoomRun, std::int64_t, std::int32_t*, std::int32_t);
template Packed pack(const GridView&, RoomRun, std::int64_t, std::int64_t*, std::int64_t);

}  // namespace dungeon
