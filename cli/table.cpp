#include <algorithm>
#include <memory>
#include <optional>
#include <ostream>
#include <span>
#include <string>

#include <dungeon/dungeon.hpp>

#include "engine/engine.hpp"
#include "explain/explain.hpp"
#include "game_input.hpp"
#include "grid_output.hpp"

namespace dungeon::cli {
namespace {

struct TableRequest {
  GameInput games;
  std::optional<std::string> file;

  Flag file_flag() {
    return {"-o,--output", "FILE", "A .csv, .npy, .asc or .png file (default: print CSV)",
            store(file)};
  }
};

using Tabulate = HealthTable (*)(const Job&);

Raster placement(const Job& job) {
  const auto [dy, dx] = job.rules.cell_size.value_or(CellSize{});
  return job.raster.value_or(Raster{.dy = dy, .dx = dx});
}

Status write_table(std::ostream& out, io::GridFormat format, const Job& job,
                   const HealthTable& table) {
  std::span<const std::int64_t> rest = table.values();
  const auto next = [&](std::span<std::int64_t> cells) {
    std::ranges::copy(rest.first(cells.size()), cells.begin());
    rest = rest.subspan(cells.size());
  };
  if (job.index > 0) out << '\n';
  write_cells(out, format,
              {.rows = table.rows(),
               .cols = table.cols(),
               .next = next,
               .decimals = job.level.decimals(),
               .blank = no_need,
               .raster = placement(job)});
  return success;
}

Status draw_table(TableRequest& request, Tabulate tabulate) {
  return request.games.for_one([&](const Job& job) {
    const HealthTable table = tabulate(job);
    const std::string picture =
        explain::table_png({job.level, job.rules, job.title()}, table.values(), job.health);
    write_output(request.file, [&](std::ostream& out) { out << picture; });
    return success;
  });
}

Status write_tables(TableRequest& request, Tabulate tabulate) {
  if (has_extension(request.file, ".png")) return draw_table(request, tabulate);
  using enum io::GridFormat;
  const io::GridFormat format =
      format_of(request.file, {{".csv", csv}, {".npy", npy}, {".asc", asc}}, ".png");
  Status status = success;
  write_output(request.file, [&](std::ostream& out) {
    const auto write = [&](const Job& job) { return write_table(out, format, job, tabulate(job)); };
    status = format == csv ? request.games.for_each(write, error_block(out))
                           : request.games.for_one(write);
  });
  return status;
}

HealthTable needs_of(const Job& job) {
  return health_table(job.level.grid(), job.rules, job.options);
}

HealthTable reach_of(const Job& job) {
  return reach(job.level.grid(), *job.health, job.rules, job.options);
}

}  // namespace

Command table_command() {
  const auto request = std::make_shared<TableRequest>();
  Command command{
      .name = "table",
      .summary = "Give the need of each room as the start, with X where there is no route",
      .examples =
          "  dungeon table '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
          "  dungeon table terrain.npy --moves 8-way --goal 40,75 -o needs.npy",
      .flags = {request->file_flag()},
      .run = [request] { return write_tables(*request, needs_of); }};
  request->games.add_flags(command);
  return command;
}

Command reach_command() {
  const auto request = std::make_shared<TableRequest>();
  Command command{
      .name = "reach",
      .summary = "Give the most health with which he can leave each room, with X where he cannot",
      .examples =
          "  dungeon reach '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --health 7\n"
          "  dungeon reach --elevation hills.asc --climb 0.3 --moves 8-way --health 500 -o "
          "range.png",
      .flags = {request->games.health_flag("The starting health", true), request->file_flag()},
      .run = [request] {
        request->games.ignore_goals();
        return write_tables(*request, reach_of);
      }};
  request->games.add_flags(command);
  return command;
}

}  // namespace dungeon::cli
