#include "write/json.hpp"

#include <fmt/format.h>

#include "text/printable.hpp"
#include "text/value_words.hpp"

namespace dungeon::io {

std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char byte : text) {
    if (byte == '"' || byte == '\\') {
      quoted += {'\\', byte};
    } else if (byte == '\n') {
      quoted += "\\n";
    } else if (static_cast<unsigned char>(byte) < ' ' || byte == '<') {
      quoted += fmt::format("\\u{:04x}", int{byte});
    } else {
      quoted += byte;
    }
  }
  return quoted + '"';
}

JsonObject& JsonObject::json(std::string_view name, std::string_view value) {
  members_.append(members_.empty() ? "\"" : ",\"").append(name).append("\":").append(value);
  return *this;
}

std::string json_amount(std::optional<std::int64_t> amount, int decimals) {
  return amount ? format_amount(*amount, decimals) : "null";
}

std::string json_amounts(const std::vector<std::int64_t>& amounts, int decimals) {
  return json_array(amounts, [&](std::int64_t amount) { return format_amount(amount, decimals); });
}

std::string json_room(Position room) { return fmt::format("[{},{}]", room.row, room.col); }

std::string json_error(const Error& error, std::size_t index) {
  return JsonObject()
      .count("index", index)
      .json("min_health", "null")
      .text("reason", "error")
      .text("error", printable_lines(error.what()))
      .str();
}

}  // namespace dungeon::io
