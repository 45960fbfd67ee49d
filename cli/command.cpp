#include "command.hpp"

#include <chrono>
#include <utility>

#include <fmt/format.h>

#include "platform/platform.hpp"

namespace dungeon::cli {

Flag to_flag(const io::Setting& setting, const char* group,
             std::function<void(const std::string&)> take) {
  std::string help(setting.help);
  if (!setting.choices.empty()) help += ": " + io::list_choices(setting.choices);
  if (!setting.fallback.empty()) help += fmt::format(" (default: {})", setting.fallback);
  return {.names = std::string(setting.flag),
          .value = std::string(setting.value),
          .help = help,
          .take = std::move(take),
          .repeatable = setting.repeatable,
          .group = group};
}

std::function<void(double)> show_progress(const char* activity) {
  if (!platform::is_terminal(platform::Stream::error)) return {};
  using Clock = std::chrono::steady_clock;
  return [activity, drawn = Clock::now()](double share) mutable {
    if (Clock::now() < drawn + std::chrono::milliseconds(200)) return;
    drawn = Clock::now();
    platform::show_status(fmt::format("{} {:3.0f}%", activity, 100 * share));
  };
}

}  // namespace dungeon::cli
