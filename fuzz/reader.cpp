// Any bytes give grids or an Error, and a grid that is written out reads back the same.
// The variable DUNGEON_FUZZ names the reader. With "any", the form is told from the content.
#include <cstdint>
#include <sstream>
#include <string_view>

#include "platform/platform.hpp"
#include "read/formats.hpp"
#include "read/read.hpp"
#include "require.hpp"
#include "write/grid_writer.hpp"

namespace dungeon {
namespace {

constexpr std::size_t most_cells_to_copy = 4096;

std::optional<Format> chosen_format() {
  const std::string_view name = platform::environment("DUNGEON_FUZZ");
  for (const io::FormatReader& reader : io::format_readers) {
    if (reader.name == name) return reader.format;
  }
  require(name == "any", "DUNGEON_FUZZ must name a format, or be any");
  return std::nullopt;
}

/// The last byte chooses them, so that a seed file's line end stands for the defaults.
ReadOptions options_for(std::uint8_t last_byte) {
  static const std::optional<Format> format = chosen_format();
  const unsigned bits = last_byte ^ '\n';
  const auto has = [&](unsigned bit) { return (bits >> bit & 1) != 0; };
  ReadOptions options{.format = format, .note = [](const std::string&) {}};
  const bool is_drawn = options.format == Format::map || options.format == Format::digits;
  if (has(0)) options.decimals = has(7) ? 18 : 2;
  if (has(1)) options.header = has(7);
  if (has(2)) options.index_column = has(6);
  if (has(3)) options.blank_rows = has(6) ? BlankRows::skip : BlankRows::split;
  if (has(4)) options.decimal_mark = has(7) ? '.' : ',';
  if (has(5)) options.walls = {"7", is_drawn ? "~" : (has(6) ? "inf" : "-0.5")};
  options.costs = has(0) && has(6);
  if (is_drawn) options.legend = "d=-5:once,!=3,@=start,>=goal,~=wall,é=1";
  if (!is_drawn && !has(5) && has(6) && has(7))
    options.legend = "1=-5:once,2=wall,3=start,4=2:goal";
  return options;
}

void check_copy(const Grid& grid, io::GridFormat format) {
  constexpr std::int64_t blank = INT64_MIN;
  std::size_t index = 0;
  const auto next = [&](std::span<std::int64_t> cells) {
    for (std::int64_t& cell : cells) {
      cell = grid.at({index / grid.cols(), index % grid.cols()}).value_or(blank);
      ++index;
    }
  };
  std::ostringstream text;
  io::write_grid(text, format, {grid.rows(), grid.cols(), next, 0, blank});
  const std::vector<Level> copies = read_text(text.str());
  const Grid& copy = copies.at(0).grid();
  require(copies.size() == 1 && copy.rows() == grid.rows() && copy.cols() == grid.cols(),
          "the copy has another shape");
  for (std::size_t row = 0; row < grid.rows(); ++row) {
    for (std::size_t col = 0; col < grid.cols(); ++col) {
      require(copy.at({row, col}) == grid.at({row, col}), "the copy has another cell");
    }
  }
}

/// Reads every cell. An NPY file is borrowed, so only now may one prove too large.
bool fits_63_bits(const Grid& grid) try {
  for (std::size_t row = 0; row < grid.rows(); ++row) {
    for (std::size_t col = 0; col < grid.cols(); ++col) {
      if (grid.at({row, col}) == INT64_MIN) return false;
    }
  }
  return true;
} catch (const Error& error) {
  require(error.kind() == ErrorKind::overflow, error.what());
  return false;
}

void check(const Level& level) {
  const Grid& grid = level.grid();
  const auto inside = [&](Position at) { return at.row < grid.rows() && at.col < grid.cols(); };
  require(inside(level.start().value_or(Position{})), "the start is outside the grid");
  for (const Position goal : level.goals()) require(inside(goal), "a goal is outside the grid");
  for (const Position room : level.once())
    require(inside(room), "a one-time room is outside the grid");
  require(level.characters().size() == (level.format() == Format::map ? grid.rows() : 0),
          "a map lacks a row of characters");
  if (grid.rows() * grid.cols() > most_cells_to_copy || !fits_63_bits(grid)) return;
  check_copy(grid, io::GridFormat::json);
}

void read_all(std::string_view bytes, const ReadOptions& options) {
  std::vector<Level> levels;
  std::size_t errors = 0;
  const auto on_error = [&](const Error& error) {
    require(std::string_view(error.what()).starts_with("input: "), "an error names no file");
    ++errors;
  };
  try {
    io::read_each(
        {"input", bytes}, options, [&](Level level) { levels.push_back(std::move(level)); },
        on_error);
  } catch (const Error& error) {
    on_error(error);
  }
  require(errors > 0 || !levels.empty(), "there is neither a grid nor an error");
  for (const Level& level : levels) check(level);
}

}  // namespace
}  // namespace dungeon

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  dungeon::read_all({reinterpret_cast<const char*>(data), size - 1},
                    dungeon::options_for(data[size - 1]));
  return 0;
}
