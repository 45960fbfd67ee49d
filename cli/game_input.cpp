#include "game_input.hpp"

#include <algorithm>
#include <iostream>
#include <iterator>
#include <utility>

namespace dungeon::cli {

std::string Job::title() const {
  return name == platform::standard_input_name || name == platform::text_name ? "" : name;
}

void Job::note(const std::string& text) const {
  const std::string grid = index > 0 ? ": grid " + std::to_string(index + 1) : "";
  std::cerr << name + grid + ": " + text + "\n";
}

void GameInput::add_flags(Command& command) {
  input_.add_flags(command);
  for (const io::Rule& rule : io::rule_table()) {
    command.flags.push_back(to_flag(rule.setting, "Rules", store(words_, rule)));
  }
  command.flags.push_back(to_flag(
      io::max_states_setting, "Options",
      [this](const std::string& text) { options_.max_states = io::parse_max_states(text); }));
  command.flags.push_back({"--threads", "N", "The most threads to use (default 0: one a core)",
                           [this](const std::string& text) {
                             options_.threads = static_cast<unsigned>(
                                 parse_integer(text, "--threads", 0, INT32_MAX));
                           }});
}

Flag GameInput::health_flag(std::string help, bool required) {
  return {"--health", "H", std::move(help), store(health_), required};
}

Input::Visit GameInput::prepare(const Play& play) {
  const std::optional<int> decimals = input_.options.decimals;
  io::to_rules(words_, decimals);
  const auto health = health_ ? std::optional(io::parse_health(*health_, decimals)) : std::nullopt;
  input_.options.progress = show_progress("reading");
  options_.progress = show_progress("solving");
  read_rule_grids();
  return [&, decimals, health, name = input_.name()](std::size_t index, const Level& level) {
    const Rules rules = io::to_rules(words_, decimals, level);
    const Job job{index, name, level, rules, options_, health, io::raster_of(words_, level)};
    tell_notes(job);
    return play(job);
  };
}

void GameInput::read_rule_grids() {
  const io::RuleWord* heights = io::find_word(words_, "--elevation");
  const bool is_bare = !input_.given() && heights != nullptr;
  bool stdin_is_taken = !is_bare && input_.given().value_or("-") == "-";
  io::read_rule_grids(words_, input_.options, !is_bare, [&](const std::string& word) {
    if (word == "-" && std::exchange(stdin_is_taken, true)) {
      throw Error(ErrorKind::invalid_rules, "two grids cannot both be standard input");
    }
    return input_.open(word);
  });
  if (is_bare) input_.stand_in(heights->text, *io::bare_ground(words_, input_.options.decimals));
}

void GameInput::tell_notes(const Job& job) {
  Rules ends{.start = job.rules.start};
  if (ignores_goals_ || !job.rules.goals.empty()) ends.goals.emplace_back();
  std::vector<std::string> notes = io::default_corner_notes(job.level, ends);
  std::ranges::move(io::rule_notes(words_, job.level, job.rules), std::back_inserter(notes));
  if (notes == last_notes_) return;
  for (const std::string& note : notes) job.note(note);
  last_notes_ = std::move(notes);
}

}  // namespace dungeon::cli
