// Writing JSON. A library would be slow to compile, and would pass fractions through a double.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <dungeon/grid.hpp>

namespace dungeon::io {

/// UTF-8 in quotes. It has no '<', so it cannot end an HTML element that holds it.
std::string json_string(std::string_view text);

/// `spell` gives each item's JSON.
template <class Items, class Spell>
std::string json_array(const Items& items, const Spell& spell) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(spell(item));
  return text + "]";
}

class JsonObject {
 public:
  JsonObject& json(std::string_view name, std::string_view value);
  JsonObject& text(std::string_view name, std::string_view value) {
    return json(name, json_string(value));
  }
  JsonObject& count(std::string_view name, std::size_t value) {
    return json(name, std::to_string(value));
  }
  JsonObject& flag(std::string_view name, bool value) {
    return json(name, value ? "true" : "false");
  }

  [[nodiscard]] std::string str() const { return "{" + members_ + "}"; }

 private:
  std::string members_;
};

/// In the user's units, or null.
std::string json_amount(std::optional<std::int64_t> amount, int decimals);
std::string json_amounts(const std::vector<std::int64_t>& amounts, int decimals);
std::string json_room(Position room);

/// The line for a bad grid.
std::string json_error(const Error& error, std::size_t index);

}  // namespace dungeon::io
