// The steps of judging one solution.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "judge/judge.hpp"

namespace dungeon::judge {

struct Examination {
  Runner& runner;
  const Task& task;
  CaseMaker maker{task.limits, ~task.seed};  ///< For cases other than the suite's.

  /// What went wrong first in a run of these cases. It may take more runs to find the case on which
  /// a program crashed.
  std::optional<Failure> first_failure(std::span<const Case> cases, const Run& run);

  /// The same for a fresh run.
  std::optional<Failure> first_failure(std::span<const Case> cases) {
    return first_failure(cases, runner.run(cases, Purpose::check));
  }

  /// One for each case that it got to. After a crash it goes on from the next, `restarts` times.
  std::vector<Answer> answers(std::span<const Case> cases, int restarts);
};

/// The same verdict on the simplest grid that a few seconds' search finds: the fewest rooms, and
/// then the smallest values. The failure must have a grid.
Failure shrink(Examination& exam, Failure failure);

/// Runs the solution on the part of a failing grid from each room onward. Nothing if the grid is
/// too large for that, or no part fails.
std::optional<OnwardTable> onward_table(Examination& exam, const Case& grid);

}  // namespace dungeon::judge
