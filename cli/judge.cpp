#include "judge/judge.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "explain/explain.hpp"
#include "grid_output.hpp"
#include "input.hpp"
#include "platform/platform.hpp"
#include "task_flags.hpp"

namespace dungeon::cli {
namespace {

struct JudgeRequest {
  judge::Submission submission;
  std::vector<std::string> paths;
  std::optional<std::string> marks_file;
  TaskFlags task;
  std::vector<std::string> cases;
  std::int64_t seed = 0;
  bool json = false;
};

double parse_time_limit(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds > 0) return seconds;
  throw Error(ErrorKind::invalid_rules, "--time-limit takes seconds above 0, not " + text);
}

judge::Cases read_cases(const std::vector<std::string>& inputs) {
  judge::Cases cases;
  const auto add = [&](std::size_t, const Level& level) {
    if (level.start() || !level.goals().empty()) {
      throw Error(ErrorKind::invalid_input, "a solution cannot be told of a marked start or goal");
    }
    cases.push_back(judge::to_case(level.grid()));
    return success;
  };
  for (const std::string& text : inputs) Input(text).for_each(add, {});
  return cases;
}

Status status_of(const judge::Mark& mark) {
  return mark.verdict == "accepted" ? success : (mark.verdict == "error" ? bad_input : failure);
}

Status judge_class(const JudgeRequest& request, const judge::Task& task) {
  if (request.marks_file) format_of(request.marks_file, {{".csv", io::GridFormat::csv}});
  const bool only_csv = request.marks_file == "-";
  const judge::Roster roster(request.paths);
  if (roster.passed_over > 0) {
    std::cerr << "passed over " << explain::counted(roster.passed_over, "file")
              << " beside the solutions\n";
  }
  Status status = success;
  const auto print = [&](const judge::Mark& mark) {
    status = std::max(status, status_of(mark));
    if (!only_csv) std::cout << (request.json ? mark.json + '\n' : judge::to_text(mark, roster));
    platform::flush_console();
  };
  const std::vector<judge::Mark> marks =
      judge::judge(roster, request.submission, task, print, show_progress("judging"));
  if (!request.json && !only_csv) std::cout << judge::summary(marks);
  if (request.marks_file)
    write_output(request.marks_file, [&](std::ostream& out) { out << judge::to_csv(marks); });
  return status;
}

Status run_judge(JudgeRequest& request) {
  judge::Submission& submission = request.submission;
  if (request.paths.empty() == submission.command.empty()) {
    throw Error(ErrorKind::invalid_rules,
                "judge takes either a SOLUTION_FILE, several or a folder, or -- COMMAND");
  }
  if (request.marks_file && request.paths.empty()) {
    throw Error(ErrorKind::invalid_rules,
                "-o writes the marks of files, and does not go with -- COMMAND");
  }
  judge::Task task = request.task.task(request.seed);
  task.own = read_cases(request.cases);
  submission.names_problem = !request.task.given();
  if (request.marks_file || judge::Roster::is_class(request.paths))
    return judge_class(request, task);

  if (!request.paths.empty()) submission.file = request.paths[0];
  const judge::Report report = judge::judge(submission, task);
  std::cout << (request.json ? judge::to_json(report) + '\n' : judge::to_text(report));
  return report.failure ? failure : success;
}

}  // namespace

Command judge_command() {
  const auto request = std::make_shared<JudgeRequest>();
  JudgeRequest& r = *request;
  Command command{
      .name = "judge",
      .summary = "Test a solution, and show the smallest grid that breaks it",
      .examples =
          "  dungeon judge solution.py\n"
          "  dungeon judge Solution.java --moves diagonal --json\n"
          "  dungeon judge solution.cpp --case '[[1,-3,3],[0,-2,0],[-3,-3,-3]]'\n"
          "  dungeon judge submissions/ -o marks.csv\n"
          "  dungeon judge -- ./program\n\n"
          "A program after -- reads a count of cases, then ROWS COLS and the rows of each, and\n"
          "prints one answer a line. The code runs with your rights: judge only code you trust.",
      .flags = {{.names = "SOLUTION_FILE",
                 .value = "FILE",
                 .help = "In C, C++, C#, Go, Java, JavaScript, Python, Rust or TypeScript. "
                         "Several, or a folder, are a class",
                 .take = [&r](const std::string& text) { r.paths.push_back(text); },
                 .repeatable = true},
                {"-o,--output", "FILE", "Write the marks to a .csv file, a row a file",
                 store(r.marks_file)},
                {.names = "--case",
                 .value = "GRID",
                 .help = "Run only this grid, or those in this file. Repeatable",
                 .take = [&r](const std::string& text) { r.cases.push_back(text); },
                 .repeatable = true},
                {"--seed", "S", "Chooses the cases (default 0)",
                 [&r](const std::string& text) {
                   r.seed = parse_integer(text, "--seed", INT64_MIN, INT64_MAX);
                 }},
                {"--time-limit", "SECONDS", "For each run of the solution (default 5)",
                 [&r](const std::string& text) {
                   r.submission.time_limit = parse_time_limit(text);
                 }},
                {"--json", "", "Print one JSON object a file", store(r.json)}},
      .take_rest =
          [&r](std::vector<std::string> words) { r.submission.command = std::move(words); },
      .run = [request] { return run_judge(*request); }};
  r.task.add_flags(command, "Problem");
  return command;
}

}  // namespace dungeon::cli
