// What one line of a table looks like, judged from its start.
#pragma once

#include <cstddef>
#include <string_view>

#include <dungeon/io.hpp>

namespace dungeon::io {

struct TableLine {
  std::string_view text;
  char separator = ' ';
  std::size_t margin = 0;  ///< Empty fields before the first that is not.
  std::size_t numbers = 0;
  std::size_t walls = 0;
  std::size_t typos = 0;
  std::size_t words = 0;
  bool labelled = false;  ///< Whether the first field after the margin is a word.

  [[nodiscard]] std::size_t filled() const { return numbers + walls + typos + words; }

  /// Nothing but rooms, after a label or not.
  [[nodiscard]] bool is_row() const {
    return numbers + walls > 0 && typos == 0 && words == (labelled ? 1 : 0);
  }
};

TableLine examine(std::string_view line, char separator, const ReadOptions& options);

/// With the separator that reads the line best.
TableLine examine(std::string_view line, const ReadOptions& options);

/// Takes a line, or several if a quoted field holds line breaks.
std::string_view take_record(std::string_view& rest);

/// Only spaces and separators, or a Markdown fence.
bool is_blank(std::string_view line, const ReadOptions& options);

/// A line drawn across the table, such as "|---|:-:|" or "+===+".
bool is_rule(std::string_view line);

inline bool is_decoration(std::string_view line, const ReadOptions& options) {
  return is_blank(line, options) || is_rule(line);
}

/// Starts with #, // or %. The # may yet prove to be a wall.
bool starts_comment(std::string_view line);

/// As "3*4 matrix" and "A grid of 3 by 4" do.
bool mentions_size(std::string_view line);

/// Such as "Level 2", "Output: 7" or "A =".
bool is_caption(std::string_view line);

}  // namespace dungeon::io
