// The calls that give something for every room.
#include <atomic>
#include <cassert>
#include <memory>
#include <mutex>
#include <utility>

#include "engine/calls/engines.hpp"
#include "engine/calls/results.hpp"
#include "engine/sweep/sweep.hpp"
#include "platform/platform.hpp"
#include "platform/vectors.hpp"

namespace dungeon {
namespace {

/// Of a need, which may be `dead`, or a health, which may be -1.
std::int64_t table_entry(std::int64_t figure, std::int64_t reserve) {
  static_assert(no_need == -1);
  // All ones or none. With a branch, compilers would not vectorise its callers.
  const std::int64_t none = -static_cast<std::int64_t>((figure < 0) | (figure >= dead));
  return ((figure & ~none) + reserve) | none;
}

/// Princesses and stops play no part in where he can get.
Rules without_ends(Rules rules) {
  rules.goals.clear();
  rules.via.clear();
  return rules;
}

/// Gathers an engine's runs into a table. Each room must come once, so none is cleared first.
class TableMaker {
 public:
  explicit TableMaker(const Game& game) : game_(game) {}

  RunVisitor visitor() {
    return [this](Position first, std::span<const std::int64_t> figures) {
      std::int64_t* run = cells() + first.row * game_.grid.cols() + first.col;
      const std::int64_t signs = platform::run_vectorised([=, reserve = game_.rules.reserve] {
        std::int64_t bits = 0;
        for (std::size_t i = 0; i < figures.size(); ++i) {
          const std::int64_t entry = table_entry(figures[i], reserve);
          run[i] = entry;
          bits |= entry;
        }
        return bits;
      });
      if (signs < 0) has_gaps_ = true;
      filled_ += figures.size();
    };
  }

  HealthTable table() {
    assert(filled_ == game_.grid.rows() * game_.grid.cols());
    GridView view(cells(), game_.grid.rows(), game_.grid.cols());
    if (has_gaps_) view = view.with_wall_value(no_need);
    return detail::Results::table(Grid(view, cells_));
  }

 private:
  /// Allocated at the first run, so that an engine can refuse the game before that.
  std::int64_t* cells() {
    std::call_once(allocated_, [&] {
      const std::size_t rooms = game_.grid.rows() * game_.grid.cols();
      cells_ = std::make_unique_for_overwrite<std::int64_t[]>(rooms);
      platform::ask_for_huge_pages(cells_.get(), rooms * sizeof(std::int64_t));
    });
    return cells_.get();
  }

  const Game& game_;
  std::atomic<bool> has_gaps_ = false;
  std::atomic<std::size_t> filled_ = 0;
  std::once_flag allocated_;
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
    sweep::visit_outside(game, {}, maker.visitor());
  }
  return maker.table();
}

HealthTable health_table(const GridView& grid, const Rules& rules, const Options& options) {
  const Game game(grid, rules);
  TableMaker maker(game);
  need_engine(rules).visit_needs(game, options, maker.visitor());
  return maker.table();
}

bool has_gaps(const HealthTable& table) { return may_have_walls(detail::Results::cells(table)); }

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
