#include <algorithm>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <vector>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <dungeon/dungeon.hpp>

#include "command.hpp"
#include "platform/platform.hpp"
#include "text/text.hpp"

namespace dungeon::cli {
namespace {

constexpr const char* summary =
    "The least health with which a knight crosses a grid of gains and losses alive.";

constexpr const char* examples = R"(Examples:
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route
  dungeon generate --rows 200 --cols 200 | dungeon solve
  dungeon solve --help

Exit status: 0 success; 1 no route, a failed verify or a rejected solution;
2 bad input or usage, or a game that is undecided within --max-states.)";

std::string version_text() {
  std::string text = "dungeon " + std::string(version()) +
                     "\nvector target: " + std::string(simd_target()) + "\navailable:";
  for (const std::string_view target : simd_targets()) text.append(" ").append(target);
  return text;
}

void add_flag(CLI::App& app, const Flag& flag) {
  CLI::Option* option = nullptr;
  if (flag.value.empty()) {
    option = app.add_flag_callback(flag.names, [&flag] { flag.take(""); }, flag.help);
    option->disable_flag_override();
  } else {
    const CLI::callback_t take_all = [&flag](const CLI::results_t& texts) {
      std::ranges::for_each(texts, flag.take);
      return true;
    };
    option = app.add_option(flag.names, take_all, flag.help);
    if (flag.names.starts_with('-')) option->type_name(flag.value);
    if (flag.repeatable) option->take_all();
    if (flag.repeatable && !flag.names.starts_with('-')) option->expected(-1);  // One or more.
  }
  option->required(flag.required)->group(flag.group);
}

Status run(std::vector<std::string> words) {
  const std::vector<Command> commands{
      solve_command(),   table_command(),    reach_command(), verify_command(),
      explain_command(), generate_command(), judge_command(), related_command(),
  };

  CLI::App app(summary, "dungeon");
  app.set_version_flag("--version", version_text, "Print the version and the vector target");
  app.require_subcommand(0, 1);
  app.footer(examples);
  for (const Command& command : commands) {
    CLI::App& subcommand = *app.add_subcommand(command.name, command.summary);
    subcommand.footer("Examples:\n" + command.examples);
    for (const Flag& flag : command.flags) add_flag(subcommand, flag);
  }

  const auto command = std::ranges::find(commands, words.empty() ? "" : words[0], &Command::name);
  const auto dashes = std::ranges::find(words, "--");
  if (command != commands.end() && command->take_rest && dashes != words.end()) {
    command->take_rest({dashes + 1, words.end()});
    words.erase(dashes, words.end());
  }
  for (std::string& word : words) {
    if (word.starts_with("-.")) word.insert(1, "0");  // CLI11 would see a flag in -.5
  }
  std::ranges::reverse(words);  // CLI11 takes them from the back.
  try {
    app.parse(words);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? success : bad_input;
  }
  if (command == commands.end()) {
    std::cerr << app.help();
    return bad_input;
  }
  return command->run();
}

/// A file that changes can cause any error, so that is the first thing to tell.
Status run_to_the_end(std::vector<std::string> words) {
  try {
    const Status status = run(std::move(words));
    platform::drain_console();
    return status;
  } catch (const Error&) {
    platform::check_inputs();
    throw;
  }
}

}  // namespace
}  // namespace dungeon::cli

int main(int argc, char** argv) {
  using namespace dungeon;
  platform::handle_signals(cli::bad_input, io::printable);
  platform::take_over_console(io::printable_lines);
  try {
    return cli::run_to_the_end({argv + 1, argv + argc});
  } catch (const std::bad_alloc&) {
    platform::print_last_words("there is not enough memory for this job");
  } catch (const std::exception& error) {
    platform::print_last_words(io::printable_lines(error.what()));
  }
  return cli::bad_input;
}
