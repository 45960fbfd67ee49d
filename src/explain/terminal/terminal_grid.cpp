#include "explain/terminal/terminal_grid.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "explain/story/prose.hpp"

namespace dungeon::explain {
namespace {

std::string_view arrow_for(const Step& step) {
  constexpr std::array<std::string_view, 9> arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
  return arrows[(step.down + 1) * 3 + step.right + 1];
}

/// For a gap that the route crosses in more than one direction.
std::string_view crossing_for(const Step& step) {
  if (step.diagonal()) return "×";
  return step.down == 0 ? "↔" : "↕";
}

}  // namespace

std::string paint(const Terminal& terminal, std::string_view style, const std::string& text) {
  if (!terminal.colour || style.empty()) return text;
  return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
}

// fmt pads by the width on a terminal, and a character is never wider than its bytes.
std::size_t columns_of(const std::string& text) {
  return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size());
}

std::string superscript(std::size_t number) {
  constexpr std::array digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  return (number < 10 ? "" : superscript(number / 10)) + digits[number % 10];
}

TerminalGrid::TerminalGrid(Rect area, Terminal terminal,
                           const std::function<Cell(Position)>& cell_of, std::string_view gap)
    : area_(area),
      cells_(area.rows, area.cols),
      gap_(gap),
      terminal_(terminal),
      label_width_(std::to_string(area.last().col).size()),
      arrows_(2 * area.rows, 2 * area.cols) {
  for (const Position cell : cells_.positions()) {
    cells_[cell] = cell_of({area.row + cell.row, area.col + cell.col});
    label_width_ = std::max(label_width_, columns_of(cells_[cell].label));
  }
}

void TerminalGrid::bracket(std::span<const Position> trail, std::string_view style) {
  for (const Position room : trail) {
    at(room).brackets = "[]";
    at(room).style = style;
  }
}

void TerminalGrid::draw_arrows(std::span<const Position> trail, std::string_view style) {
  bracket(trail, style);
  arrow_style_ = style;
  for (std::size_t i = 1; i < trail.size(); ++i) {
    const Position from = trail[i - 1];
    const Position to = trail[i];
    const Step& step = *step_between(from, to);
    std::string_view& mark = arrows_[{from.row + to.row, from.col + to.col}];
    mark = mark.empty() || mark == arrow_for(step) ? arrow_for(step) : crossing_for(step);
  }
}

std::size_t TerminalGrid::cols_that_fit() const {
  const std::size_t column = label_width_ + 2 + gap_.size();  // With its brackets.
  return (terminal_.width - std::min(terminal_.width, margin())) / column;
}

bool TerminalGrid::is_short() const {
  constexpr std::size_t most_rows = 48;
  return cols_that_fit() != 0 &&
         ((cells_.cols - 1) / cols_that_fit() + 1) * cells_.rows <= most_rows;
}

std::string TerminalGrid::str() const {
  const std::size_t step = std::max<std::size_t>(cols_that_fit(), 1);
  std::string text;
  for (std::size_t first = 0; first < cells_.cols; first += step) {
    if (first != 0) text += '\n';
    text += band(first, std::min(first + step, cells_.cols));
  }
  return text;
}

std::string TerminalGrid::arrow(std::size_t half_row, std::size_t half_col) const {
  const std::string_view mark = arrows_[{half_row, half_col}];
  return mark.empty() ? std::string(gap_) : paint(terminal_, arrow_style_, std::string(mark));
}

std::string TerminalGrid::band(std::size_t first, std::size_t end) const {
  std::string header(margin(), ' ');
  for (std::size_t col = first; col < end; ++col) {
    header += fmt::format(" {:>{}} {}", area_.col + col, label_width_, gap_);
  }
  std::string text = paint(terminal_, style::faint, trim_end(header)) + '\n';
  for (std::size_t row = 0; row < cells_.rows; ++row) {
    std::string rooms =
        paint(terminal_, style::faint, fmt::format("{:>{}} ", area_.row + row, margin() - 1));
    std::string gaps(margin(), ' ');
    for (std::size_t col = first; col < end; ++col) {
      const Cell& cell = cells_[{row, col}];
      const std::string label =
          fmt::format("{}{:>{}}{}", cell.brackets[0], cell.label, label_width_, cell.brackets[1]);
      rooms += paint(terminal_, cell.style, label) + arrow(2 * row, 2 * col + 1);
      gaps += std::string(label_width_, ' ') + arrow(2 * row + 1, 2 * col) + ' ' +
              arrow(2 * row + 1, 2 * col + 1);
    }
    text += trim_end(rooms) + '\n';
    if (!arrow_style_.empty() && row + 1 < cells_.rows) text += trim_end(gaps) + '\n';
  }
  return text;
}

}  // namespace dungeon::explain
