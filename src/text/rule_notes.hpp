#pragma once

#include <string>
#include <vector>

#include "text/rule_words.hpp"

namespace dungeon::io {

/// Where these rules, on this level, may not be the game that the user means. A sentence each.
std::vector<std::string> rule_notes(const RuleWords& words, const Level& level, const Rules& rules);

/// What to tell a user whose map, like their rules, names no start or no goal.
std::vector<std::string> default_corner_notes(const Level& level, const Rules& rules = {});

}  // namespace dungeon::io
