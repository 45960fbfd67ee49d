#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "judge/diagnosis.hpp"
#include "judge/problems/parts.hpp"
#include "model/game.hpp"
#include "text/text.hpp"

namespace dungeon::judge {

std::span<const Problem* const> problems() {
  static const std::array all{&dungeon_problem(), &min_path_sum_problem(),
                              &maximal_square_problem(), &maximal_rectangle_problem()};
  return all;
}

const Problem& find_problem(std::string_view name, std::span<const Problem* const> choices) {
  std::vector<std::string_view> names;
  for (const Problem* problem : choices) {
    if (problem->name == name) return *problem;
    names.push_back(problem->name);
  }
  throw Error(ErrorKind::invalid_input,
              fmt::format("no problem is called '{}': choose {}", name, io::list_choices(names)));
}

RoomValues::RoomValues(const Case& grid, const Rules& rules)
    : Matrix(grid.rows, grid.cols), diagonal(rules.moves == Moves::diagonal) {
  const Game game(grid.view(), rules);
  for (std::size_t row = 0; row < rows; ++row) game.load({row, 0}, cols, &cells[row * cols]);
}

std::int64_t Problem::answer(const Case& grid, const Rules& rules) const {
  return solve(grid.view(), rules).answer;
}

std::string Problem::drawing(const Case& grid, const Rules& rules) const {
  return draw(grid.view(), solve(grid.view(), rules));
}

std::int32_t Problem::worst_cell(const Limits& bounds) const { return bounds.cells.high; }

Cases Problem::traps(CaseMaker& maker, const Rules& rules) const {
  const Method right = [&](const RoomValues& rooms) { return solve(rooms.view(), rules).answer; };
  Cases cases;
  for (const WrongMethod& method : wrong_methods({})) {
    append(cases, cases_that_part(right, method.answer, rules, maker, {4, 5}, ranges[1], 200));
  }
  return cases;
}

std::vector<Group> Problem::suite(CaseMaker& maker, const Rules& rules) const {
  const auto [rows, cols] = maker.limits.largest;
  const auto [low, high] = maker.limits.cells;
  Cases tiny;
  for (const Shape shape : {Shape{1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
    append(tiny, every_case(shape, {low, low + 1}));
  }
  append(tiny, maker.random(shapes_between(1, 6), ranges, 4));
  Cases extremes;
  for (const Shape shape : {Shape{1, 1}, {2, 2}, {5, 7}, {7, 5}, {1, cols}, {rows, 1}}) {
    append(extremes, {maker.filled(shape, low), maker.filled(shape, high)});
  }
  return {{"tiny", tiny},
          {"traps", traps(maker, rules)},
          {"lines", maker.random({{1, 9}, {9, 1}, {1, cols}, {rows, 1}}, ranges, 2)},
          {"extremes", extremes},
          {"middling", maker.random({{8, 8}, {13, 17}, {24, 19}, {3, cols}, {rows, 3}}, ranges, 2)},
          {"largest-random", {maker.random({rows, cols}, ranges.back())}},
          {"largest-full", {maker.filled({rows, cols}, high)}}};
}

std::int64_t number_at(const GridView& grid, Position cell) {
  if (const std::optional<std::int64_t> number = grid.at(cell)) return *number;
  throw Error(ErrorKind::invalid_input,
              "cell " + to_string(cell) + " is a wall, and this problem has none");
}

bool is_one(const GridView& grid, Position cell) {
  const std::int64_t number = number_at(grid, cell);
  if (number == 0 || number == 1) return number == 1;
  throw Error(ErrorKind::invalid_input,
              fmt::format("cell {},{} is {}, but this problem takes only 0 and 1", cell.row,
                          cell.col, number));
}

std::vector<std::string> answers_onward(const Problem& problem, const Case& grid,
                                        const Rules& rules) {
  std::vector<std::string> answers;
  const auto add = [&](Position room, const char* where) {
    if (room.row == grid.rows || room.col == grid.cols) return;
    answers.push_back(fmt::format("{} {}", problem.answer(grid.from(room), rules), where));
  };
  add({1, 0}, "below");
  add({0, 1}, "to the right");
  if (rules.moves == Moves::diagonal) add({1, 1}, "diagonally");
  return answers;
}

std::string largest_area_arithmetic(const Problem& problem, const Case& grid, std::size_t area) {
  std::vector<std::string> terms = answers_onward(problem, grid, {});
  terms.push_back(fmt::format("{} with its top left corner here", area));
  return terms.size() == 1 ? terms[0] : fmt::format("max({})", fmt::join(terms, ", "));
}

Cases cases_that_part(const Method& right, const Method& wrong, const Rules& rules,
                      CaseMaker& maker, Shape shape, Range range, int draws) {
  Cases cases;
  while (draws-- > 0 && cases.size() < 8) {
    const Case grid = maker.random(shape, range);
    const RoomValues rooms(grid, rules);
    if (wrong(rooms) != right(rooms)) cases.push_back(grid);
  }
  return cases;
}

}  // namespace dungeon::judge
