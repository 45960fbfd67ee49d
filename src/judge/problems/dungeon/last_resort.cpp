// Mistakes that no one method stands for, told by where the answers go wrong.
#include <algorithm>

#include "judge/diagnosis.hpp"
#include "judge/problems/dungeon/dungeon.hpp"
#include "text/text.hpp"

namespace dungeon::judge {
namespace {

/// There are too many ways to mishandle some rooms to list. But all show often, and none does where
/// those rooms are empty.
bool only_these_are_wrong(Examination& exam, const Samples& samples,
                          bool (*is_one_of_them)(Position, const Case&)) {
  if (std::ranges::count_if(samples, &Sample::wrong) * 20 <= std::ssize(samples)) return false;
  Cases cases;
  for (const Sample& one : samples) {
    Case& grid = cases.emplace_back(one.grid);
    for (const Position room : grid.positions()) {
      if (is_one_of_them(room, grid)) grid[room] = 0;
    }
  }
  return !exam.first_failure(cases);
}

/// The same for the last row and column. Emptying them leaves little of a small grid, so there are
/// also grids that have them added.
bool only_edges_are_wrong(Examination& exam, const Evidence& evidence) {
  if (std::ranges::any_of(evidence.single_rooms, &Sample::wrong)) return false;
  Samples samples = evidence.samples;
  for (std::size_t i = 0; i < samples.size(); i += 2) {
    const Case& grid = evidence.samples[i].grid;
    samples[i].grid = grid.part({}, {grid.rows + 1, grid.cols + 1});
  }
  return only_these_are_wrong(exam, samples, [](Position room, const Case& grid) {
    return room.row + 1 == grid.rows || room.col + 1 == grid.cols;
  });
}

/// Whether the source has `function(x[...], x[...])` or `function(x(...), x(...))`.
bool compares_two_ways(std::string_view text, std::string_view function) {
  for (auto at = text.find(function); at != text.npos; at = text.find(function, at + 1)) {
    const std::string_view rest = text.substr(at + function.size(), 80);
    const std::string_view table = rest.substr(0, rest.find_first_of("[(,)") + 1);
    const bool is_read = table.size() > 1 && io::is_one_of(table.back(), "[(");
    for (const char* end : {"],", "),"}) {
      if (is_read && io::contains(rest, end + std::string(table))) return true;
    }
  }
  return false;
}

bool is_infinite(const Sample& one) {
  const std::string& text = one.answer.text;
  return one.actual() ? *one.actual() > 900'000 : text == "inf" || text == "Infinity";
}

}  // namespace

const Mistake* DungeonGame::last_resort(Examination& exam, const Evidence& evidence) const {
  const auto& [samples, single_rooms, text] = evidence;
  if (std::ranges::all_of(samples, is_infinite)) {
    // Infinity reaches the first room if it wins a comparison, or if nothing else starts the table.
    if (compares_two_ways(text, "max(")) return &max_for_min;
    if (io::contains(text, "min(")) {
      return std::ranges::all_of(single_rooms, is_infinite) ? &princess_room : &last_row_or_column;
    }
    return text.find("max(") != text.rfind("max(") ? &max_for_min : nullptr;
  }
  if (std::ranges::none_of(samples, &Sample::wrong)) {
    return std::ranges::count_if(single_rooms, &Sample::wrong) >= 5 ? &princess_room : nullptr;
  }
  if (only_these_are_wrong(exam, samples, [](Position room, const Case& grid) {
        return room == Position{grid.rows - 1, grid.cols - 1};
      })) {
    return &princess_room;
  }
  if (only_these_are_wrong(exam, samples,
                           [](Position room, const Case&) { return room == Position{}; }))
    return &first_room;
  return only_edges_are_wrong(exam, evidence) ? &last_row_or_column : nullptr;
}

}  // namespace dungeon::judge
