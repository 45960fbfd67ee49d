#include "judge/wording.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "text/text.hpp"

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

std::string joined(std::span<const std::string> lines) {
  return lines.empty() ? "" : fmt::format("{}\n", fmt::join(lines, "\n"));
}

std::string screenful(std::string_view text) {
  constexpr std::size_t height = 20;
  std::vector<std::string> lines = safe_lines(text, 100);
  if (lines.size() > height) {
    lines.resize(height);
    lines.emplace_back("... and more");
  }
  return joined(lines);
}

std::string folded(std::string_view text, std::string_view dropped) {
  std::string kept;
  for (const char c : text) {
    if (!io::is_one_of(c, dropped)) kept += io::lower(c);
  }
  return kept;
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
  return std::ranges::any_of(phrases, [=](auto phrase) { return io::contains(text, phrase); });
}

}  // namespace dungeon::judge
