// Which settings of the recurrence's switches are which mistake.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <memory>
#include <utility>

#include "judge/diagnosis.hpp"
#include "judge/problems/dungeon/dungeon.hpp"
#include "judge/problems/dungeon/recurrence.hpp"
#include "judge/wording.hpp"

namespace dungeon::judge {
namespace {

using Change = std::function<void(Recurrence&)>;

template <class Member, class Value = Member>
Change with(Member Recurrence::* member, const Value& value) {
  return [=](Recurrence& rule) { rule.*member = value; };
}

Change operator+(const Change& first, const Change& second) {
  return [=](Recurrence& rule) {
    first(rule);
    second(rule);
  };
}

Recurrence changed_by(const Change& change) {
  Recurrence rule;
  change(rule);
  return rule;
}

struct Switch {
  const Mistake* mistake;
  Change change;
};

class Switches : public std::vector<Switch> {
 public:
  void add(const Mistake& mistake, const std::vector<Change>& changes) {
    for (const Change& change : changes) push_back({&mistake, change});
  }
  void add_orders(const Mistake& mistake, const std::vector<Order>& orders) {
    for (const Order& order : orders) add(mistake, {with(&Recurrence::order, order)});
  }
};

Change floors(Health inner, Health edge, Health goal) {
  return with(&Recurrence::floor, {inner, edge, goal});
}
Change exit_need(Health need) { return with(&Recurrence::exit, need); }
Change border(Health below, Health beside) {
  return with(&Recurrence::below, below) + with(&Recurrence::beside, beside);
}
Change finish(Health (*last_step)(Health)) {
  return with(&Recurrence::finish, [=](const RoomValues&, Health need) { return last_step(need); });
}

Health clamped(Health need) { return std::max<Health>(1, need); }

template <class Narrow>
Health wrapped(Health need) {
  return static_cast<Narrow>(need);
}

bool may_share_rows(std::string_view text) {
  if (mentions(text, {".fill(newarray", ".fill(array", ".fill([", ".fill(row", ",newint[", "*[["}))
    return true;
  // [[x] * n] * m, or [row] * m.
  for (auto at = text.find("]*"); at != text.npos; at = text.find("]*", at + 1)) {
    std::size_t open = at;
    for (int depth = 1; depth > 0 && open > 0;) {
      const char c = text[--open];
      depth += c == ']' ? 1 : (c == '[' ? -1 : 0);
    }
    if (text[open + 1] == '[' || text.substr(open, at - open) == "[row") return true;
  }
  return false;
}

void add_base_cases(Switches& switches, const Evidence& evidence) {
  using Base = Health (*)(Health);
  for (const Base base : std::initializer_list<Base>{
           [](Health) { return Health{1}; }, [](Health) { return Health{0}; },
           [](Health v) { return 1 - v; }, [](Health v) { return -v; }, [](Health v) { return v; },
           [](Health v) { return clamped(-v); }, [](Health v) { return clamped(v); },
           [](Health v) { return clamped(1 + v); }, [](Health v) { return clamped(2 - v); },
           [](Health v) { return clamped(clamped(1 - v) - v); },
           [](Health v) { return std::abs(v) + 1; }, [](Health v) { return v > 0 ? 1 : -v; },
           [](Health v) { return v < 0 ? 1 - v : 0; },
           [](Health v) { return v < 0 ? 1 - v : v; }}) {
    switches.add(princess_room, {with(&Recurrence::princess, base)});
  }
  // Any other base case shows in its answers for her room alone.
  const auto alone = std::make_shared<std::map<Health, Health>>();
  for (const Sample& one : evidence.single_rooms) {
    if (one.actual() && std::abs(*one.actual() / 2) < INT32_MAX)
      (*alone)[one.rooms.cells[0]] = *one.actual();
  }
  if (alone->empty()) return;
  switches.add(princess_room, {with(&Recurrence::princess, [=](Health value) {
                 return alone->contains(value) ? alone->at(value) : clamped(1 - value);
               })});
}

void add_floors(Switches& switches) {
  constexpr Health none = no_floor;
  const Change total = floors(none, none, none);
  const Change clamp_answer = finish(clamped);
  switches.add(best_total_route,
               {total + clamp_answer, total + exit_need(0) + clamp_answer,
                total + exit_need(0) + finish([](Health v) { return std::abs(v) + 1; }),
                total + exit_need(0) + finish([](Health v) { return std::max<Health>(v, 0); })});
  for (const Change& change :
       {total, floors(none, none, 1), floors(none, 1, 1), floors(1, none, 1)}) {
    switches.add(no_clamp, {change, change + clamp_answer});
  }
  const Change keeps_zero = with(&Recurrence::keeps_zero, true);
  for (const Change& change :
       {floors(0, 0, 0) + exit_need(0), floors(0, 0, 0), floors(0, 0, 1), floors(0, 1, 1),
        keeps_zero,
        keeps_zero + with(&Recurrence::princess, [](Health v) { return clamped(1 - v); }),
        with(&Recurrence::enters_dead, true)}) {
    switches.add(allows_zero, {change, change + clamp_answer});
  }
}

void add_borders(Switches& switches) {
  for (const Health outside : {0, -1}) {
    switches.add(small_infinity,
                 {border(outside, outside), border(outside, outside) + exit_need(outside),
                  border(outside, unreachable), border(unreachable, outside)});
  }
  switches.add(last_row_or_column, {border(1, 1), border(1, unreachable), border(unreachable, 1)});
  for (const auto& [rows, cols] : {std::pair{true, true}, {true, false}, {false, true}}) {
    const auto never_filled = [rows, cols](bool last_row, Health, Health need) {
      return (last_row ? rows : cols) ? 0 : need;
    };
    switches.add(last_row_or_column, {with(&Recurrence::on_edge, never_filled)});
  }
  // Searches whose upper bound counts too few rooms.
  switches.add(small_infinity,
               {with(&Recurrence::finish,
                     [](const RoomValues& rooms, Health need) {
                       return std::min(
                           need, 1000 * static_cast<Health>(std::max(rooms.rows, rooms.cols)));
                     }),
                with(&Recurrence::finish, [](const RoomValues& rooms, Health need) {
                  return std::min(need, 1000 * static_cast<Health>(rooms.rows + rooms.cols - 1));
                })});
}

/// Ways to have too small an infinity, each with the value that the worst answer implies.
void add_fitted_infinities(Switches& switches, const Samples& samples) {
  constexpr Health min_infinity = 50;  // Nobody means a smaller number as one.
  const Sample* worst = nullptr;
  Health highest_right = 0;
  for (const Sample& one : samples) {
    if (!one.wrong()) {
      highest_right = std::max(highest_right, one.expected);
    } else if (worst == nullptr || one.expected > worst->expected) {
      worst = &one;
    }
  }
  if (worst == nullptr) {
    for (const Health usual : {999, 10'000}) switches.add(small_infinity, {border(usual, usual)});
  }
  if (worst == nullptr || !worst->actual() || *worst->actual() > worst->expected) return;
  const Health actual = *worst->actual();

  for (const bool in_border : {true, false}) {
    const auto infinity = [=](Health value) {
      return in_border ? border(value, value) : with(&Recurrence::first_minimum, value);
    };
    Health low = 0;
    for (Health high = worst->expected; low < high;) {  // No answer falls as infinity grows.
      const Health middle = low + (high - low) / 2;
      if (changed_by(infinity(middle))(worst->rooms) < actual) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low >= min_infinity) switches.add(small_infinity, {infinity(low)});
  }
  if (highest_right < min_infinity) return;
  // A search gives up past its bound, always with the same answer.
  switches.add(small_infinity, {with(&Recurrence::finish, [=](const RoomValues&, Health need) {
                 return need <= highest_right ? need : actual;
               })});
}

void add_narrow_types(Switches& switches) {
  for (const auto wrap : {wrapped<std::int8_t>, wrapped<std::uint8_t>, wrapped<std::int16_t>,
                          wrapped<std::uint16_t>}) {
    switches.add(small_integer_type, {with(&Recurrence::wrap_after_floor, wrap),
                                      with(&Recurrence::wrap_before_floor, wrap), finish(wrap)});
  }
  // INT_MAX outside the grid, less a demon, wraps below 1.
  switches.add(small_integer_type, {with(&Recurrence::on_edge, [](bool, Health value, Health need) {
                 return value < 0 ? 1 : need;
               })});
}

/// Of two that give the same answers, the likelier comes first.
Switches all_switches(const Evidence& evidence) {
  Switches switches;
  const bool shared_rows = may_share_rows(evidence.source);
  if (shared_rows) switches.add_orders(aliased_rows, aliased_orders());
  add_floors(switches);
  add_base_cases(switches, evidence);
  add_borders(switches);
  switches.add(first_room,
               {with(&Recurrence::first_room_times, 0), with(&Recurrence::first_room_times, 2),
                with(&Recurrence::first_room_unchecked, true)});
  switches.add(
      flipped_sign,
      {with(&Recurrence::sign, {1, 1, 1}), with(&Recurrence::sign, {1, 1, -1}),
       with(&Recurrence::sign, {1, -1, -1}), with(&Recurrence::negated, {true, true, true}),
       with(&Recurrence::negated, {true, true, false}),
       with(&Recurrence::negated, {true, false, false})});
  const Change max_of_ways = with(&Recurrence::max_of_ways, true);
  const Change min_with_floor = with(&Recurrence::min_with_floor, true);
  const Change int_max =
      border(INT32_MAX, INT32_MAX) + with(&Recurrence::wrap_before_floor, wrapped<std::int32_t>);
  const Change min_at_goal =
      with(&Recurrence::princess, [](Health v) { return std::min<Health>(1, 1 - v); });
  switches.add(max_for_min,
               {max_of_ways, max_of_ways + int_max, min_with_floor, min_with_floor + min_at_goal,
                max_of_ways + min_with_floor, max_of_ways + min_with_floor + min_at_goal});
  switches.add_orders(greedy_steps, greedy_orders());
  switches.add_orders(best_total_route, best_total_orders());
  switches.add_orders(forward_dp, forward_orders());
  switches.add_orders(memo_key, memo_orders());
  if (!shared_rows) switches.add_orders(aliased_rows, aliased_orders());
  add_narrow_types(switches);
  add_fitted_infinities(switches, evidence.samples);
  return switches;
}

}  // namespace

std::vector<WrongMethod> DungeonGame::wrong_methods(const Evidence& evidence) const {
  std::vector<WrongMethod> all;
  for (const auto& [mistake, change] : all_switches(evidence))
    all.push_back({{mistake}, changed_by(change)});
  return all;
}

std::vector<WrongMethod> DungeonGame::doubly_wrong_methods(const Evidence& evidence) const {
  const Switches switches = all_switches(evidence);
  std::vector<WrongMethod> all;
  for (auto first = switches.begin(); first != switches.end(); ++first) {
    const Recurrence one = changed_by(first->change);
    for (auto second = first + 1; second != switches.end(); ++second) {
      Recurrence two = one;
      two.order = nullptr;
      second->change(two);
      if (first->mistake == second->mistake || (one.order && two.order)) continue;
      if (one.order) two.order = one.order;
      all.push_back({{first->mistake, second->mistake}, std::move(two)});
    }
  }
  return all;
}

}  // namespace dungeon::judge
