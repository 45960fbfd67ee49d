// Names mistakes from a solution's behaviour on many cases.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/examination.hpp"

namespace dungeon::judge {

// The mistakes that any problem has.
inline constexpr Mistake assumes_square{
    "assumes-square",
    "Rows and columns are mixed up. It fails this way only where their counts differ, so look for "
    "one size that stands for both, or the two in the wrong order."};
inline constexpr Mistake no_return{"no-return",
                                   "No answer is returned. Every way through the function must end "
                                   "in a return; printing the answer is not enough."};
inline constexpr Mistake exponential_recursion{
    "exponential-recursion",
    "Exponential recursion. Each extra row and column multiplies the time. Work out each room's "
    "answer once, and keep it.",
    {20, 20}};

/// A case that the solution was given.
struct Sample {
  Case grid;
  RoomValues rooms;
  std::int64_t expected;
  Answer answer;

  [[nodiscard]] const std::optional<std::int64_t>& actual() const { return answer.number; }
  [[nodiscard]] bool wrong() const { return actual() != expected; }
};

using Samples = std::vector<Sample>;

struct Evidence {
  /// Grids of several rooms that it answered. A single room is often a special case in the code.
  Samples samples{};
  Samples single_rooms{};  ///< One for the last room of each of those.
  std::string source{};    ///< Without white space, and in lower case.
};

/// Leaves out the cases that the solution did not get to.
Samples sample(Examination& exam, const Cases& cases, int restarts = 0);

/// The mistakes that account for a failure. It is empty rather than a guess.
Mistakes diagnose(Examination& exam, const Failure& failure);

/// A mistake that a compiler's or a checker's message states outright.
Mistakes diagnose_log(std::string_view log, const Problem& problem);

}  // namespace dungeon::judge
