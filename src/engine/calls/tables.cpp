// The calls that give something for every room.
#include <algorithm>
#include <memory>
#include <utility>

#include "engine/calls/engines.hpp"
#include "engine/calls/results.hpp"
#include "engine/sweep/sweep.hpp"
#include "platform/platform.hpp"

namespace dungeon {
namespace {

/// Princesses and stops play no part in where he can get.
Rules without_ends(Rules rules) {
  rules.goals.clear();
  rules.via.clear();
  return rules;
}

class TableMaker {
 public:
  explicit TableMaker(const Game& game) : game_(game) {}

  /// For an engine that gives every room, on one thread.
  RunVisitor visitor() {
    return [this](Position first, std::span<const std::int64_t> figures) {
      std::int64_t* entry = cells() + first.row * game_.grid.cols() + first.col;
      for (const std::int64_t figure : figures) *entry++ = table_entry(figure, game_.rules.reserve);
    };
  }

  /// Allocated when first needed, so that an engine can refuse the game before that.
  std::int64_t* cells() {
    if (!cells_) {
      cells_ = std::make_unique_for_overwrite<std::int64_t[]>(rooms());
      platform::ask_for_huge_pages(cells_.get(), rooms() * sizeof(std::int64_t));
    }
    return cells_.get();
  }

  [[nodiscard]] std::size_t rooms() const { return game_.grid.rows() * game_.grid.cols(); }

  HealthTable table(bool may_have_gaps = true) {
    GridView view(cells(), game_.grid.rows(), game_.grid.cols());
    if (may_have_gaps) view = view.with_wall_value(no_need);
    return detail::Results::table(Grid(view, cells_));
  }

 private:
  const Game& game_;
  std::shared_ptr<std::int64_t[]> cells_;
};

}  // namespace

HealthTable reach(const GridView& grid, std::int64_t health, const Rules& rules,
                  const Options& options) {
  static_cast<void>(Game(grid, rules));  // Checks the goals and stops too.
  const Rules open_ended = without_ends(rules);
  const Game game(grid, open_ended);
  TableMaker maker(game);
  if (health >= rules.reserve) {
    health_engine(open_ended)
        .visit_reach(game, spare_health(game, health), options, maker.visitor());
  } else {
    std::fill_n(maker.cells(), maker.rooms(), no_need);
  }
  return maker.table();
}

HealthTable health_table(const GridView& grid, const Rules& rules, const Options& options) {
  const Game game(grid, rules);
  TableMaker maker(game);
  if (sweep::supported.covers(rules)) {
    return maker.table(sweep::fill_table(game, options, maker.cells()));
  }
  need_engine(rules).visit_needs(game, options, maker.visitor());
  return maker.table();
}

bool may_have_gaps(const HealthTable& table) {
  return may_have_walls(detail::Results::cells(table));
}

void visit_needs(const GridView& grid, const Rules& rules, const Options& options,
                 const NeedVisitor& visit) {
  need_engine(rules).visit_needs(Game(grid, rules), options,
                                 [&](Position first, std::span<std::int64_t> needs) {
                                   const std::int64_t reserve = rules.reserve;
                                   for (std::int64_t& need : needs)
                                     need = table_entry(need, reserve);
                                   visit(first, needs);
                                 });
}

std::vector<bool> rooms_in_range(const GridView& grid, const Rules& rules, const Options& options) {
  Rules ample = without_ends(rules);
  // Without a cap he can start with enough for any step, and has no use for orbs or dead demons.
  if (!rules.cap || *rules.cap - rules.reserve >= max_need) {
    ample = with_lasting_rooms(std::move(ample));
    ample.regen = {0, 1};
    ample.regen_map.clear();
  }
  const Game game(grid, ample);
  std::vector<bool> in_range(grid.rows() * grid.cols());
  health_engine(ample).visit_reach(game, game.cap, options,
                                   [&](Position first, std::span<std::int64_t> healths) {
                                     std::size_t room = first.row * grid.cols() + first.col;
                                     for (const std::int64_t health : healths)
                                       in_range[room++] = health >= 0;
                                   });
  return in_range;
}

}  // namespace dungeon
