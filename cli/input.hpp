// INPUT, and the flags that say how to read it.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include <dungeon/io.hpp>

#include "command.hpp"
#include "read/read.hpp"

namespace dungeon::cli {

/// Notes on what was skipped or assumed go to standard error.
class Input {
 public:
  using Visit = std::function<Status(std::size_t index, const Level&)>;
  using OnError = std::function<void(std::size_t index, const Error&)>;

  /// `word` is a file, a grid typed in place, or "-".
  explicit Input(std::optional<std::string> word);
  Input() : Input(std::nullopt) {}

  /// Adds INPUT, the flags for reading it and --keep-going. Must outlive the command.
  void add_flags(Command& command);

  /// Makes `level` the only grid, as if `word` had been given and held it.
  void stand_in(const std::string& word, Level level);

  /// INPUT as it was given, if it was.
  [[nodiscard]] const std::optional<std::string>& given() const { return word_; }

  /// What messages and titles call the input.
  [[nodiscard]] std::string name() const;

  /// What the value of a flag names: a file, a grid typed in place, or standard input.
  [[nodiscard]] io::Source open(const std::string& word) const;

  /// Runs `visit` on each grid in order, and returns the highest status. If a grid cannot be read,
  /// or `visit` throws Error, the run ends with an Error that names the place. With --keep-going,
  /// that goes to standard error, `on_error` prints the grid's line of output, and the rest go on.
  /// An Error of kind `io` or `cancelled` always ends the run.
  Status for_each(const Visit& visit, const OnError& on_error) const;

  /// The same for output that holds one grid. Throws Error if there are several.
  Status for_one(const Visit& visit);

  ReadOptions options;  ///< As the flags set them.

 private:
  std::optional<std::string> word_;
  std::optional<Level> only_;
  bool keep_going_ = false;
};

}  // namespace dungeon::cli
