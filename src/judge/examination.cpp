#include "judge/examination.hpp"

namespace dungeon::judge {

std::optional<Failure> Examination::first_failure(std::span<const Case> cases, const Run& run) {
  for (std::size_t i = 0; i < run.answers.size(); ++i) {
    if (run.answers[i].number != task.answer(cases[i])) {
      return Failure{Verdict::wrong_answer, cases[i], run.answers[i]};
    }
  }
  if (run.ending == Ending::finished) return std::nullopt;

  Failure failure{.verdict = run.ending == Ending::timeout ? Verdict::timeout : Verdict::crash,
                  .cause = run.cause,
                  .log = run.log};
  if (run.stopped_at) {
    failure.grid = cases[*run.stopped_at];
  } else if (const auto rest = cases.subspan(run.answers.size());
             run.lost_answers && !rest.empty()) {
    // Answers may have been lost in its buffer, so the first without one is only the best guess.
    const std::size_t half = (rest.size() + 1) / 2;
    for (const auto part : {rest.first(1), rest.subspan(1, half - 1), rest.subspan(half)}) {
      if (part.empty()) continue;
      if (auto found = first_failure(part)) return found;
    }
  }
  return failure;
}

std::vector<Answer> Examination::answers(std::span<const Case> cases, int restarts) {
  std::vector<Answer> found;
  for (bool alone = false; found.size() < cases.size() && restarts >= 0;) {
    const auto rest = cases.subspan(found.size());
    const Run run = runner.run(alone ? rest.first(1) : rest, Purpose::check);
    found.insert(found.end(), run.answers.begin(), run.answers.end());
    if (run.ending == Ending::timeout) break;
    if (run.stopped_at) found.emplace_back("crash").is_crash = true;
    // Where answers were lost, only a run of its own tells whether the next case is to blame.
    if (!alone) --restarts;
    alone = !alone && run.lost_answers && !run.stopped_at;
  }
  return found;
}

std::optional<OnwardTable> onward_table(Examination& exam, const Case& grid) {
  constexpr std::size_t max_rooms = 2500;  // The parts hold about a quarter of its square.
  constexpr int restarts = 24;
  if (grid.cells.size() > max_rooms) return std::nullopt;

  OnwardTable table{{grid.rows, grid.cols}, {grid.rows, grid.cols}};
  Cases parts;
  std::vector<Position> rooms;
  for (const Position room : grid.positions() | std::views::reverse) {
    Case part = grid.from(room);
    table.expected[room] = exam.task.answer(part);
    if (!exam.task.limits.allow(part) && exam.task.own.empty()) continue;
    parts.push_back(std::move(part));
    rooms.push_back(room);
  }

  bool parted = false;
  const std::vector<Answer> answers = exam.answers(parts, restarts);
  for (std::size_t i = 0; i < answers.size(); ++i) {
    table.actual[rooms[i]] = answers[i];
    if (parted || answers[i].number == table.expected[rooms[i]]) continue;
    parted = true;
    table.parting = rooms[i];
  }
  return parted ? std::optional(table) : std::nullopt;
}

}  // namespace dungeon::judge
