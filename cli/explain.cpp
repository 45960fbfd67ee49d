#include <algorithm>
#include <charconv>
#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/explain.hpp"
#include "game_input.hpp"
#include "grid_output.hpp"
#include "platform/platform.hpp"
#include "printed_route.hpp"
#include "write/write.hpp"

namespace dungeon::cli {
namespace {

struct ExplainRequest {
  GameInput games;
  std::optional<std::string> file;
  std::optional<std::string> title;
  std::optional<std::string> along;
  std::optional<PrintedRoute> route;  ///< What `along` holds.
};

struct Form {
  std::string (*draw)(const explain::Story&);
  std::optional<explain::SizeLimit> limit;
};

Form form_of(const std::string& file) {
  if (has_extension(file, ".svg")) return {explain::svg, explain::svg_limit};
  if (has_extension(file, ".html")) return {explain::html, explain::html_limit};
  if (has_extension(file, ".png")) return {explain::png, std::nullopt};
  throw Error(ErrorKind::invalid_input,
              "-o " + file + ": the name must end in .svg, .png or .html");
}

explain::Terminal standard_output() {
  constexpr std::size_t narrowest = 20;
  explain::Terminal terminal;
  terminal.colour = platform::is_terminal(platform::Stream::output) &&
                    platform::environment("NO_COLOR").empty() &&
                    platform::environment("TERM") != "dumb";
  const std::string_view columns = platform::environment("COLUMNS");
  std::size_t width = 0;
  std::from_chars(columns.data(), columns.data() + columns.size(), width);
  if (width == 0) width = platform::terminal_width();
  if (width > 0) terminal.width = std::max(width, narrowest);
  return terminal;
}

PrintedRoute only_route(const std::string& along) {
  const std::vector<PrintedRoute> routes = read_routes(along);
  if (routes.size() == 1 && !routes[0].route.rooms.empty()) return routes[0];
  throw Error(ErrorKind::invalid_input, routes.size() == 1
                                            ? "--along holds no route to follow"
                                            : "--along holds several routes: give one");
}

explain::Story story_of(const ExplainRequest& request, const Job& job) {
  const Route along =
      request.route ? request.route->from(job.rules.start.value_or(Position{})) : Route{};
  try {
    return explain::Story({job.level, job.rules, request.title.value_or(job.title())},
                          {.options = job.options, .along = request.route ? &along : nullptr});
  } catch (const Undecided& undecided) {
    throw io::with_bounds(undecided, job.level.decimals());
  }
}

Status print_stories(ExplainRequest& request) {
  const auto print = [&](const Job& job) {
    const explain::Story story = story_of(request, job);
    const std::string text = explain::text(story, standard_output());
    platform::unfiltered_output() << (job.index > 0 ? "\n" : "") << text;
    return story.need ? success : failure;
  };
  return request.games.for_each(print, error_block(std::cout));
}

Status write_picture(ExplainRequest& request) {
  const Form form = form_of(*request.file);
  return request.games.for_one([&](const Job& job) {
    if (form.limit) form.limit->check(job.level.grid());
    const explain::Story story = story_of(request, job);
    platform::write_file(*request.file, [&](std::ostream& out) { out << form.draw(story); });
    if (story.need) return success;
    std::cerr << story.headline << "; the picture shows how far the knight can get.\n";
    return failure;
  });
}

}  // namespace

Command explain_command() {
  const auto request = std::make_shared<ExplainRequest>();
  Command command{
      .name = "explain",
      .summary = "Show why the answer is right: as text, a figure, a heat map or a page",
      .examples =
          "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'\n"
          "  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --along DDRR\n"
          "  dungeon explain level.csv --moves 4-way -o level.html\n"
          "  dungeon explain --elevation hill.asc --climb 0.3 --moves 8-way -o hill.png",
      .flags = {{"-o,--output", "FILE",
                 "A .svg figure, a .png heat map or a .html page (default: print text)",
                 store(request->file)},
                {"--title", "TEXT", "What to call the grid (default: its file's name)",
                 store(request->title)},
                {"--along", "MOVES|@FILE",
                 "A route of your own, such as DDRR, to set against the best",
                 store(request->along)}},
      .run = [request] {
        if (request->along) request->route = only_route(*request->along);
        return request->file.value_or("-") == "-" ? print_stories(*request)
                                                  : write_picture(*request);
      }};
  request->games.add_flags(command);
  return command;
}

}  // namespace dungeon::cli
