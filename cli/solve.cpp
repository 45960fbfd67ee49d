#include <iostream>
#include <memory>
#include <string>

#include <dungeon/dungeon.hpp>

#include "game_input.hpp"
#include "text/text.hpp"
#include "write/write.hpp"

namespace dungeon::cli {
namespace {

struct SolveRequest {
  GameInput games;
  bool route = false;
  bool json = false;
};

Status solve_one(const SolveRequest& request, const Job& job) {
  const io::SolveQuestion question{request.route, request.json, job.health, job.index};
  const auto print_result = [&](const std::string& line) {
    std::cout << line << '\n';
    if (job.rules.cap && line == "unreachable") std::cout.flush();  // A long search may follow.
  };
  const io::Printer print{print_result, [&](const std::string& note) { job.note(note); }};
  try {
    return io::report_solution(job.level, job.rules, job.options, question, print) ? success
                                                                                   : failure;
  } catch (const Undecided& undecided) {
    if (!request.json) throw;
    job.note(undecided.what());  // Its line of JSON is out already.
    return bad_input;
  }
}

}  // namespace

Command solve_command() {
  const auto request = std::make_shared<SolveRequest>();
  Command command{
      .name = "solve",
      .summary = "Print the least starting health, one line a grid",
      .examples =
          "  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route\n"
          "  dungeon solve level.csv --moves 4-way --pickups once --json\n"
          "  dungeon solve terrain.npy --decimals 2 --reserve 0 --cap 40\n"
          "  dungeon solve --elevation hills.asc --climb 0.3 --moves 8-way --health 500",
      .flags = {{"--route", "", "Add a route that needs no more", store(request->route)},
                {"--json", "", "Print one JSON object a grid", store(request->json)},
                request->games.health_flag(
                    "Start with H, and print the most health that he can end with")}};
  request->games.add_flags(command);
  command.run = [request] {
    return request->games.for_each(
        [&](const Job& job) { return solve_one(*request, job); },
        [&](std::size_t index, const Error& error) {
          std::cout << (request->json ? io::json_error(error, index) : "error") << '\n';
        });
  };
  return command;
}

}  // namespace dungeon::cli
