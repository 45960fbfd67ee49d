// What the calls share.
#pragma once

#include <string>
#include <vector>

namespace dungeon::web {

/// What JavaScript hands over: a list of strings, of any bytes.
using Words = std::vector<std::string>;

/// Those that `add_word` was given since the last time.
Words take_words();

/// The judge's `report` and `text` of a solution in JavaScript.
std::string judge_code(const std::string& code);

}  // namespace dungeon::web
