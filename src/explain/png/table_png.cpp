// The heat map of a table that is already there.
#include <fmt/format.h>

#include "explain/explain.hpp"
#include "explain/png/sheet.hpp"

namespace dungeon::explain {

std::string table_png(const Floor& floor, std::span<const std::int64_t> values,
                      std::optional<std::int64_t> health) {
  const std::size_t count = values.size() - std::ranges::count(values, no_need);
  Sheet sheet(
      floor,
      health ? "Where the knight can get with " + floor.amount(*health) + " health"
             : "The health needed from each room",
      fmt::format("{}{} of {}x{} rooms {}", floor.title_prefix, count, floor.rows, floor.cols,
                  health ? "are in reach from " + to_string(floor.game.start) : "have a route"));
  Overview overview = sheet.blocks();
  overview.average([&](const NeedVisitor& visit) {
    for (std::size_t row = 0; row < floor.rows; ++row) {
      visit({row, 0}, values.subspan(row * floor.cols, floor.cols));
    }
  });
  sheet.draw_map(overview, health ? "out of reach" : "no route");
  sheet.draw_numbers(overview);
  sheet.draw_characters();
  sheet.draw_ends(!health);
  sheet.add_scale(
      overview.scale_title(health ? "Most health on leaving" : "Health needed on entering"),
      overview.values);
  return std::move(sheet).finish({});
}

}  // namespace dungeon::explain
