// A character a room: character maps, Moving AI's benchmarks, and blocks of digits.
#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "read/cells/level_builder.hpp"
#include "read/cells/walls.hpp"
#include "read/formats.hpp"
#include "read/map/map_text.hpp"
#include "text/characters.hpp"
#include "text/limits.hpp"

namespace dungeon::io {
namespace {

struct MapKind {
  Format format;
  std::string_view legend;
  std::string_view room;   ///< What messages call one.
  std::string_view known;  ///< Its own characters, for messages.
  bool pads_short_lines = false;
};

constexpr MapKind drawn_map{Format::map, map_legend, "a character of the map",
                            "# . K P and the space", true};
constexpr MapKind moving_ai_map{Format::map, ".=0,G=0,S=0,@=wall,O=wall,T=wall,W=wall",
                                "a character of the map", ". G S @ O T and W"};
constexpr MapKind digit_map{Format::digits, "0=0,1=1,2=2,3=3,4=4,5=5,6=6,7=7,8=8,9=9,#=wall,X=wall",
                            "a digit", "digits, # and X"};

std::size_t count_chars(std::string_view line) {
  std::size_t count = 0;
  for (; !line.empty(); take_char(line)) ++count;
  return count;
}

/// Takes the lines up to a blank one.
std::string_view take_block(std::string_view& rest) {
  for (std::string_view after = rest; !after.empty() && parts_maps(take_line(after));) rest = after;
  const std::string_view start = rest;
  for (std::string_view after = rest; !parts_maps(take_line(after));) rest = after;
  return taken(start, rest);
}

class MapReader {
 public:
  MapReader(ReadContext& context, const MapKind& kind) : context_(context), kind_(kind) {
    const auto check = [&](std::string_view flag, std::string_view key) {
      if (count_chars(key) == 1) return;
      context.fail_whole(
          fmt::format("{}: expected one character, since this was read as a map, but found {}",
                      flag, quote(key)),
          ErrorKind::invalid_rules);
    };
    // The first to name a character decides it.
    for (const std::string_view wall : wall_words(context.options())) {
      check("--wall", wall);
      legend_.emplace(wall, parse_literal("#", {}));
    }
    for (const auto& [key, cell] : context.legend()) {
      check("--legend", key);
      legend_.emplace(key, cell);
    }
    assumes_spaces_ = !legend_.contains(" ");
    legend_.merge(parse_legend(kind.legend));
    for (const auto& [key, cell] : legend_) {
      if (key.size() == 1) by_byte_.at(static_cast<unsigned char>(key[0])) = &cell;
    }
  }

  Level read(std::string_view block) {
    if (&kind_ == &moving_ai_map) return read_sized(block);
    if (context_.options().header == true) {
      const std::string_view title = take_line(block);
      if (block.empty()) context_.fail(title, "expected a map right below this title");
      context_.note(title, "skipped the title {}");
    }
    return read_rows(block);
  }

 private:
  /// After "type octile", "height 2" and "width 3" comes "map".
  Level read_sized(std::string_view block) {
    std::optional<Decimal> height;
    std::optional<Decimal> width;
    const std::string_view header = block;
    for (std::string_view line; (line = trim(take_line(block))) != "map";) {
      const std::string_view key = take_word(line);
      if (key != "type" && key != "height" && key != "width") {
        context_.expected("height, width or map, as in a Moving AI header", key);
      }
      if (key != "type") (key == "height" ? height : width) = parse_decimal(trim(line));
    }
    if (block.empty()) context_.expected("the rows of the map", block);
    Level level = read_rows(block);
    const Grid& grid = level.grid();
    if (height != to_decimal(grid.rows()) || width != to_decimal(grid.cols())) {
      context_.fail(
          header,
          fmt::format(
              "expected the height and width that this header gives, but the map has {} rows of {}",
              grid.rows(), grid.cols()));
    }
    return level;
  }

  Level read_rows(std::string_view block) {
    const std::size_t width = kind_.pads_short_lines ? measure_width(block) : 0;
    const ReadOptions& options = context_.options();
    // Here --wall names a character, and never the value that the legend gives one.
    LevelBuilder level(context_, block, {.decimals = options.decimals, .costs = options.costs});
    LevelDetails details;
    for (std::string_view rest = block; !rest.empty();) {
      const std::string_view line = take_row(rest);
      for (std::string_view left = line; !left.empty();) {
        const std::string_view character = take_char(left);
        const Cell* known = find_room(character);
        if (known == nullptr) reject(character, block, level.rows() == 0);
        Cell cell = *known;
        cell.text = character;
        level.add(cell);
      }
      if (assumes_spaces_ && contains(trim(line), " ")) {
        context_.note(
            line, "a space is a room of the map too, and a wall; --legend ' =0' makes it floor");
      }
      const std::size_t padding = width - std::min(width, level.cells_in_row());
      for (std::size_t i = 0; i < padding; ++i) level.cells().add_wall();
      level.end_row(line);
      if (kind_.format == Format::map) details.characters.emplace_back(line).append(padding, ' ');
    }
    return level.finish(kind_.format, level.rows(), level.cols(), std::move(details));
  }

  /// Spaces at its end are unseen, so unless they are rooms they must not widen the map.
  std::string_view take_row(std::string_view& rest) const {
    const std::string_view line = take_line(rest);
    if (by_byte_[' '] != nullptr && by_byte_[' ']->kind != Cell::Kind::wall) return line;
    return line.substr(0, line.find_last_not_of(by_byte_['\t'] != nullptr ? " " : " \t") + 1);
  }

  std::size_t measure_width(std::string_view block) {
    std::size_t width = 0;
    std::size_t rows = 0;
    std::size_t drawn = 0;
    for (std::string_view rest = block; !rest.empty(); ++rows) {
      const std::size_t count = count_chars(take_row(rest));
      width = std::max(width, count);
      drawn += count;
    }
    if (width > (drawn + max_padding) / rows) {
      context_.fail(block,
                    "the map is too uneven: its short lines pass the limit of 2^26 added walls",
                    ErrorKind::limit);
    }
    return width;
  }

  [[nodiscard]] const Cell* find_room(std::string_view character) const {
    if (character.size() == 1) return by_byte_[static_cast<unsigned char>(character[0])];
    if (const auto found = legend_.find(character); found != legend_.end()) return &found->second;
    return front(character).ascii == ' ' ? by_byte_[' '] : nullptr;
  }

  /// So that one run tells all that the legend must name.
  [[nodiscard]] std::string other_unknowns(std::string_view first, std::string_view block) const {
    constexpr std::size_t most_bytes = 200;
    constexpr std::size_t most_rooms_seen = std::size_t{1} << 20;
    std::string others;
    for (std::size_t seen = 0; !block.empty() && seen < most_rooms_seen;) {
      for (std::string_view left = take_row(block); !left.empty() && others.size() < most_bytes;
           ++seen) {
        const std::string_view next = take_char(left);
        if (next != first && find_room(next) == nullptr && !contains(others, quote(next)))
          others += ' ' + quote(next);
      }
    }
    return others.empty() ? "" : "the map also has" + others + "; ";
  }

  [[noreturn]] void reject(std::string_view character, std::string_view block, bool in_first_row) {
    if (character == "\t")
      context_.fail(character, fmt::format("expected {}, but found a tab", kind_.room));
    context_.expected(
        kind_.room, character,
        fmt::format("{}--legend names those other than {}, as in 'd=-5'{}{}",
                    other_unknowns(character, block), kind_.known,
                    is_digit(character[0]) ? "; --format digits takes each digit at its value" : "",
                    in_first_row ? "; --header skips a title above each map" : ""));
  }

  ReadContext& context_;
  const MapKind& kind_;
  Legend legend_;
  std::array<const Cell*, 256> by_byte_{};
  bool assumes_spaces_ = false;  ///< Whether no flag says what a space is.
};

void read_blocks(ReadContext& context, const MapKind& kind) {
  MapReader reader(context, kind);
  std::string_view rest = context.text();
  std::string_view block = take_block(rest);
  if (block.empty()) context.report(rest, "expected a map, but the input is empty");
  for (; !block.empty(); block = take_block(rest))
    context.attempt([&] { return reader.read(block); });
}

}  // namespace

void read_map(ReadContext& context) {
  read_blocks(context, starts_moving_ai(context.text()) ? moving_ai_map : drawn_map);
}

void read_digits(ReadContext& context) { read_blocks(context, digit_map); }

}  // namespace dungeon::io
