#include "grid_output.hpp"

#include <filesystem>
#include <iostream>

#include <dungeon/error.hpp>

#include "command.hpp"
#include "platform/platform.hpp"

namespace dungeon::cli {
namespace {

std::string extension_of(const std::optional<std::string>& file) {
  return std::filesystem::path(file.value_or("")).extension();
}

}  // namespace

bool has_extension(const std::optional<std::string>& file, std::string_view extension) {
  return io::is_any_word(extension_of(file), {extension});
}

io::GridFormat format_of(const std::optional<std::string>& file,
                         std::initializer_list<Extension> extensions, std::string_view other) {
  const std::string given = extension_of(file);
  std::string known;
  for (const auto& [text, format] : extensions) {
    if (given.empty() || has_extension(file, text)) return format;
    known.append(known.empty() ? "" : ", ").append(text);
  }
  if (!other.empty()) known.append(", ").append(other);
  throw Error(ErrorKind::invalid_rules,
              "-o cannot write a " + given + " file: use one of " + known);
}

void write_output(const std::optional<std::string>& file,
                  const std::function<void(std::ostream&)>& write) {
  if (file && *file != "-") return platform::write_file(*file, write);
  write(std::cout);
}

void write_cells(std::ostream& out, io::GridFormat format, const io::CellStream& grid) {
  const auto report = show_progress("writing");
  if (!report || &out == &std::cout) return io::write_grid(out, format, grid);
  io::CellStream watched = grid;
  watched.next = [&, done = std::size_t{0}](std::span<std::int64_t> cells) mutable {
    grid.next(cells);
    done += cells.size();
    report(static_cast<double>(done) / static_cast<double>(grid.rows * grid.cols));
  };
  io::write_grid(out, format, watched);
}

}  // namespace dungeon::cli
