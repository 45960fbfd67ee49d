#include "read/game_words.hpp"

#include <set>

#include <fmt/format.h>

#include "model/checks.hpp"
#include "read/read.hpp"

namespace dungeon::io {
namespace {

/// The pairs, sorted by what they are for.
struct GameWords {
  std::optional<std::string> grid;
  std::optional<std::string> health;
  Options options;
  RuleWords rules;
  ReadOptions reading;

  /// Returns whether the name may come again.
  bool take(const std::string& name, const std::string& text) {
    const std::string flag = "--" + name;
    if (const Rule* rule = find_rule(flag)) {
      rules.push_back({rule, text});
      return rule->setting.repeatable;
    }
    for (const auto& [setting, parse] : reading_flags()) {
      if (setting.flag != flag) continue;
      parse(reading, text);
      return setting.repeatable;
    }
    if (name == "grid") {
      if (!trim(text).empty()) grid = text;
    } else if (name == "health") {
      health = text;
    } else if (flag == max_states_setting.flag) {
      options.max_states = parse_max_states(text);
    } else {
      reject("there is no flag " + quote(flag));
    }
    return false;
  }
};

}  // namespace

void read_rule_grids(RuleWords& words, const ReadOptions& options, bool has_grid,
                     const std::function<Source(const std::string&)>& open) {
  for (RuleWord& word : words) {
    if (word.rule->setting.kind == SettingKind::rates) {
      word.rates = std::make_shared<RateMap>(read_rates(open(word.text), options));
    } else if (word.rule->setting.kind == SettingKind::heights) {
      word.heights = std::make_shared<Level>(read_heights(open(word.text), options, !has_grid));
    }
  }
}

std::uint64_t parse_max_states(std::string_view text) {
  return static_cast<std::uint64_t>(parse_integer(text, max_states_setting.flag, 1, INT64_MAX));
}

std::vector<WordedGame> read_games(const std::vector<std::pair<std::string, std::string>>& pairs,
                                   const std::function<void(const std::string&)>& note) {
  GameWords words;
  std::set<std::string> seen;
  for (const auto& [name, text] : pairs) {
    if (!words.take(name, text) && !seen.insert(name).second)
      reject("--" + name + " may be given only once");
  }
  words.reading.note = note;
  const std::optional<int> decimals = words.reading.decimals;
  to_rules(words.rules, decimals);
  read_rule_grids(words.rules, words.reading, words.grid.has_value(),
                  [](const std::string& text) { return Source{platform::text_name, text}; });
  const auto health =
      words.health ? std::optional(parse_health(*words.health, decimals)) : std::nullopt;
  const auto bare = words.grid ? std::nullopt : bare_ground(words.rules, decimals);
  std::vector<WordedGame> games;
  for (const Level& level :
       bare ? std::vector{*bare} : read_text(words.grid.value_or(""), words.reading)) {
    games.push_back({level, to_rules(words.rules, decimals, level), words.options, health});
    const Rules& rules = games.back().rules;
    for (const auto& notes :
         {default_corner_notes(level, rules), rule_notes(words.rules, level, rules)}) {
      for (const std::string& text : notes) note(fmt::format("{}: {}", platform::text_name, text));
    }
  }
  return games;
}

}  // namespace dungeon::io
