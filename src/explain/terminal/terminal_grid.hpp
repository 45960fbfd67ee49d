// A grid of labels as lines of text.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "explain/explain.hpp"

namespace dungeon::explain {

/// The parameters of terminals' colour codes.
namespace style {
inline constexpr std::string_view heading = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view route = "1;36";
inline constexpr std::string_view reach = "33";
inline constexpr std::string_view rival = "1;35";
inline constexpr std::string_view fatal = "1;7;31";
}  // namespace style

/// The text in a style, if the terminal has colour and the style is not empty.
std::string paint(const Terminal& terminal, std::string_view style, const std::string& text);

/// How wide a terminal draws the text.
std::size_t columns_of(const std::string& text);

std::string superscript(std::size_t number);

class TerminalGrid {
 public:
  struct Cell {
    std::string label{};
    std::string_view brackets = "  ";
    std::string_view style{};
  };

  /// `gap` stands between the columns. Arrows need one of a single space.
  TerminalGrid(Rect area, Terminal terminal, const std::function<Cell(Position)>& cell_of,
               std::string_view gap = " ");

  [[nodiscard]] Cell& at(Position room) {
    return cells_[{room.row - area_.row, room.col - area_.col}];
  }
  void bracket(std::span<const Position> trail, std::string_view style);
  /// Brackets the rooms too.
  void draw_arrows(std::span<const Position> trail, std::string_view style);

  /// Whether it takes at most a screen or two.
  [[nodiscard]] bool is_short() const;
  /// Columns that do not fit the width continue below, in another band.
  [[nodiscard]] std::string str() const;

 private:
  [[nodiscard]] std::size_t margin() const { return std::to_string(area_.last().row).size() + 1; }
  [[nodiscard]] std::size_t cols_that_fit() const;
  [[nodiscard]] std::string arrow(std::size_t half_row, std::size_t half_col) const;
  [[nodiscard]] std::string band(std::size_t first, std::size_t end) const;

  Rect area_;
  Matrix<Cell> cells_;
  std::string_view gap_;
  Terminal terminal_;
  std::size_t label_width_;
  Matrix<std::string_view> arrows_;  ///< On a lattice twice as fine as the rooms.
  std::string_view arrow_style_;     ///< Empty until there are arrows.
};

}  // namespace dungeon::explain
