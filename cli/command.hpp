// How a subcommand declares its flags. CLI11 is slow to compile, so only main.cpp includes it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "text/text.hpp"

namespace dungeon::cli {

/// Exit statuses. A batch exits with its highest.
enum Status : int { success = 0, failure = 1, bad_input = 2 };

struct Flag {
  std::string names;  ///< "-o,--output", or a word without dashes for a positional argument.
  std::string value;  ///< What help calls the value. Empty for a switch.
  std::string help;
  std::function<void(const std::string&)> take;  ///< May throw Error.
  bool required = false;
  bool repeatable = false;
  std::string group = "Options";
};

/// A `Flag::take` that stores the text, true for a switch, or a word for a rule.
template <class Text>
auto store(Text& target) {
  return [&target](const std::string& text) { target = text; };
}
inline auto store(bool& target) {
  return [&target](const std::string&) { target = true; };
}
inline auto store(io::RuleWords& words, const io::Rule& rule) {
  return [&words, &rule](const std::string& text) { words.push_back({&rule, text}); };
}

Flag to_flag(const io::Setting& setting, const char* group,
             std::function<void(const std::string&)> take);

using io::parse_integer;

/// A callback that shows the share done of a long job. Empty unless standard error is a terminal.
std::function<void(double)> show_progress(const char* activity);

struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::vector<Flag> flags{};
  /// Set by a command that takes the words after `--` for itself.
  std::function<void(std::vector<std::string>)> take_rest{};
  /// Runs once the flags are taken. It owns whatever they write to, and may throw Error.
  std::function<Status()> run{};
};

Command solve_command();
Command table_command();
Command reach_command();
Command verify_command();
Command explain_command();
Command generate_command();
Command judge_command();
Command related_command();

}  // namespace dungeon::cli
