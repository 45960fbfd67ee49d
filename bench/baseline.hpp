// What a programmer would write by hand, and the least that any solver must do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace bench {

/// The textbook rolling row, in `int` unless the cells are wider.
template <class Cell>
std::int64_t rolling_row(const Cell* cells, std::size_t rows, std::size_t cols);

// The same loop with one more rule each.
std::int64_t with_walls(const int* cells, std::size_t rows, std::size_t cols, int wall);
std::int64_t with_cap(const int* cells, std::size_t rows, std::size_t cols, int cap);
std::int64_t with_diagonal(const int* cells, std::size_t rows, std::size_t cols);
std::int64_t with_regen(const int* cells, std::size_t rows, std::size_t cols, int numerator,
                        int denominator);

/// Reads every byte with vector loads.
std::int64_t plain_read(std::span<const std::byte> bytes);
/// The same from four places at once.
std::int64_t read_in_quarters(std::span<const std::byte> bytes);

}  // namespace bench
