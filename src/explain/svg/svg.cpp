#include <algorithm>
#include <cmath>

#include "explain/explain.hpp"
#include "explain/story/prose.hpp"
#include "explain/svg/svg_parts.hpp"

namespace dungeon::explain {
namespace {

constexpr double page_margin = 44;
constexpr double gutter = 36;
constexpr double heading_height = 28;
/// The grids shrink to fit a slide of this size, but by no more than half: then the figure grows.
constexpr double slide_width = 1200 - 2 * page_margin;
constexpr double slide_height = 640;
constexpr double least_scale = 0.5;
constexpr double least_chart_width = 340;

/// Lays the parts out from the top down.
class Figure {
 public:
  explicit Figure(const Story& story)
      : story_(story), needs_(story), panels_(draw_panels(story, needs_)) {}

  std::string draw() && {
    const double beside =
        std::min((slide_width - gutter) / 2 / panels_.width, slide_height / panels_.height);
    const double stacked = std::min(slide_width / panels_.width, slide_height / 2 / panels_.height);
    const bool stack = stacked > 1.3 * beside && beside < 0.8;
    const double all_in_row = (slide_width - least_chart_width - 2 * gutter) / 2 / panels_.width;
    const double fitting = all_in_row >= 0.85 ? std::min(all_in_row, beside) : beside;
    scale_ = std::clamp(stack ? stacked : fitting, least_scale, 1.5);
    width_ = std::max(slide_width, stack ? panels_.width * scale_ : 2 * column_width() + gutter);

    paragraph(story_.headline, {.size = 34, .bold = true});
    paragraph(story_.caption(), {.size = 16, .colour = palette::faint_ink});
    y_ += 24;
    draw_parts(stack);
    draw_key();
    for (const std::string& note : story_.notes) paragraph(note, {.size = 18});
    paragraph(needs_.is_undecided ? std::string(undecided_needs) : story_.table_note(),
              {.size = 16, .colour = palette::faint_ink});
    return svg_.document(width_ + 2 * page_margin, y_ + page_margin - 12,
                         story_.headline + ". " + story_.caption());
  }

 private:
  [[nodiscard]] double column_width() const { return std::max(panels_.width * scale_, 230.0); }

  void paragraph(std::string_view prose, Font font) {
    if (prose.empty()) return;
    const auto characters = static_cast<std::size_t>(width_ / font.width_of(1));
    for (const std::string& line : wrap(prose, characters)) {
      svg_.text({page_margin, y_ + font.size * 0.7}, line, font);
      y_ += font.size * 1.4;
    }
    y_ += 5;
  }

  void place(double x, std::string_view heading, const SvgWriter& part, double scale) {
    svg_.text({page_margin + x, y_ + 8}, heading, {.size = 17, .bold = true});
    svg_.add(part, {page_margin + x, y_ + heading_height}, scale);
  }

  [[nodiscard]] std::string_view rooms_heading() const {
    if (story_.is_bare_ground) return "Heights";
    return story_.game.ground.has_heights() ? "Rooms, with heights" : "Rooms";
  }

  void draw_parts(bool stack) {
    const double height = panels_.height * scale_;
    place(0, rooms_heading(), panels_.values, scale_);
    if (stack) y_ += heading_height + height + gutter;
    place(stack ? 0 : column_width() + gutter, "Need on entering", panels_.needs, scale_);

    double chart_x = 2 * (column_width() + gutter);
    double chart_height = std::clamp(height, 220.0, 420.0);
    const bool chart_beside = story_.walk && !stack && width_ - chart_x > least_chart_width - 1;
    if (!chart_beside) {
      y_ += heading_height + height + gutter;
      chart_x = 0;
      chart_height = 220;
    }
    if (!story_.walk) return;
    place(chart_x, "Health at each step", draw_chart(story_, width_ - chart_x, chart_height), 1);
    y_ += heading_height + std::max(chart_height, chart_beside ? height : 0) + gutter;
  }

  /// Names each mark that the figure uses.
  void draw_key() {
    double x = page_margin;
    const auto entry = [&](std::string_view label, const auto& draw_mark) {
      constexpr Font font{.size = 14, .colour = palette::faint_ink};
      const double width = 52 + font.width_of(label.size());
      if (x + width > page_margin + width_) {
        x = page_margin;
        y_ += 28;
      }
      draw_mark(Point{x + 11, y_});
      svg_.text({x + 30, y_}, label, font);
      x += width;
    };
    const auto line = [&](Pen pen) {
      return [this, pen](Point at) { svg_.line({at.x - 9, at.y}, {at.x + 9, at.y}, pen); };
    };
    const auto swatch = [&](Colour colour, std::string_view letter = "") {
      return [this, colour, letter](Point at) {
        const Colour ink = colour == palette::ink ? palette::paper : palette::faint_ink;
        svg_.box({at.x - 9, at.y - 9, 18, 18}, 5, colour);
        if (!letter.empty()) svg_.text(at, letter, {11, ink, Align::middle, true});
      };
    };
    const auto any_room = [&](const auto& test) {
      return std::ranges::any_of(story_.rooms(), [&](Position room) {
        return test(story_.game.value(room), needs_[room]);
      });
    };

    entry("knight", swatch(palette::ink, "K"));
    if (!story_.game.rules.via.empty()) entry("stop", swatch(palette::ink, "S"));
    entry("princess", swatch(palette::ink, "P"));
    if (!story_.need) {
      entry("in reach", swatch(palette::reach));
    } else if (story_.has_characters) {
      for (const auto& [character, value] : story_.legend()) {
        entry(story_.change(value), swatch(room_colour(value), character));
      }
    } else {
      if (any_room([](auto value, auto) { return value < 0 && value != wall; })) {
        entry("demon", swatch(palette::demon));
      }
      if (any_room([](auto value, auto) { return value > 0; })) entry("orb", swatch(palette::orb));
    }
    if (any_room([](auto value, auto) { return value == wall; })) {
      entry("wall", [&](Point at) { svg_.wall({at.x - 9, at.y - 9, 18, 18}); });
    }
    if (!needs_.is_undecided &&
        any_room([](auto value, auto need) { return value != wall && !need; })) {
      entry("no route", swatch(palette::empty, "X"));
    }
    if (story_.walk) entry(story_.walk_name(), line(route_pen));
    if (story_.walk && !story_.walk->route.laps.empty()) entry("laps", swatch(palette::ink, "x"));
    if (!story_.encounters().empty())
      entry("the order met", [&](Point at) { svg_.ordinal(at, 1, 20); });
    if (story_.walk && story_.game.ground.has_heights()) entry("ground", swatch(palette::ground));
    if (story_.one_less) {
      entry("fatal starting with " + story_.amount(story_.one_less->health),
            [&](Point at) { svg_.cross(at, palette::danger); });
    }
    if (story_.rival) entry(story_.rival_name(), line(rival_pen));
    y_ += 28;
  }

  const Story& story_;
  NeedTable needs_;
  Panels panels_;
  SvgWriter svg_;
  double scale_ = 1;
  double width_ = 0;
  double y_ = page_margin - 10;
};

}  // namespace

std::string svg(const Story& story) { return Figure(story).draw(); }

std::string svg(const Level& level, const Rules& rules, const Solution& solution) {
  svg_limit.check(level.grid());
  const bool is_least = !solution.reason() && !solution.final_health();
  return svg(Story({level, rules}, {.best = is_least ? &solution.route() : nullptr}));
}

}  // namespace dungeon::explain
