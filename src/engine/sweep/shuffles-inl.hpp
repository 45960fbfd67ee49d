// The kernel's shuffles. Included once for each vector target.

#include <algorithm>
#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace dungeon::sweep::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Where each lane reads. Volatile, or GCC moves the pointers through vectors, at twice the cost.
using Sources = const std::byte* const volatile*;

/// A vector with `size` bytes from every `step`th source.
template <std::size_t size, std::size_t step, class Tag>
HWY_INLINE hn::Vec<Tag> load_pieces(Tag tag, Sources sources, std::size_t offset) {
  constexpr std::size_t pieces = hn::MaxLanes(Tag{}) / size;
  if constexpr (pieces == 1) {
    return hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(*sources + offset));
  } else {
    const hn::Half<Tag> half;
    return hn::Combine(tag, load_pieces<size, step>(half, sources + pieces / 2 * step, offset),
                       load_pieces<size, step>(half, sources, offset));
  }
}

/// Transposes the squares that the vectors' 16-byte blocks make.
template <class Tag, class Vec, std::size_t size>
HWY_INLINE void transpose_blocks(Tag tag, Vec (&vectors)[size]) {
  HWY_UNROLL(3)
  for (std::size_t round = 1; round < size; round *= 2) {
    Vec mixed[size];
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < size / 2; ++i) {
      mixed[2 * i] = hn::InterleaveLower(tag, vectors[i], vectors[i + size / 2]);
      mixed[2 * i + 1] = hn::InterleaveUpper(tag, vectors[i], vectors[i + size / 2]);
    }
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < size; ++i) vectors[i] = mixed[i];
  }
}

/// Sets lane j of `columns[i]` to cell i after `sources[j] + offset`. It takes 16 or 32 bytes each.
template <class Lane, class Vec, std::size_t count>
HWY_INLINE void load_columns(Sources sources, std::size_t offset, Vec (&columns)[count]) {
  constexpr hn::ScalableTag<Lane> tag;
  constexpr hn::ScalableTag<std::uint8_t> bytes;
  constexpr std::size_t per_block = 16 / sizeof(Lane);
  if constexpr (count == per_block) {
    HWY_UNROLL(8)
    for (std::size_t i = 0; i < per_block; ++i) {
      columns[i] = hn::BitCast(tag, load_pieces<16, per_block>(bytes, sources + i, offset));
    }
    transpose_blocks(tag, columns);
  } else {
    // Half as many loads, and one more shuffle, which deals each piece's words into two blocks.
    constexpr hn::ScalableTag<std::uint64_t> words;
    const Sources upper = sources + hn::MaxLanes(tag) / 2;
    Vec even[per_block];
    Vec odd[per_block];
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < per_block; ++i) {
      const auto low = hn::BitCast(words, load_pieces<32, per_block>(bytes, sources + i, offset));
      const auto high = hn::BitCast(words, load_pieces<32, per_block>(bytes, upper + i, offset));
      even[i] = hn::BitCast(tag, hn::ConcatEven(words, high, low));
      odd[i] = hn::BitCast(tag, hn::ConcatOdd(words, high, low));
    }
    transpose_blocks(tag, even);
    transpose_blocks(tag, odd);
    constexpr std::size_t per_word = per_block / 2;
    HWY_UNROLL(4)
    for (std::size_t i = 0; i < per_block; ++i) {
      const std::size_t col = i + i / per_word * per_word;
      columns[col] = even[i];
      columns[col + per_word] = odd[i];
    }
  }
}

/// Turns `pitch` vectors that lie `step` apart into a row for each lane, of whole vectors.
template <class Lane>
HWY_NOINLINE void transpose(const Lane* vectors, std::size_t step, std::size_t pitch, Lane* rows) {
  constexpr hn::ScalableTag<Lane> tag;
  constexpr std::size_t lanes = hn::MaxLanes(tag);
  constexpr std::size_t per_block = 16 / sizeof(Lane);
  const std::byte* sources[lanes];
  for (std::size_t i = 0; i < lanes; ++i) {
    sources[i] = reinterpret_cast<const std::byte*>(vectors + i * step);
  }
  for (std::size_t first = 0; first < pitch; first += lanes) {
    HWY_UNROLL(4)
    for (std::size_t lane = 0; lane < lanes; lane += per_block) {
      hn::Vec<decltype(tag)> parts[per_block];
      load_columns<Lane>(sources, (first * step + lane) * sizeof(Lane), parts);
      for (std::size_t i = 0; i < per_block; ++i) {
        hn::StoreU(parts[i], tag, rows + (lane + i) * pitch + first);
      }
    }
  }
}

/// Moves each lane's value to the next lane. Lane 0 gets anything.
template <class Tag, class Vec>
HWY_INLINE Vec one_lane_up(Tag tag, Vec vector) {
  constexpr hn::ScalableTag<std::uint64_t> words;
  static constexpr std::uint64_t one_block_up[] = {0, 1, 0, 1, 2, 3, 4, 5};
  const auto lower =
      hn::TableLookupLanes(hn::BitCast(words, vector), hn::SetTableIndices(words, one_block_up));
  return hn::CombineShiftRightBytes<16 - sizeof(hn::TFromD<Tag>)>(tag, vector,
                                                                  hn::BitCast(tag, lower));
}

}  // namespace dungeon::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
