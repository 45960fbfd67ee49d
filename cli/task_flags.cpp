#include "task_flags.hpp"

#include <array>

#include <dungeon/error.hpp>

namespace dungeon::cli {

void TaskFlags::add_flags(Command& command, const char* group) {
  std::vector<std::string_view> names;
  for (const judge::Problem* problem : judge::problems()) names.push_back(problem->name);
  command.flags.push_back({.names = "--problem",
                           .value = "NAME",
                           .help = io::list_choices(names),
                           .take = store(problem_),
                           .group = group});
  command.flags.push_back(
      {.names = "--limits",
       .value = "SITE",
       .help = "leetcode (default), or spoj for AMR11A: sides from 2, empty corners",
       .take =
           [this](const std::string& text) {
             constexpr std::array<std::string_view, 2> sites{"leetcode", "spoj"};
             spoj_ = io::parse_choice(text, sites, "--limits") == 1;
           },
       .group = group});
  for (const char* flag : {"--moves", "--regen"}) {
    const io::Rule& rule = *io::find_rule(flag);
    io::Setting setting = rule.setting;
    if (!setting.choices.empty()) setting.choices = setting.choices.first(2);
    command.flags.push_back(to_flag(setting, group, store(rules_, rule)));
  }
}

judge::Task TaskFlags::task(std::int64_t seed) const {
  const io::RuleWord* moves = io::find_word(rules_, "--moves");
  if (moves != nullptr && moves->text != "right-down" && moves->text != "diagonal") {
    throw Error(ErrorKind::invalid_rules,
                "--moves: solutions are judged on right-down or diagonal, not " + moves->text);
  }
  const judge::Problem* usual = judge::problems().front();
  judge::Task task{.rules = io::to_rules(rules_, std::nullopt),
                   .seed = static_cast<std::uint64_t>(seed),
                   .problem = problem_ ? &judge::find_problem(*problem_) : usual};
  if (task.problem != usual && (spoj_ || !rules_.empty())) {
    throw Error(ErrorKind::invalid_rules,
                "--moves, --regen and --limits spoj do not apply to " + *problem_);
  }
  if (spoj_) task.limits = judge::spoj_limits;
  return task;
}

}  // namespace dungeon::cli
