#include <set>
#include <utility>

#include "judge/judge.hpp"

namespace dungeon::judge {

std::vector<Group> make_suite(const Task& task) {
  std::vector<Group> groups;
  for (const Case& grid : task.own) groups.push_back({"own", {grid}});
  if (!groups.empty()) return groups;

  const Limits& limits = task.limits;
  CaseMaker maker(limits, task.seed);
  std::set<Case> seen;
  for (const auto& [name, cases] : task.problem->suite(maker, task.rules)) {
    Group group{name, {}};
    for (const Case& drafted : cases) {
      Case grid = limits.fit(drafted);
      if (!limits.allow(grid)) continue;
      // Narrower limits make many cases the same.
      if (limits != task.problem->limits && !seen.insert(grid).second) continue;
      if (group.cases.size() == limits.cases_a_run)
        groups.push_back(std::exchange(group, {name, {}}));
      group.cases.push_back(std::move(grid));
    }
    if (!group.cases.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace dungeon::judge
