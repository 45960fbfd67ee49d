// The native half of the package. The Python half gives its plain results their public types.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>

#include <dungeon/dungeon.hpp>

#include "batch.hpp"
#include "blocks.hpp"
#include "engine/engine.hpp"
#include "explain/explain.hpp"
#include "figure.hpp"
#include "grid_argument.hpp"
#include "interrupt.hpp"
#include "reading.hpp"
#include "results.hpp"
#include "text/text.hpp"

namespace dungeon::python {
namespace {

static_assert(explain::svg_limit.rooms < min_uncopied_rooms);

void set_error(const nb::object& exception) {
  PyErr_SetObject(exception.type().ptr(), exception.ptr());
}

/// What a call looks for. The sweep finds needs, and bounds on a final health are worded apart.
enum class Seeks { needs, final_health, other };

/// The arguments of a call on one grid.
class Call {
 public:
  Call(nb::handle grid, const nb::dict& keywords)
      : keywords_(to_keywords(keywords, !grid.is_none())), grid_(grid, keywords_) {}

  [[nodiscard]] int decimals() const { return grid_.decimals().value_or(0); }

  [[nodiscard]] std::int64_t health(nb::handle given) const {
    return io::parse_health(to_digits(given, "health"), grid_.decimals());
  }

  /// Runs `engine(level, rules, options)` without the GIL.
  template <class Engine>
  auto run_level(const Engine& engine, Seeks seeks) const {
    std::vector<std::string> notes;
    const auto work = [&](const Options& options) {
      const auto play = [&](const Level& level, const Rules& rules) {
        notes = io::rule_notes(keywords_.rules, level, rules);
        return engine(level, rules, options);
      };
      if (seeks == Seeks::needs) return grid_.sweep(options, play);
      const auto [level, rules] = grid_.problem(options);
      return play(level, rules);
    };
    try {
      auto result = interruptible(keywords_.threads, work, keywords_.max_states);
      for (const std::string& note : notes) warn(note);
      return result;
    } catch (const Undecided& undecided) {
      set_error(to_exception(undecided, decimals(), seeks == Seeks::final_health));
      throw nb::python_error();
    }
  }

  /// The same for `engine(grid, rules, options)`.
  template <class Engine>
  auto run(const Engine& engine, Seeks seeks = Seeks::other) const {
    return run_level(
        [&](const Level& level, const Rules& rules, const Options& options) {
          return engine(level.grid().view(), rules, options);
        },
        seeks);
  }

  [[nodiscard]] Figure figure(const Level& level, const Solution& solution) const {
    return {level, grid_.decimals(), keywords_, solution};
  }

 private:
  Keywords keywords_;
  GridArgument grid_;
};

nb::object call_min_health(nb::handle grid, const nb::dict& keywords) {
  const Call call(grid, keywords);
  return to_amount(call.run(min_health, Seeks::needs), call.decimals());
}

nb::tuple call_solve(nb::handle grid, nb::handle health, const nb::dict& keywords) {
  const Call call(grid, keywords);
  std::optional<std::int64_t> start;
  if (!health.is_none()) start = call.health(health);
  std::optional<Figure> figure;
  const auto engine = [&](const Level& level, const Rules& rules, const Options& options) {
    if (start) return solve_from(level.grid(), *start, rules, options);
    Solution solution = solve(level.grid(), rules, options);
    if (explain::svg_limit.admits(level.grid())) figure = call.figure(level, solution);
    return solution;
  };
  const Solution best = call.run_level(engine, start ? Seeks::final_health : Seeks::needs);
  nb::dict fields = to_fields(best.route());
  fields["min_health"] = to_amount(best.min_health(), call.decimals());
  fields["final_health"] = to_amount(best.final_health(), call.decimals());
  fields["reason"] = best.reason() ? nb::cast(io::reason_name(*best.reason())) : nb::none();
  fields["min_cap"] = to_amount(best.min_cap(), call.decimals());
  return nb::make_tuple(fields, to_array(best.health()), call.decimals(),
                        figure ? nb::cast(std::move(*figure)) : nb::none());
}

nb::tuple to_table(HealthTable found, int decimals) {
  const auto table = std::make_shared<HealthTable>(std::move(found));
  const Grid cells(GridView(table->values(), table->rows(), table->cols()), table);
  return nb::make_tuple(to_array(cells, true), may_have_gaps(*table), decimals);
}

nb::tuple call_health_table(nb::handle grid, const nb::dict& keywords) {
  const Call call(grid, keywords);
  return to_table(call.run(health_table, Seeks::needs), call.decimals());
}

nb::tuple call_reach(nb::handle grid, nb::handle health, const nb::dict& keywords) {
  const Call call(grid, keywords);
  const std::int64_t start = call.health(health);
  return to_table(call.run([&](const GridView& cells, const auto&... rest) {
    return reach(cells, start, rest...);
  }),
                  call.decimals());
}

bool call_survives(nb::handle grid, nb::handle health, const nb::dict& keywords) {
  const Call call(grid, keywords);
  const std::int64_t start = call.health(health);
  return call.run(
      [&](const GridView& cells, const auto&... rest) { return survives(cells, start, rest...); });
}

Route to_route(nb::handle rooms, nb::handle laps) {
  Route route{.rooms = to_positions(rooms, "along")};
  for (const nb::handle lap : laps) {
    route.laps.push_back({nb::cast<std::size_t>(lap[0]), to_positions(lap[1], "along"),
                          nb::cast<std::int64_t>(lap[2])});
  }
  return route;
}

/// `along` is moves as text, or rooms to go with `laps`.
nb::tuple call_replay(nb::handle grid, nb::handle health, nb::handle along, nb::handle laps,
                      const nb::dict& keywords) {
  const Call call(grid, keywords);
  std::optional<std::int64_t> start;
  if (!health.is_none()) start = call.health(health);
  const bool is_text = nb::isinstance<nb::str>(along);
  const std::string moves = is_text ? to_word(along, "along") : "";
  Route route = is_text ? Route{} : to_route(along, laps);
  const Replay walk = call.run([&](const GridView& cells, const Rules& rules, const Options&) {
    if (is_text) route = io::parse_route(moves, rules.start.value_or(Position{}));
    return replay(cells, route, start.value_or(rules.reserve), rules);
  });
  return nb::make_tuple(start ? walk.survived() : walk.min_health().has_value(),
                        to_amount(walk.min_health(), call.decimals()),
                        to_pair(start ? walk.death() : std::nullopt),
                        walk.fault().empty() ? nb::none() : nb::cast(walk.fault()));
}

void translate(const std::exception_ptr& thrown, void*) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    set_error(to_exception(error));
  } catch (const std::bad_alloc&) {
    PyErr_SetString(PyExc_MemoryError, "there is not enough memory for this job");
  }
}

}  // namespace
}  // namespace dungeon::python

NB_MODULE(_core, module) {
  using namespace dungeon::python;
  import_grid_types();
  nb::register_exception_translator(translate);
  // None must reach the functions, which have a better message for it than nanobind.
  const auto any = nb::arg().none();
  const auto other = nb::arg();
  module.attr("version") = std::string(dungeon::version());
  module.def("min_health", call_min_health, any, other);
  module.def("solve", call_solve, any, any, other);
  module.def("reach", call_reach, any, any, other);
  module.def("health_table", call_health_table, any, other);
  module.def("survives", call_survives, any, other, other);
  module.def("replay", call_replay, any, any, other, other, other);
  nb::class_<Figure>(module, "Figure").def("svg", &Figure::svg).def("__reduce__", &Figure::reduce);
  module.def("min_health_batch", min_health_batch);
  module.def("read", read_levels);
  module.def("plan_blocks", plan_blocks);
  module.def("sweep_block", sweep_chunk);
}
