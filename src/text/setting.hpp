// What a front end must know of a setting to offer it as a flag, a keyword or a control.
#pragma once

#include <span>
#include <string_view>

namespace dungeon::io {

enum class SettingKind {
  toggle,  ///< Takes no value.
  choice,
  number,
  text,
  room,
  rates,    ///< A grid with a rate for each room.
  heights,  ///< A grid with a height for each room.
};

struct Setting {
  std::string_view flag;  ///< With its dashes.
  SettingKind kind;
  std::string_view value{};  ///< What help calls the value.
  std::string_view help;
  std::span<const std::string_view> choices{};
  std::string_view fallback{};  ///< The default, in words. Empty for none.
  bool repeatable = false;
  bool rare = false;  ///< A form may fold it away.

  [[nodiscard]] std::string_view name() const { return flag.substr(2); }
};

}  // namespace dungeon::io
