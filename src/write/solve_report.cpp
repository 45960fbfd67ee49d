#include "write/solve_report.hpp"

#include <fmt/format.h>

#include "model/cells.hpp"
#include "text/route_text.hpp"
#include "text/value_words.hpp"
#include "write/json.hpp"
#include "write/route_notes.hpp"

namespace dungeon::io {
namespace {

std::string json_rooms(const std::vector<Position>& rooms) { return json_array(rooms, json_room); }

std::string json_laps(const std::vector<Lap>& laps) {
  return json_array(laps, [](const Lap& lap) {
    return fmt::format(R"({{"at":{},"loop":{},"times":{}}})", lap.at, json_rooms(lap.loop),
                       lap.times);
  });
}

class SolveReport {
 public:
  SolveReport(const Level& level, const Rules& rules, const Options& options,
              const SolveQuestion& question, const Printer& print)
      : level_(level), rules_(rules), options_(options), question_(question), print_(print) {}

  [[nodiscard]] std::optional<Answer> run() const {
    Answer answer = find_answer();
    if (const auto figure = question_.health ? answer.final_health : answer.min_health) {
      tell_answer(answer, *figure);
      return answer;
    }
    // Before the search for the least cap, which can take far longer.
    if (!question_.json) print_.result("unreachable");
    if (answer.min_health) {
      tell_reason(answer, Reason::health_too_small,
                  "the least health that works is " + amount(answer.min_health));
    } else {
      tell_of_no_route();
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] std::string amount(std::optional<std::int64_t> value) const {
    return json_amount(value, level_.decimals());
  }

  /// What every line of JSON begins with.
  [[nodiscard]] JsonObject json_of(const Answer& answer) const {
    JsonObject json;
    json.count("index", question_.index).json("min_health", amount(answer.min_health));
    if (question_.health) json.json("final_health", amount(answer.final_health));
    return json;
  }

  [[nodiscard]] Answer find_answer() const {
    const bool route = question_.route || is_worth_tracing(level_.grid(), rules_);
    try {
      return ask(level_.grid(), rules_, options_, {.health = question_.health, .route = route});
    } catch (const Undecided& undecided) {
      if (question_.json) print_.result(json_of_bounds(undecided));
      throw with_bounds(undecided, level_.decimals(), question_.health.has_value());
    }
  }

  [[nodiscard]] std::string json_of_bounds(const Undecided& undecided) const {
    JsonObject json = json_of({});
    json.text("reason", "undecided")
        .json("at_least", amount(undecided.at_least()))
        .json("at_most", amount(undecided.at_most()));
    if (const Route& route = undecided.route(); !route.rooms.empty()) {
      json.json("route", json_rooms(route.rooms)).json("laps", json_laps(route.laps));
    }
    return json.str();
  }

  void tell_answer(const Answer& answer, std::int64_t figure) const {
    if (question_.json) {
      JsonObject json = json_of(answer);
      if (question_.route) {
        json.json("route", json_rooms(answer.route.rooms))
            .json("health", json_amounts(answer.health, level_.decimals()))
            .json("laps", json_laps(answer.route.laps));
      }
      print_.result(json.str());
    } else {
      print_.result(amount(figure) + (question_.route ? "\n" + format_route(answer.route) : ""));
    }
    for (const std::string& note : route_notes(level_.grid(), rules_, answer)) print_.note(note);
  }

  void tell_reason(const Answer& answer, Reason reason, const std::string& why,
                   std::optional<std::int64_t> min_cap = {}) const {
    if (question_.json) {
      JsonObject json = json_of(answer).text("reason", reason_name(reason));
      if (min_cap) json.json("min_cap", amount(min_cap));
      print_.result(json.str());
    }
    print_.note(fmt::format("{}: {}", reason_name(reason), why));
  }

  void tell_of_no_route() const {
    std::optional<std::int64_t> cap;
    try {
      if (rules_.cap) cap = least_cap(level_.grid(), rules_, options_);
    } catch (const Undecided&) {
      return tell_reason({}, Reason::cap_too_small,
                         "finding the smallest cap that works takes more --max-states");
    }
    if (!cap) return tell_reason({}, Reason::no_route, why_no_route());
    tell_reason({}, Reason::cap_too_small, "the smallest cap that works is " + amount(cap), cap);
  }

  [[nodiscard]] std::string why_no_route() const {
    const auto is_walled = [&](Position room) {
      return !level_.grid().at(room) || (rules_.elevation && !rules_.elevation->at(room));
    };
    if (is_walled(rules_.start.value_or(Position{}))) return "the start is a wall";
    for (const Position stop : rules_.via) {
      if (is_walled(stop)) return "the stop " + to_string(stop) + " is a wall";
    }
    if (rules_.goals.size() <= 1) {
      const Position corner{level_.grid().rows() - 1, level_.grid().cols() - 1};
      if (is_walled(rules_.goals.empty() ? corner : rules_.goals[0])) return "the goal is a wall";
    }
    return fmt::format("with these moves{}, {}{}", rules_.max_slope ? " and slopes" : "",
                       rules_.rescue == Rescue::all && rules_.goals.size() > 1
                           ? "no one route visits every princess"
                           : "no route leads from the start to a princess",
                       rules_.via.empty() ? "" : " by way of the stops");
  }

  const Level& level_;
  const Rules& rules_;
  const Options& options_;
  const SolveQuestion& question_;
  const Printer& print_;
};

}  // namespace

std::optional<Answer> report_solution(const Level& level, const Rules& rules,
                                      const Options& options, const SolveQuestion& question,
                                      const Printer& print) {
  return SolveReport(level, rules, options, question, print).run();
}

Undecided with_bounds(const Undecided& undecided, int decimals, bool is_final) {
  const auto low = undecided.at_least();
  const auto high = undecided.at_most();
  const auto amount = [&](std::int64_t value) { return format_amount(value, decimals); };
  std::string text = undecided.what();
  if (low && high) {
    text += fmt::format("\nthe answer lies between {} and {}", amount(*low), amount(*high));
  } else if (low || high) {
    text += fmt::format("\nthe answer, if there is one, is at {} {}", low ? "least" : "most",
                        amount(low ? *low : *high));
  }
  if (const auto proven = is_final ? low : high; proven && !undecided.route().rooms.empty()) {
    text += fmt::format("\na route for {}: {}", amount(*proven), format_route(undecided.route()));
  }
  return {text, low, high, undecided.route()};
}

}  // namespace dungeon::io
