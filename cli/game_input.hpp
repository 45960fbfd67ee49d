// The input and the rules of the commands that play a game.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "input.hpp"

namespace dungeon::cli {

/// One grid of the input, ready for the engine.
struct Job {
  std::size_t index;  ///< Counted from 0 in the input.
  std::string name;   ///< The file's name, for titles and messages.
  const Level& level;
  const Rules& rules;
  const Options& options;              ///< With --threads, and progress on a terminal.
  std::optional<std::int64_t> health;  ///< From --health, scaled as the cells are.
  std::optional<Raster> raster;        ///< Where it lies on a map.

  /// The name, if it is a file's.
  [[nodiscard]] std::string title() const;
  /// Writes to standard error, naming the grid.
  void note(const std::string& text) const;
};

class GameInput {
 public:
  using Play = std::function<Status(const Job&)>;

  /// Adds INPUT, the flags for reading it, the rules and the options. Must outlive the command.
  void add_flags(Command& command);

  /// The --health of a command that takes one.
  [[nodiscard]] Flag health_flag(std::string help, bool required = false);
  [[nodiscard]] bool has_health() const { return health_.has_value(); }

  /// For a question in which princesses play no part.
  void ignore_goals() { ignores_goals_ = true; }

  /// As those of Input.
  Status for_each(const Play& play, const Input::OnError& on_error) {
    return input_.for_each(prepare(play), on_error);
  }
  Status for_one(const Play& play) { return input_.for_one(prepare(play)); }

 private:
  /// Checks the flags, so that a mistake in them shows before any grid is read.
  Input::Visit prepare(const Play& play);
  void read_rule_grids();
  void tell_notes(const Job& job);

  Input input_;
  io::RuleWords words_;
  std::optional<std::string> health_;
  std::vector<std::string> last_notes_;  ///< A batch need not repeat them.
  bool ignores_goals_ = false;
  Options options_;
};

}  // namespace dungeon::cli
