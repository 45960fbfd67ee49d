#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "judge/diagnosis.hpp"
#include "text/text.hpp"

namespace dungeon::judge {
namespace {

Mistakes named_mistakes(const std::vector<std::string_view>& names, const Problem& problem) {
  Mistakes known = problem.mistakes;
  known.insert(known.end(), {&assumes_square, &no_return, &exponential_recursion});
  std::vector<std::string_view> choices;
  for (const Mistake* mistake : known) choices.push_back(mistake->name);
  Mistakes found;
  for (const auto name : names) found.push_back(known[io::parse_choice(name, choices, "--trap")]);
  return found;
}

/// What a solution sees that takes the shorter side for both.
Case top_left_square(const Case& grid) {
  const std::size_t side = std::min(grid.rows, grid.cols);
  return grid.part({}, {side, side});
}

/// How good a trap is: first the mistakes that it catches at all, then the ways to write them.
struct Catch {
  std::size_t mistakes = 0;
  bool harmful = false;  ///< Its answer is above the least, which a stub might return.
  std::size_t methods = 0;

  friend auto operator<=>(const Catch&, const Catch&) = default;
};

}  // namespace

Case trap(const std::vector<std::string_view>& mistakes, const Task& task,
          std::optional<Shape> shape, std::optional<Range> cells) {
  const Mistakes sought = named_mistakes(mistakes, *task.problem);
  const Mistake& hardest = **std::ranges::max_element(
      sought, {}, [](const Mistake* m) { return m->trap_shape.rows * m->trap_shape.cols; });
  Limits limits = task.limits;
  if (shape) limits.largest = *shape;
  if (cells) limits.cells = *cells;
  const std::int32_t worst = task.problem->worst_cell(limits);
  const Range usual = hardest.trap_is_deep
                          ? Range{worst, worst - worst / 20}
                          : Range{std::max(limits.cells.low, -9), task.problem->characters ? 3 : 9};

  std::vector<WrongMethod> methods = task.problem->wrong_methods({});
  std::erase_if(methods, [&](auto& m) { return std::ranges::count(sought, m.mistakes[0]) == 0; });
  const std::int64_t least = task.answer(Case({1, 1}));
  const auto rate = [&](const Case& grid) {
    const std::int64_t right = task.answer(grid);
    const RoomValues rooms(grid, task.rules);
    Catch rating{.harmful = right > least};
    for (const Mistake* mistake : sought) {
      const std::size_t before = rating.methods;
      for (const WrongMethod& method : methods) {
        if (method.mistakes[0] == mistake && method.answer(rooms) != right) ++rating.methods;
      }
      const bool by_shape = mistake == &assumes_square
                                ? task.answer(top_left_square(grid)) != right
                                : mistake == &no_return || mistake == &exponential_recursion;
      if (by_shape || rating.methods > before) ++rating.mistakes;
    }
    return rating;
  };

  // Hill climbing: draw a few cells again, and keep the change unless it catches less.
  CaseMaker maker(limits, task.seed);
  SeededRandom random(~task.seed);
  const auto draw_grid = [&] {
    return maker.random(shape.value_or(hardest.trap_shape), cells.value_or(usual));
  };
  Case best = draw_grid();
  Catch caught = rate(best);
  const Catch perfect{sought.size(), true, methods.size()};
  const auto last_index = std::ssize(best.cells) - 1;
  for (auto steps = 60'000 / (last_index + 1); steps > 0 && caught < perfect; --steps) {
    const Case source = draw_grid();
    Case changed = best;
    for (auto count = random.between(1, 1 + last_index / 2); count > 0; --count) {
      const auto i = static_cast<std::size_t>(random.between(0, last_index));
      changed.cells[i] = source.cells[i];
    }
    if (const Catch rating = rate(changed); rating >= caught) {
      best = std::move(changed);
      caught = rating;
    }
  }
  if (caught.mistakes < sought.size()) {
    throw Error(ErrorKind::invalid_rules,
                fmt::format("found no {} x {} grid of these values on which {} fails", best.rows,
                            best.cols, fmt::join(mistakes, " and ")));
  }
  return best;
}

}  // namespace dungeon::judge
