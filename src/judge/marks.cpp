// A class's marks: as a table, a summary and a spreadsheet.
#include <algorithm>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "judge/wording.hpp"
#include "text/text.hpp"

namespace dungeon::judge {
namespace {

/// Quoted where it must be, and with an apostrophe before what a spreadsheet would compute.
std::string csv_field(std::string_view text) {
  std::string field = io::printable(text);
  if (io::is_one_of(io::front(io::trim(field)).ascii, "=+-@")) field.insert(0, "'");
  if (field.find_first_of(",;\"") == field.npos) return field;
  std::string quoted = "\"";
  for (const char c : field) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

/// The commonest first.
std::vector<std::pair<std::string, int>> by_frequency(const std::map<std::string, int>& counts) {
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::sort(sorted, {}, [](auto& entry) { return std::pair(-entry.second, entry.first); });
  return sorted;
}

}  // namespace

std::string to_text(const Mark& mark, const Roster& roster) {
  const std::size_t width = std::min<std::size_t>(
      std::ranges::max_element(roster.names, {}, [](auto& name) { return name.size(); })->size(),
      60);
  const std::string details =
      mark.verdict == "error"
          ? mark.reason.substr(0, mark.reason.find(". "))
          : fmt::format("{:>4}/{}  {}", mark.passed, mark.cases,
                        mark.diagnoses.empty() ? mark.reason
                                               : fmt::to_string(fmt::join(mark.diagnoses, ", ")));
  return trim_end(fmt::format("{:{}}  {:13}  {}", io::printable(mark.file), width, mark.verdict,
                              details)) +
         '\n';
}

std::string summary(std::span<const Mark> marks) {
  std::map<std::string, int> verdicts;
  std::map<std::string, int> mistakes;
  for (const Mark& mark : marks) {
    ++verdicts[mark.verdict];
    for (const std::string& name : mark.diagnoses) ++mistakes[name];
  }
  std::vector<std::string> counts;
  for (const auto& [verdict, count] : by_frequency(verdicts))
    counts.push_back(fmt::format("{} {}", count, verdict));
  std::string text =
      fmt::format("\n{}: {}\n", counted(marks.size(), "file"), fmt::join(counts, ", "));
  if (!mistakes.empty()) text += "\nMistakes by frequency:\n";
  for (const auto& [name, count] : by_frequency(mistakes))
    text += fmt::format("{:4}  {}\n", count, name);
  return text;
}

std::string to_csv(std::span<const Mark> marks) {
  constexpr std::size_t max_cell_length = 32'767;  // Excel's.
  std::string csv = "file,verdict,passed,cases,diagnosis,grid\n";
  for (const Mark& mark : marks) {
    const std::string diagnosis = mark.diagnoses.empty() ? "" : mark.diagnoses[0];
    csv += fmt::format("{},{},{},{},{},{}\n", csv_field(mark.file), mark.verdict, mark.passed,
                       mark.cases, csv_field(mark.verdict == "error" ? mark.reason : diagnosis),
                       csv_field(mark.grid.size() <= max_cell_length ? mark.grid : ""));
  }
  // Without a byte order mark, Excel reads other characters in the system's old encoding.
  const bool is_ascii = std::ranges::none_of(csv, [](char c) { return (c & 0x80) != 0; });
  return is_ascii ? csv : "\xEF\xBB\xBF" + csv;
}

}  // namespace dungeon::judge
