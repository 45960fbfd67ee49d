// Judging a class.
#include <algorithm>
#include <exception>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "judge/wording.hpp"
#include "platform/platform.hpp"
#include "platform/process/process.hpp"
#include "text/text.hpp"
#include "write/json.hpp"

namespace dungeon::judge {
namespace {

/// What lies beside solutions without being anyone's: documents, test data, marks and build output.
bool is_clutter(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
  return io::is_any_word(name.substr(0, 6), {"readme"}) || path.starts_with("__MACOSX/") ||
         io::is_any_word(ending, {"", ".md", ".csv", ".json", ".in", ".ans", ".out", ".class",
                                  ".pyc", ".o", ".exe"});
}

std::size_t count_cases(const Task& task) {
  if (!task.own.empty()) return task.own.size();
  std::size_t count = 0;
  for (const Group& group : make_suite(task)) count += group.cases.size();
  return count;
}

Mark error_mark(const std::string& name, const std::string& reason) {
  return {.file = name,
          .verdict = "error",
          .reason = io::printable(reason),
          .json = fmt::format(R"({{"file":{},"verdict":"error","message":{}}})",
                              io::json_string(io::printable(name)),
                              io::json_string(io::printable(reason)))};
}

Mark mark_file(const std::string& name, const Submission& submission, const Task& task) {
  try {
    const Report report = judge(submission, task);
    Mark mark{name, verdict_name(report), report.passed,
              report.cases != 0 ? report.cases : count_cases(report.task)};
    for (const Mistake* mistake : report.mistakes) mark.diagnoses.emplace_back(mistake->name);
    if (report.failure && report.failure->grid) mark.grid = grid_json(*report.failure->grid);
    const std::string json = to_json(report);
    mark.json =
        fmt::format(R"({{"file":{},"passed":{},{}{})", io::json_string(io::printable(name)),
                    mark.passed, report.failure ? fmt::format(R"("cases":{},)", mark.cases) : "",
                    json.substr(1, json.size() - 2));
    return mark;
  } catch (const std::exception& error) {
    std::string_view reason = error.what();
    if (reason.starts_with(submission.file + ": "))
      reason.remove_prefix(submission.file.size() + 2);
    return error_mark(name, std::string(reason));
  }
}

// A mark crosses from its process as a line for each member but the name.

std::string packed(const Mark& mark) {
  return fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n", mark.verdict, mark.passed, mark.cases,
                     mark.grid, mark.reason, mark.json, fmt::join(mark.diagnoses, " "));
}

Mark unpacked(const std::string& name, std::string_view text) {
  const auto next = [&] { return std::string(io::take_line(text)); };
  Mark mark{name, next(), std::stoul(next()), std::stoul(next()), {}, next(), next(), next()};
  while (!io::trim(text).empty()) mark.diagnoses.emplace_back(io::take_word(text));
  return mark;
}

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

Roster::Roster(const std::vector<std::string>& paths) {
  const auto with_slash = [](const std::string& path) {
    return path.ends_with('/') ? path : path + '/';
  };
  if (paths.size() == 1 && platform::is_folder(paths[0])) folder_ = with_slash(paths[0]);
  for (const std::string& path : paths) {
    if (!platform::is_folder(path)) {
      names_.push_back(path);
      continue;
    }
    for (const std::string& file : platform::files_under(path)) {
      if (!is_clutter(file)) names_.push_back(folder_.empty() ? with_slash(path) + file : file);
    }
  }
  if (names_.empty())
    throw Error(ErrorKind::invalid_input, paths[0] + ": there is no solution in this folder");
  std::ranges::sort(names_);
  names_.erase(std::unique(names_.begin(), names_.end()), names_.end());
}

bool Roster::is_class(const std::vector<std::string>& paths) {
  return paths.size() > 1 || std::ranges::any_of(paths, platform::is_folder);
}

std::vector<Mark> Roster::judge(Submission like, Task task,
                                const std::function<void(const Mark&)>& on_mark,
                                const std::function<void(double)>& progress) const {
  task.every_group = true;
  std::vector<Mark> marks(names_.size());
  std::size_t done = 0;
  std::size_t shown = 0;
  const auto job = [&](std::size_t i) {
    like.file = folder_ + names_[i];
    return packed(mark_file(names_[i], like, task));
  };
  const auto on_result = [&](std::size_t i, const std::optional<std::string>& text) {
    marks[i] = text ? unpacked(names_[i], *text)
                    : error_mark(names_[i], "the process that was judging it was ended");
    for (++done; shown < marks.size() && !marks[shown].verdict.empty(); ++shown)
      on_mark(marks[shown]);
  };
  platform::run_in_workers(names_.size(), platform::thread_limit({}), job, on_result, [&] {
    if (progress) progress(static_cast<double>(done) / static_cast<double>(marks.size()));
  });
  return marks;
}

std::string Roster::line(const Mark& mark) const {
  const std::size_t width = std::min<std::size_t>(
      std::ranges::max(names_, {}, [](auto& n) { return n.size(); }).size(), 40);
  const std::string details =
      mark.verdict == "error"
          ? mark.reason
          : fmt::format("{:>4}/{}  {}", mark.passed, mark.cases, fmt::join(mark.diagnoses, ", "));
  std::string text =
      fmt::format("{:{}}  {:13}  {}", io::printable(mark.file), width, mark.verdict, details);
  text.erase(text.find_last_not_of(' ') + 1);
  return text + '\n';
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
  std::string text = fmt::format("\n{} file{}: {}\n", marks.size(), marks.size() == 1 ? "" : "s",
                                 fmt::join(counts, ", "));
  if (!mistakes.empty()) text += "\nMistakes by frequency:\n";
  for (const auto& [name, count] : by_frequency(mistakes))
    text += fmt::format("{:4}  {}\n", count, name);
  return text;
}

std::string to_csv(std::span<const Mark> marks) {
  constexpr std::size_t max_cell_length = 32'767;  // Excel's.
  std::string csv = "file,verdict,passed,cases,diagnosis,grid\n";
  for (const Mark& mark : marks) {
    csv +=
        fmt::format("{},{},{},{},{},{}\n", csv_field(mark.file), mark.verdict, mark.passed,
                    mark.cases, csv_field(mark.diagnoses.empty() ? mark.reason : mark.diagnoses[0]),
                    csv_field(mark.grid.size() <= max_cell_length ? mark.grid : ""));
  }
  return csv;
}

}  // namespace dungeon::judge
