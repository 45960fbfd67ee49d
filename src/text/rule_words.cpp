#include "text/rule_words.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "model/cells.hpp"
#include "model/checks.hpp"
#include "text/value_words.hpp"

namespace dungeon::io {
namespace {

const Level* heights_of(const RuleWords& words) {
  const RuleWord* word = find_word(words, "--elevation");
  return word == nullptr ? nullptr : word->heights.get();
}

/// The engine subtracts `recover` from `climb` in 63 bits, which two computed floats can pass.
/// This rounds it down to the finest denominator that the two can share.
Rate fit_beside(Rate recover, Rate climb) {
  const Int128 size = std::max(climb.numerator, climb.denominator);
  const std::int64_t own = recover.denominator / std::gcd(climb.denominator, recover.denominator);
  if (size * own <= INT64_MAX) return recover;
  const auto shared = static_cast<std::int64_t>(INT64_MAX / size * climb.denominator);
  return {static_cast<std::int64_t>(Int128{recover.numerator} * shared / recover.denominator),
          shared};
}

void check_ground_words(const RuleWords& words, const Rules& rules) {
  if (!find_word(words, "--elevation")) {
    for (const std::string flag : {"--climb", "--recover", "--max-slope"}) {
      if (find_word(words, flag)) reject(flag + " needs heights: give --elevation");
    }
  } else if (!rules.climb) {
    reject("--elevation needs --climb, the health lost for each unit of height gained");
  } else if (Int128{rules.recover.numerator} * rules.climb->denominator >
             Int128{rules.climb->numerator} * rules.recover.denominator) {
    reject_word("--recover", "no more than --climb", find_word(words, "--recover")->text);
  }
}

}  // namespace

const RuleWord* find_word(const RuleWords& words, std::string_view flag) {
  const auto found =
      std::ranges::find(words, flag, [](const RuleWord& word) { return word.rule->setting.flag; });
  return found == words.end() ? nullptr : &*found;
}

Rules to_rules(const RuleWords& words, std::optional<int> decimals) {
  const auto said = [&](std::string_view flag) { return find_word(words, flag); };
  if (decimals && !said("--reserve")) {
    reject(
        "--decimals needs an explicit --reserve, the least health that is still alive: "
        "0 for a battery, 1 for the knight");
  }
  if (said("--regen") && said("--regen-map")) reject("give --regen or --regen-map, not both");
  Rules rules;
  if (words.empty()) return rules;
  for (const RuleWord& word : words) word.rule->parse(rules, word, decimals);
  if (rules.reserve < 0) {
    reject_word("--reserve", "a number that is at least 0", said("--reserve")->text);
  }
  if (rules.cap && *rules.cap < rules.reserve) {
    reject_word("--cap", "a cap not below the reserve", said("--cap")->text);
  }
  check_ground_words(words, rules);
  if (rules.climb) rules.recover = fit_beside(rules.recover, *rules.climb);
  return rules;
}

Rules to_rules(const RuleWords& words, std::optional<int> decimals, const Level& level) {
  if (level.format() == Format::map && !find_word(words, "--moves")) {
    reject("a character map needs an explicit --moves: " +
           list_choices(find_rule("--moves")->setting.choices));
  }
  Rules rules = level.rules(to_rules(words, decimals));
  if (rules.cell_size || (!rules.elevation && rules.step_cost.numerator == 0)) return rules;
  if (const std::optional<Raster> raster = raster_of(words, level)) {
    if (raster->in_degrees) {
      reject(
          "this raster's cell size looks to be in degrees: give --cell-size DY,DX in the unit of "
          "its heights (a degree of latitude is about 111,000 m)");
    }
    rules.cell_size = {raster->dy, raster->dx};
  }
  return rules;
}

std::optional<Raster> raster_of(const RuleWords& words, const Level& level) {
  const Level* heights = heights_of(words);
  return heights != nullptr && heights->raster() ? heights->raster() : level.raster();
}

std::optional<Level> bare_ground(const RuleWords& words, std::optional<int> decimals) {
  const Level* heights = heights_of(words);
  if (heights == nullptr) return std::nullopt;
  static constexpr std::int8_t empty = 0;
  const GridView rooms(&empty, CellType::int8, heights->grid().rows(), heights->grid().cols(), {});
  return Level(Grid(rooms, nullptr), {}, {}, decimals.value_or(0));
}

}  // namespace dungeon::io
