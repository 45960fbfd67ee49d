// The -o flag of the commands that write grids.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>

#include "write/write.hpp"

namespace dungeon::cli {

/// Whether the file's name ends in `extension`, in any case of letters.
bool has_extension(const std::optional<std::string>& file, std::string_view extension);

using Extension = std::pair<const char*, io::GridFormat>;

/// The format that the file's extension names, or the first if there is none. Throws Error for an
/// extension that is not listed, and names `other` too, which the caller has looked for.
io::GridFormat format_of(const std::optional<std::string>& file,
                         std::initializer_list<Extension> extensions, std::string_view other = "");

/// Writes the file whole or not at all. With no file, or "-", writes to standard output.
void write_output(const std::optional<std::string>& file,
                  const std::function<void(std::ostream&)>& write);

/// Prints what stands for a bad grid, where the output for each takes several lines.
inline auto error_block(std::ostream& out) {
  return [&out](std::size_t index, const Error&) { out << (index > 0 ? "\nerror\n" : "error\n"); };
}

/// `io::write_grid`, with progress on a terminal if `out` is a file.
void write_cells(std::ostream& out, io::GridFormat format, const io::CellStream& grid);

}  // namespace dungeon::cli
