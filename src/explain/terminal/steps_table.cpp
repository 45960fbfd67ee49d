#include "explain/terminal/steps_table.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "explain/story/prose.hpp"
#include "explain/terminal/terminal_grid.hpp"

namespace dungeon::explain {
namespace {

/// A summary keeps this many visits at each end, and half as many each side of the fatal one.
constexpr std::size_t visits_kept = 4;
constexpr std::size_t most_encounters_kept = 100;
static_assert(visits_kept <= Journey::kept_together);

class StepsTable {
 public:
  StepsTable(const Story& story, const Journey& journey) : story_(story), journey_(journey) {
    if (story.one_less && &journey == &*story.walk) fatal_ = story.one_less->visits.back().index;
  }

  std::vector<StyledLine> write(bool summarise) && {
    add({"move", "room", "height", "step", "change", "health"}, "", style::faint);
    add({"start", "", "", "", "", story_.amount(journey_.health)});
    const std::vector<Position>& stops = story_.game.rules.via;
    auto stop = stops.begin();
    std::size_t next_index = 0;
    for (const Visit& visit : journey_.visits) {
      const auto first_stop = stop;
      while (stop != stops.end() && *stop == visit.room) ++stop;
      if (summarise && stop == first_stop && !is_notable(visit)) continue;
      if (visit.index != next_index) add({"..."});
      next_index = visit.index + 1;
      add_visit(visit, stop == first_stop ? "" : fmt::format("stop {}", stop - stops.begin()));
    }
    return aligned();
  }

 private:
  enum Column { move, room, height, step, change, health, count };
  struct Row {
    std::array<std::string, count> columns;
    std::string remark;
    std::string_view style;
  };

  [[nodiscard]] bool is_notable(const Visit& visit) const {
    const std::size_t i = visit.index;
    return i < visits_kept || i + visits_kept > journey_.visits.back().index ||
           (fatal_ && i + visits_kept / 2 >= *fatal_ && i <= *fatal_ + visits_kept / 2) ||
           (visit.encounter != 0 && visit.encounter <= most_encounters_kept);
  }

  void add(std::array<std::string, count> columns, std::string remark = "",
           std::string_view style = {}) {
    rows_.push_back({std::move(columns), std::move(remark), style});
  }

  void add_visit(const Visit& visit, std::string remark) {
    const auto mention = [&](const std::string& words) {
      if (!words.empty()) remark += (remark.empty() ? "" : ", ") + words;
    };
    if (visit.encounter != 0) {
      mention(fmt::format("#{} {}{}", visit.encounter, visit.change < 0 ? "fight" : "potion",
                          story_.has_characters ? " " + story_.room_label(visit.room) : ""));
    }
    const bool is_fatal = visit.index == fatal_;
    mention(is_fatal ? "<- fatal starting with " + story_.amount(story_.one_less->health)
                     : visit.remark());
    add({std::string(visit.move), to_string(visit.room), story_.height_label(visit.room),
         visit.move.empty() ? "" : story_.change(visit.step), story_.change(visit.change),
         story_.amount(visit.health)},
        remark, is_fatal ? style::fatal : "");
  }

  [[nodiscard]] std::vector<StyledLine> aligned() const {
    std::array<std::size_t, count> widths{};
    for (const Row& row : rows_) {
      for (std::size_t i = 0; i < count; ++i)
        widths[i] = std::max(widths[i], row.columns[i].size());
    }
    const Ground& ground = story_.game.ground;
    std::vector<StyledLine> lines;
    for (const auto& [columns, remark, style] : rows_) {
      std::string text = fmt::format("{:<{}}  ", columns[move], widths[move]);
      for (std::size_t i = room; i < count; ++i) {
        if ((i == height && !ground.has_heights()) || (i == step && ground.is_free())) continue;
        text += fmt::format("{:>{}}  ", columns[i], widths[i]);
      }
      lines.push_back({trim_end(text + remark), style});
    }
    return lines;
  }

  const Story& story_;
  const Journey& journey_;
  std::optional<std::size_t> fatal_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<StyledLine> steps_table(const Story& story, const Journey& journey, bool summarise) {
  return StepsTable(story, journey).write(summarise);
}

}  // namespace dungeon::explain
