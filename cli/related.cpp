#include "judge/judge.hpp"

#include <iostream>
#include <memory>
#include <string>

#include <fmt/format.h>

#include "input.hpp"
#include "text/text.hpp"
#include "write/write.hpp"

namespace dungeon::cli {
namespace {

/// The answer's route or rectangle in words, and then on the grid.
std::string proof_text(const Level& level, const judge::Finding& found) {
  const auto [row, col, rows, cols] = found.rectangle;
  std::string words = io::format_route({found.route});
  if (found.route.empty()) {
    words = rows == 0 ? "there is no 1" : fmt::format("{} x {} from {},{}", rows, cols, row, col);
  }
  const std::string drawing = judge::draw(level.grid(), found, level.decimals());
  return words + (drawing.empty() ? "\n" : "\n\n") + drawing;
}

struct RelatedRequest {
  std::string problem;
  Input input;
  bool route = false;
  bool json = false;
};

Status answer_all(const RelatedRequest& request) {
  const judge::Problem& problem =
      judge::find_problem(request.problem, judge::problems().subspan(1));
  const auto answer = [&](std::size_t index, const Level& level) {
    const judge::Finding found = problem.solve(level.grid(), {});
    // An area is not in the cells' units.
    const std::string amount =
        io::format_amount(found.answer, found.route.empty() ? 0 : level.decimals());
    if (request.json) {
      io::JsonObject json;
      judge::add_proof(json.count("index", index).json("answer", amount), found);
      std::cout << json.str() << '\n';
    } else {
      std::cout << amount << '\n' << (request.route ? proof_text(level, found) : "");
    }
    return success;
  };
  return request.input.for_each(answer, [&](std::size_t index, const Error& error) {
    std::cout << (request.json ? io::json_error(error, index) : "error") << '\n';
  });
}

}  // namespace

Command related_command() {
  const auto request = std::make_shared<RelatedRequest>();
  Command command{
      .name = "related",
      .summary = "Solve one of the three problems that are studied beside this one",
      .examples =
          "  dungeon related min-path-sum 'grid = [[1,3,1],[1,5,1],[4,2,1]]' --route\n"
          "  dungeon related maximal-square 'matrix = [[\"0\",\"1\"],[\"1\",\"0\"]]' --json",
      .flags = {{.names = "PROBLEM",
                 .value = "PROBLEM",
                 .help =
                     "min-path-sum (LeetCode 64), maximal-square (221) or maximal-rectangle (85)",
                 .take = store(request->problem),
                 .required = true},
                {"--route", "", "Print the route or the rectangle too, and draw it on the grid",
                 store(request->route)},
                {"--json", "", "Print one JSON object a grid, with the route or the rectangle",
                 store(request->json)}},
      .run = [request] { return answer_all(*request); }};
  request->input.add_flags(command);
  return command;
}

}  // namespace dungeon::cli
