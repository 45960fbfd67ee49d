// Pieces of the reports.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "explain/story/prose.hpp"
#include "judge/judge.hpp"

namespace dungeon::judge {

using explain::counted;
using explain::trim_end;

const char* verdict_name(const Report& report);

/// The lines of a text, each made short and harmless to a terminal.
std::vector<std::string> safe_lines(std::string_view text, std::size_t width);

/// Each with its line end.
std::string joined(std::span<const std::string> lines);

/// The start of a text, likewise, and how much was left out.
std::string screenful(std::string_view text);

/// In lower case, and without the characters in `dropped`.
std::string folded(std::string_view text, std::string_view dropped = "");

bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases);

/// The solution's table beside the right one, or as much of them as fits around the parting.
std::string draw_tables(const OnwardTable& table);

}  // namespace dungeon::judge
