#include "explain/story/relief.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "text/value_words.hpp"

namespace dungeon::explain {

Point room_size(const Game& game) {
  const CellSize size = game.rules.cell_size.value_or(CellSize{});
  return {io::to_double(size.dx), io::to_double(size.dy)};
}

Relief::Relief(const Floor& floor, const Overview& blocks) : spots_(blocks.rows, blocks.cols) {
  for (const Position block : blocks.positions()) {
    const double height = floor.height(blocks.middle_of(block)).value_or(std::nan(""));
    spots_[block].height = height;
    lowest = std::fmin(lowest, height);
    highest = std::fmax(highest, height);
  }
  if (lowest > highest) lowest = highest = 0;
  const Point room = room_size(floor.game);
  add_light({room.x * static_cast<double>(floor.cols) / static_cast<double>(blocks.cols),
             room.y * static_cast<double>(floor.rows) / static_cast<double>(blocks.rows)});
}

// Slopes are measured against the grid's typical one, so that plains and mountains both show.
void Relief::add_light(Point block_size) {
  const auto is_known = [&](Position at) {
    return at.row < spots_.rows && at.col < spots_.cols && !std::isnan(spots_[at].height);
  };
  const auto rise = [&](Position here, Position before, Position after) {
    if (is_known(before) && is_known(after))
      return (spots_[after].height - spots_[before].height) / 2;
    return spots_[is_known(after) ? after : here].height -
           spots_[is_known(before) ? before : here].height;
  };
  double squares = 0;
  double count = 0;
  for (const Position here : spots_.positions()) {
    if (!is_known(here)) continue;
    const auto [row, col] = here;
    const double east = rise(here, {row, col - 1}, {row, col + 1}) / block_size.x;
    const double south = rise(here, {row - 1, col}, {row + 1, col}) / block_size.y;
    spots_[here].light = (east + south) / std::numbers::sqrt2;
    squares += east * east + south * south;
    ++count;
  }
  if (squares == 0) return;
  const double typical = std::sqrt(squares / count);
  for (Spot& spot : spots_.cells) spot.light /= std::hypot(spot.light, 1.5 * typical);
}

Relief::Spot Relief::at(Point place) const {
  const double x = std::clamp(place.x, 0.0, static_cast<double>(spots_.cols - 1));
  const double y = std::clamp(place.y, 0.0, static_cast<double>(spots_.rows - 1));
  Spot sum;
  double weights = 0;
  for (const double row : {std::floor(y), std::floor(y) + 1}) {
    for (const double col : {std::floor(x), std::floor(x) + 1}) {
      const double weight = (1 - std::abs(row - y)) * (1 - std::abs(col - x));
      if (weight == 0) continue;
      const Spot& spot = spots_[{static_cast<std::size_t>(row), static_cast<std::size_t>(col)}];
      if (std::isnan(spot.height)) continue;
      sum = {sum.height + weight * spot.height, sum.light + weight * spot.light};
      weights += weight;
    }
  }
  return weights == 0 ? Spot{lowest} : Spot{sum.height / weights, sum.light / weights};
}

Colour Relief::tint(double height) const {
  constexpr std::array<Colour, 4> land{0xb4cda6, 0xdfe2b6, 0xdcc6a0, 0xf2eee8};
  return ramp(land, highest == lowest ? 0 : (height - lowest) / (highest - lowest));
}

Colour lit(Colour colour, double light) {
  return light > 0 ? mix(colour, palette::paper, 0.45 * light)
                   : mix(colour, palette::ink, -0.5 * light);
}

}  // namespace dungeon::explain
