// Survival while roaming: the most health at each landmark, for each past that he can have.
// Pasts come in layers, each one deed longer than the last, and only two layers are kept.
#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "engine/verify/atlas.hpp"
#include "engine/verify/tree.hpp"

namespace dungeon::verify {
namespace {

constexpr std::size_t max_roamed_rooms = std::size_t{1} << 30;
constexpr std::uint64_t usual_states = 1 << 21;
constexpr std::uint64_t work_of_a_state = 256;
constexpr std::uint64_t work_of_an_arrival = 64;

/// What he has done: stops made, prizes taken and princesses rescued.
struct Past {
  enum Deed { taken, rescued };

  std::size_t stops = 0;
  std::string deeds;  ///< Two bits a landmark. A short string needs no allocation.
  std::size_t princesses = 0;
  std::int64_t drunk = 0;  ///< The sum of the orbs taken.

  [[nodiscard]] bool has(Deed deed, std::uint32_t landmark) const {
    return (deeds[landmark / 4] >> (landmark % 4 * 2 + deed) & 1) != 0;
  }
  /// Returns whether it is new.
  bool add(Deed deed, std::uint32_t landmark) {
    if (has(deed, landmark)) return false;
    deeds[landmark / 4] = static_cast<char>(deeds[landmark / 4] | 1 << (landmark % 4 * 2 + deed));
    return true;
  }
  friend auto operator<=>(const Past&, const Past&) = default;
};

/// A past, and where he can be when it has just happened.
struct State {
  Past past;
  std::vector<Foothold> footholds;

  [[nodiscard]] std::int64_t most_health() const {
    return std::ranges::max(footholds, {}, &Foothold::health).health;
  }
};

/// He comes to some landmark from a state of the last layer.
struct Arrival {
  std::size_t state;
  std::int64_t health;
};

/// Keeps the states in which he has lost least, to demons and to the cap.
void thin_out(std::vector<State>& layer, std::size_t width) {
  std::ranges::sort(layer, {}, [](const State& state) {
    return std::pair(state.past.drunk - state.most_health(), std::string_view(state.past.deeds));
  });
  layer.resize(width);
  std::ranges::sort(layer, {}, &State::past);
}

class Roamer {
 public:
  Roamer(const Rulebook& rulebook, Variant variant, const Options& options)
      : rulebook_(rulebook),
        game_(rulebook.game),
        effort_(options),
        atlas_(rulebook, variant, effort_),
        barred_(atlas_.finish()) {
    effort_.allow(budget(options.max_states == 0 ? usual_states : options.max_states));
  }

  /// Nothing if the budget runs out.
  std::optional<bool> survives(std::int64_t health) {
    const Foothold start = atlas_.set_out(health);
    if (start.health == fallen) return false;
    if (const auto verdict = survives_on_tree(rulebook_, atlas_, start, effort_)) return verdict;
    // With health to spare, a few good pasts find a route long before all of them would.
    for (const std::size_t width : {std::size_t{4}, std::size_t{256}, SIZE_MAX}) {
      if (const auto verdict = search(start, width)) return verdict;
    }
    return std::nullopt;
  }

 private:
  /// No limit if there is nothing to remember. From the usual budget up, there is none either where
  /// every possible past can be tried: 2^20 of them, and 2^28 rooms if each takes a flood.
  [[nodiscard]] std::uint64_t budget(std::uint64_t states) const {
    const auto bits = std::ranges::count_if(atlas_.landmarks(), [&](const Landmark& landmark) {
      return landmark.prize != 0 || (landmark.has_princess && rulebook_.to_rescue() > 1);
    });
    const std::size_t rooms = atlas_.only_falls() ? 1 : game_.grid.rows() * game_.grid.cols();
    const bool is_small = game_.rules.via.empty() && bits <= 20 && rooms << bits <= 1 << 28;
    if (bits == 0 || (is_small && states >= usual_states)) return UINT64_MAX;
    return std::min(states, UINT64_MAX / work_of_a_state) * work_of_a_state;
  }

  /// Follows up to `width` states in each layer. Nothing if that, or the budget, leaves it open.
  std::optional<bool> search(Foothold start, std::size_t width) {
    std::vector<State> layer(1);
    layer[0].past.deeds.resize(atlas_.finish() / 4 + 1);
    arrivals_.clear();
    arrive(layer[0].past, 0, start);
    bool is_complete = true;
    while (!arrivals_.empty() && !effort_.is_exhausted()) {
      layer = next_layer(layer);
      const auto has_won = [&](const State& state) {
        return state.past.princesses == rulebook_.to_rescue();
      };
      if (std::ranges::any_of(layer, has_won)) return true;
      if (layer.size() > width) {
        thin_out(layer, width);
        is_complete = false;
      }
      for (std::size_t i = 0; i < layer.size() && !effort_.is_exhausted(); ++i) {
        if (go_on(layer[i], i)) return true;
      }
    }
    return is_complete && !effort_.is_exhausted() ? std::optional(false) : std::nullopt;
  }

  /// Doing one deed keeps pasts in order, so merging the landmarks' arrivals brings equal ones
  /// together, several times faster than a hash table. Any that it misses are only tried twice.
  std::vector<State> next_layer(const std::vector<State>& layer) {
    struct Line {
      std::uint32_t landmark;
      std::span<const Arrival> waiting;
      Past first;
    };
    const auto arrivals = std::exchange(arrivals_, {});
    std::vector<Line> lines;
    lines.reserve(arrivals.size());
    std::vector<Line*> heap;
    const auto is_later = [](const Line* one, const Line* other) {
      return one->first > other->first;
    };
    const auto queue_up = [&](Line& line) {
      if (line.waiting.empty()) return;
      line.first = layer[line.waiting[0].state].past;
      do_deeds(line.first, line.landmark);
      heap.push_back(&line);
      std::ranges::push_heap(heap, is_later);
    };
    for (const auto& [landmark, waiting] : arrivals) {
      lines.push_back({landmark, waiting, {}});
      queue_up(lines.back());
    }
    std::vector<State> next;
    while (!heap.empty() && !effort_.is_exhausted()) {
      std::ranges::pop_heap(heap, is_later);
      Line& line = *heap.back();
      heap.pop_back();
      const bool is_new = next.empty() || next.back().past != line.first;
      effort_.spend(is_new ? 2 * sizeof(State) : sizeof(Foothold));
      if (is_new) next.push_back({line.first, {}});
      next.back().footholds.push_back({line.landmark, line.waiting[0].health});
      line.waiting = line.waiting.subspan(1);
      queue_up(line);
    }
    return next;
  }

  void do_deeds(Past& past, std::uint32_t at) const {
    const Landmark& landmark = atlas_.landmarks()[at];
    const std::size_t stops = game_.rules.via.size();
    if (landmark.prize != 0 && past.add(Past::taken, at))
      past.drunk += std::max<std::int64_t>(landmark.prize, 0);
    if (past.stops < stops) past.stops = rulebook_.stops_after(past.stops, atlas_.position(at));
    if (past.stops == stops && landmark.has_princess && past.add(Past::rescued, at))
      ++past.princesses;
  }

  [[nodiscard]] bool has_prize(const Past& past, std::uint32_t landmark) const {
    return atlas_.landmarks()[landmark].prize != 0 && !past.has(Past::taken, landmark);
  }

  [[nodiscard]] bool has_errand(const Past& past, std::uint32_t landmark) const {
    const std::vector<Position>& stops = game_.rules.via;
    if (past.stops < stops.size()) return stops[past.stops] == atlas_.position(landmark);
    return atlas_.landmarks()[landmark].has_princess && !past.has(Past::rescued, landmark);
  }

  /// Goes to each landmark with something left to do. Returns whether he can get to the finish.
  bool go_on(const State& state, std::size_t index) {
    const Past& past = state.past;
    for (std::uint32_t i = 0; i < atlas_.finish(); ++i)
      barred_[i] = static_cast<char>(has_prize(past, i) || has_errand(past, i));
    effort_.spend(4 * barred_.size());
    atlas_.explore(state.footholds, barred_, best_);
    if (past.stops == game_.rules.via.size() && best_.back() != fallen) return true;
    const std::optional<std::uint32_t> detour = free_detour(state);
    for (std::uint32_t i = 0; i < atlas_.finish(); ++i) {
      if (barred_[i] != 0 && detour.value_or(i) == i) arrive(past, index, {i, best_[i]});
    }
    return false;
  }

  void arrive(const Past& past, std::size_t state, Foothold at) {
    const std::int64_t prize = has_prize(past, at.place) ? atlas_.landmarks()[at.place].prize : 0;
    const std::int64_t health = health_after(at.health, prize, game_.cap);
    if (health == fallen || effort_.is_exhausted()) return;
    effort_.spend(work_of_an_arrival + past.deeds.size());
    arrivals_[at.place].push_back({state, health});
  }

  /// A deed that cannot hurt, and from which he gets back to every foothold with no less health.
  /// He may as well do it now, so nothing else need be tried.
  std::optional<std::uint32_t> free_detour(const State& state) {
    const std::int64_t most = state.most_health();
    for (std::uint32_t i = 0; i < atlas_.finish(); ++i) {
      if (barred_[i] == 0 || best_[i] < most) continue;
      // Under a cap, an orb may be worth more later.
      if (has_prize(state.past, i) && (atlas_.landmarks()[i].prize < 0 || game_.cap < max_need))
        continue;
      const Foothold detour{i, best_[i]};
      atlas_.explore({&detour, 1}, barred_, back_);
      const auto is_regained = [&](Foothold old) { return back_[old.place] >= old.health; };
      return std::ranges::all_of(state.footholds, is_regained) ? std::optional(i) : std::nullopt;
    }
    return std::nullopt;
  }

  const Rulebook& rulebook_;
  const Game& game_;
  Effort effort_;
  Atlas atlas_;
  std::map<std::uint32_t, std::vector<Arrival>> arrivals_;  ///< At each landmark.
  std::vector<char> barred_;
  std::vector<std::int64_t> best_;
  std::vector<std::int64_t> back_;
};

}  // namespace

bool survives_roaming(const Rulebook& rulebook, std::int64_t health, const Options& options) {
  if (Int128{rulebook.game.grid.rows()} * rulebook.game.grid.cols() > max_roamed_rooms) {
    throw Error(ErrorKind::limit,
                "the grid is too large for roaming: the limit is 2^30 rooms. Use forward-only "
                "--moves");
  }
  const auto verdict = [&](Variant variant) {
    return Roamer(rulebook, variant, options).survives(health);
  };
  if (const std::optional<bool> exact = verdict(Variant::exact)) return *exact;
  const Rules& rules = rulebook.game.rules;
  if (rules.pickups == Pickups::once || rules.demons == Demons::once || !rules.once.empty()) {
    if (verdict(Variant::harsh).value_or(false)) return true;
    if (!verdict(Variant::kind).value_or(true)) return false;
  }
  throw Error(ErrorKind::limit,
              "cannot decide whether any route survives: there are too many orders to try. Check "
              "one route with --along, or raise --max-states");
}

}  // namespace dungeon::verify
