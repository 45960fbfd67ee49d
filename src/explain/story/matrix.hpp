#pragma once

#include <compare>
#include <cstddef>
#include <ranges>
#include <vector>

#include <dungeon/grid.hpp>

namespace dungeon::explain {

/// Every position in so many rows and columns, in row-major order.
inline auto positions_in(std::size_t rows, std::size_t cols) {
  return std::views::iota(std::size_t{0}, rows * cols) |
         std::views::transform([cols](std::size_t i) { return Position{i / cols, i % cols}; });
}

/// One cell for each position.
template <class Cell>
struct Matrix {
  Matrix(std::size_t height, std::size_t width, const Cell& fill = {})
      : rows(height), cols(width), cells(rows * cols, fill) {}

  std::size_t rows;
  std::size_t cols;
  std::vector<Cell> cells;  ///< In row-major order.

  Cell& operator[](Position at) { return cells[at.row * cols + at.col]; }
  const Cell& operator[](Position at) const { return cells[at.row * cols + at.col]; }
  [[nodiscard]] auto positions() const { return positions_in(rows, cols); }
  /// For cells that are integers.
  [[nodiscard]] GridView view() const { return {cells, rows, cols}; }

  friend auto operator<=>(const Matrix&, const Matrix&) = default;
};

}  // namespace dungeon::explain
