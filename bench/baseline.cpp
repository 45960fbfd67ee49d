#include "baseline.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

namespace bench {
namespace {

constexpr int infinity = INT_MAX / 2;

/// `rule` gives a room's need from its value and the needs below, right and diagonally beyond.
template <class Rule>
std::int64_t roll(const int* cells, std::size_t rows, std::size_t cols, Rule rule) {
  std::vector<int> needs(cols, infinity);
  for (std::size_t row = rows; row-- > 0;) {
    int right = row + 1 == rows ? 1 : infinity;
    int corner = infinity;
    for (std::size_t col = cols; col-- > 0;) {
      right = rule(cells[row * cols + col], needs[col], right, corner);
      corner = std::exchange(needs[col], right);
    }
  }
  return needs[0];
}

}  // namespace

template <class Cell>
std::int64_t rolling_row(const Cell* cells, std::size_t rows, std::size_t cols) {
  using Need = std::common_type_t<Cell, int>;
  std::vector<Need> needs(cols + 1, std::numeric_limits<Need>::max());
  needs[cols - 1] = 1;
  for (std::size_t row = rows; row-- > 0;) {
    for (std::size_t col = cols; col-- > 0;) {
      needs[col] =
          std::max<Need>(1, std::min(needs[col], needs[col + 1]) - cells[row * cols + col]);
    }
  }
  return needs[0];
}
template std::int64_t rolling_row(const std::int16_t*, std::size_t, std::size_t);
template std::int64_t rolling_row(const std::int32_t*, std::size_t, std::size_t);
template std::int64_t rolling_row(const std::int64_t*, std::size_t, std::size_t);

std::int64_t with_walls(const int* cells, std::size_t rows, std::size_t cols, int wall) {
  return roll(cells, rows, cols, [=](int value, int below, int right, int) {
    const int after = std::min(below, right);
    return value == wall || after == infinity ? infinity : std::max(1, after - value);
  });
}

std::int64_t with_cap(const int* cells, std::size_t rows, std::size_t cols, int cap) {
  return roll(cells, rows, cols, [=](int value, int below, int right, int) {
    const int need = std::max(1, std::min(below, right) - value);
    return need > cap ? infinity : need;
  });
}

std::int64_t with_diagonal(const int* cells, std::size_t rows, std::size_t cols) {
  return roll(cells, rows, cols, [](int value, int below, int right, int corner) {
    return std::max(1, std::min(std::min(below, corner), right) - value);
  });
}

std::int64_t with_regen(const int* cells, std::size_t rows, std::size_t cols, int numerator,
                        int denominator) {
  return roll(cells, rows, cols, [=](int value, int below, int right, int) {
    const int gain = std::min(value, 0) + std::max(value, 0) * numerator / denominator;
    return std::max(1, std::min(below, right) - gain);
  });
}

std::int64_t plain_read(std::span<const std::byte> bytes) {
  std::int64_t bits = 0;
  for (std::size_t i = 0; i < bytes.size() / sizeof bits; ++i) {
    std::int64_t word = 0;
    std::memcpy(&word, &bytes[i * sizeof word], sizeof word);
    bits ^= word;
  }
  return bits;
}

std::int64_t read_in_quarters(std::span<const std::byte> bytes) {
  const std::size_t quarter = bytes.size() / 4;
  std::int64_t bits = 0;
  for (std::size_t i = 0; i < quarter / sizeof bits; ++i) {
    for (std::size_t part = 0; part < 4; ++part) {
      std::int64_t word = 0;
      std::memcpy(&word, &bytes[part * quarter + i * sizeof word], sizeof word);
      bits ^= word;
    }
  }
  return bits;
}

}  // namespace bench
