#include "judge/judge.hpp"

#include <algorithm>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/wording.hpp"

namespace dungeon::judge {
namespace {

const Case& largest_of(const Cases& cases) {
  return *std::ranges::max_element(cases, {}, [](const Case& grid) { return grid.cells.size(); });
}

void run_groups(Examination& exam, const std::vector<Group>& groups, Report& report) {
  std::size_t most_rooms = 0;
  for (const Group& group : groups) {
    report.cases += group.cases.size();
    most_rooms = std::max(most_rooms, largest_of(group.cases).cells.size());
  }
  for (const auto& [name, cases] : groups) {
    const Case& largest = largest_of(cases);
    const bool timed = largest.cells.size() == most_rooms && !report.failure;
    const Run run = exam.runner.run(cases, timed ? Purpose::time : Purpose::check);
    if (timed && run.longest >= report.seconds) {
      report.largest = {largest.rows, largest.cols};
      report.seconds = run.longest;
    }
    std::size_t passed = 0;
    for (std::size_t i = 0; i < run.answers.size(); ++i) {
      passed += run.answers[i].number == exam.task.answer(cases[i]) ? 1 : 0;
    }
    report.passed += passed;
    if (passed == cases.size() && run.ending == Ending::finished) continue;
    if (!report.failure) {
      report.failure = exam.first_failure(cases, run);
      report.group = name;
    }
    if (!exam.task.every_group || run.ending == Ending::timeout) return;
  }
}

/// Shrinks a failure, as long as its grid fails in a run of its own, as a user will try. Nothing if
/// it passes there.
std::optional<Failure> isolate(Examination& exam, const Failure& failure) {
  const auto first = exam.first_failure(Cases{*failure.grid});
  if (!first) return std::nullopt;
  if (!first->grid || first->verdict == Verdict::timeout) return failure;
  const auto shrunk = exam.first_failure(Cases{*shrink(exam, *first).grid});
  return shrunk && shrunk->grid && shrunk->verdict == first->verdict ? shrunk : first;
}

bool crashes_only_on_lines(Examination& exam, const Failure& failure) {
  if (failure.verdict != Verdict::crash || std::min(failure.grid->rows, failure.grid->cols) > 1)
    return false;
  const Cases cases = exam.maker.random(shapes_between(2, 4), exam.task.problem->ranges, 2);
  return exam.runner.run(cases, Purpose::check).ending == Ending::finished;
}

}  // namespace

Report judge(Runner& runner, const Task& task) {
  Examination exam{runner, task};
  Report report{task};
  run_groups(exam, make_suite(task), report);
  if (!report.failure) return report;

  Failure& failure = *report.failure;
  const bool timeout = failure.verdict == Verdict::timeout;
  // Nothing is slow for its count of routes on the first group's grids.
  if (timeout && report.group != "tiny") report.mistakes = diagnose(exam, failure);
  if (!failure.grid) return report;
  if (!timeout && task.own.empty()) {
    const auto alone = isolate(exam, failure);
    if (!alone) {
      report.notes.emplace_back(
          "It passes this grid alone, and fails it after others. Does it keep state from one case "
          "to the next, in a static or global variable or a cache?");
      return report;
    }
    failure = *alone;
  }
  report.printed = screenful(runner.run(Cases{*failure.grid}, Purpose::print).printed);
  if (!timeout) {
    report.mistakes = diagnose(exam, failure);
    if (report.mistakes.empty() && crashes_only_on_lines(exam, failure)) {
      report.notes.emplace_back(
          "It runs where there are two rows and two columns or more. A grid may have just one of "
          "either.");
    }
    report.table = onward_table(exam, *failure.grid);
  }
  return report;
}

}  // namespace dungeon::judge
