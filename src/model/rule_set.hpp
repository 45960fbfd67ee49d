// Each engine and fast path lists the rules that it supports, and gets no game with any other.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

#include <dungeon/rules.hpp>

#include "model/cells.hpp"
#include "model/moves.hpp"

namespace dungeon {

/// Some members of `Rules`: `RuleSet{&Rules::reserve, &Rules::cap}`.
class RuleSet {
 public:
  template <class... Types>
  consteval RuleSet(Types Rules::*... members)
      : bits_((bit(members, detail::RuleMembers{}) | ... | 0U)) {}

  /// Moves that may enter a room again. `&Rules::moves` alone stands for those that go forward.
  static constexpr RuleSet roaming() { return RuleSet(roaming_bit); }

  /// Those that are in use: the members that differ from their defaults.
  static RuleSet of(const Rules& rules) {
    std::uint64_t bits = changed(rules, detail::RuleMembers{});
    if (roams(rules.moves)) bits |= roaming_bit;
    // To rescue all of one princess is to rescue any.
    if (rules.goals.size() < 2) bits &= ~bit(&Rules::rescue, detail::RuleMembers{});
    return RuleSet(bits);
  }

  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool covers(RuleSet other) const { return (other.bits_ & ~bits_) == 0; }
  [[nodiscard]] bool covers(const Rules& rules) const { return covers(of(rules)); }

  friend constexpr RuleSet operator|(RuleSet one, RuleSet other) {
    return RuleSet(one.bits_ | other.bits_);
  }
  friend constexpr RuleSet operator&(RuleSet one, RuleSet other) {
    return RuleSet(one.bits_ & other.bits_);
  }

 private:
  static constexpr std::uint64_t roaming_bit = 1;

  constexpr explicit RuleSet(std::uint64_t bits) : bits_(bits) {}

  /// A bit for each member in turn, above `roaming_bit`.
  template <class... Flags>
  static constexpr std::uint64_t to_bits(Flags... flags) {
    std::uint64_t bits = 0;
    unsigned place = 0;
    ((bits |= std::uint64_t{flags} << ++place), ...);
    return bits;
  }

  template <class Member, auto... all>
  static constexpr std::uint64_t bit(Member member, detail::Members<all...>) {
    return to_bits(is_same(member, all)...);
  }

  /// Flattened, the defaults become constants and are never built.
  template <auto... all>
  [[gnu::flatten]] static std::uint64_t changed(const Rules& rules, detail::Members<all...>) {
    static_assert(
        requires { Rules{rules.*all...}; } && !requires { Rules{rules.*all..., {}}; },
        "detail::RuleMembers must list every member of Rules, in order");
    const Rules defaults;
    return to_bits(differs(rules.*all, defaults.*all)...);
  }

  template <class One, class Other>
  static constexpr bool is_same(One one, Other other) {
    if constexpr (std::is_same_v<One, Other>) return one == other;
    return false;
  }

  template <class T>
  static bool differs(const T& value, const T& fallback) {
    return value != fallback;
  }
  // These two are empty by default, so their contents need not be compared.
  template <class T>
  static bool differs(const std::optional<T>& value, const std::optional<T>&) {
    return value.has_value();
  }
  template <class T>
  static bool differs(const std::vector<T>& value, const std::vector<T>&) {
    return !value.empty();
  }
  /// A rate without meaning differs too, so that it comes to `Game`, which refuses it.
  static bool differs(Rate rate, Rate fallback) {
    return rate.denominator <= 0 || Int128{rate.numerator} * fallback.denominator !=
                                        Int128{fallback.numerator} * rate.denominator;
  }

  std::uint64_t bits_;
};

}  // namespace dungeon
