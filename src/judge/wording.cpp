#include "judge/wording.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "text/text.hpp"
#include "write/json.hpp"

namespace dungeon::judge {

std::vector<std::string> safe_lines(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    std::string line(io::take_line(text));
    std::ranges::replace(line, '\t', ' ');
    line.erase(line.find_last_not_of(' ') + 1);
    if (line.size() > width) {
      line.resize(width + 1);
      line.resize(line.size() - io::last_char(line).size());
      line += "...";
    }
    lines.push_back(io::printable(line));
  }
  return lines;
}

std::string screenful(std::string_view text) {
  constexpr std::size_t height = 20;
  std::vector<std::string> lines = safe_lines(text, 100);
  if (lines.empty()) return "";
  if (lines.size() > height) {
    lines.resize(height);
    lines.emplace_back("... and more");
  }
  return fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string grid_json(const Case& grid, bool quoted) {
  std::vector<std::string> rows;
  for (std::size_t row = 0; row < grid.rows; ++row) {
    const std::span cells(&grid.cells[row * grid.cols], grid.cols);
    rows.push_back(
        fmt::format("[{0}{1}{0}]", quoted ? "\"" : "", fmt::join(cells, quoted ? "\",\"" : ",")));
  }
  return fmt::format("[{}]", fmt::join(rows, ","));
}

std::string proof_json(const Finding& finding) {
  const auto [rows, cols] = finding.rectangle;
  if (rows != 0) {
    return fmt::format(R"("rectangle":{{"row":{},"col":{},"rows":{},"cols":{}}})",
                       finding.corner.row, finding.corner.col, rows, cols);
  }
  if (finding.route.empty()) return R"("rectangle":null)";
  return R"("route":)" + io::json_array(finding.route, [](Position room) {
           return fmt::format("[{},{}]", room.row, room.col);
         });
}

}  // namespace dungeon::judge
