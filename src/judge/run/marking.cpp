// Judging a class, each file in a process of its own.
#include <exception>

#include <fmt/ranges.h>

#include "judge/wording.hpp"
#include "platform/platform.hpp"
#include "platform/process/process.hpp"
#include "text/text.hpp"

namespace dungeon::judge {
namespace {

std::size_t count_cases(const Task& task) {
  std::size_t count = 0;
  for (const Group& group : make_suite(task)) count += group.cases.size();
  return count;
}

/// The first of a compiler's lines that speaks of an error, or else its last.
std::string first_error(std::string_view log) {
  std::string_view line;
  while (!log.empty() && !mentions(line, {"error", "Error"})) line = io::take_line(log);
  return std::string(line.substr(line.find(": error") == line.npos ? 0 : line.find(": error") + 2));
}

Mark error_mark(const std::string& name, std::string_view why) {
  Mark mark{.file = name, .verdict = "error", .reason = io::printable(why)};
  io::JsonObject json;
  json.text("file", io::printable(name)).text("verdict", mark.verdict).text("message", mark.reason);
  mark.json = json.str();
  return mark;
}

Mark mark_file(const std::string& name, const Submission& submission, const Task& task) {
  try {
    const Report report = judge(submission, task);
    Mark mark{name, verdict_name(report), report.passed,
              report.cases != 0 ? report.cases : count_cases(report.task)};
    for (const Mistake* mistake : report.mistakes) mark.diagnoses.emplace_back(mistake->name);
    io::JsonObject json;
    json.text("file", io::printable(name)).count("passed", mark.passed);
    if (const std::optional<Failure>& failure = report.failure) {
      json.count("cases", mark.cases);
      if (failure->grid) mark.grid = grid_json(*failure->grid);
      if (failure->verdict == Verdict::compile_error) mark.reason = first_error(failure->log);
    }
    mark.json = to_json(report, json);
    return mark;
  } catch (const std::exception& error) {
    std::string_view reason = error.what();
    if (reason.starts_with(submission.file + ": "))
      reason.remove_prefix(submission.file.size() + 2);
    return error_mark(name, reason);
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

}  // namespace

std::vector<Mark> judge(const Roster& roster, Submission like, Task task,
                        const std::function<void(const Mark&)>& on_mark,
                        const std::function<void(double)>& progress) {
  task.every_group = true;
  std::vector<Mark> marks(roster.names.size());
  std::size_t done = 0;
  std::size_t shown = 0;
  const auto job = [&](std::size_t i) {
    like.file = roster.folder + roster.names[i];
    return packed(mark_file(roster.names[i], like, task));
  };
  const auto on_result = [&](std::size_t i, const std::optional<std::string>& text) {
    marks[i] = text ? unpacked(roster.names[i], *text)
                    : error_mark(roster.names[i], "the process that was judging it was ended");
    for (++done; shown < marks.size() && !marks[shown].verdict.empty(); ++shown)
      on_mark(marks[shown]);
  };
  platform::run_in_workers(roster.names.size(), platform::thread_limit({}), job, on_result, [&] {
    if (progress) progress(static_cast<double>(done) / static_cast<double>(marks.size()));
  });
  return marks;
}

}  // namespace dungeon::judge
