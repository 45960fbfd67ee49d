// ASCII rasters: a header, and then the cells, with line ends anywhere.
#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "read/cells/fields.hpp"
#include "read/formats.hpp"
#include "read/raster/raster_header.hpp"
#include "text/characters.hpp"

namespace dungeon::io {
namespace {

/// GDAL reads a raster as int32 unless a number in it looks like a float, and else as float32.
/// Only a large no-data value tells the two apart.
void name_no_data(CellStore& cells, const Cell& no_data, std::string_view rest) {
  const auto whole = scale(no_data.value, 0);
  const auto looks_float = [](std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return is_one_of(c, ".,eE"); });
  };
  if (whole && whole->exact && std::abs(whole->value) >= 1 << 24 &&
      std::abs(whole->value) <= std::int64_t{1} << 31 && !looks_float(no_data.text) &&
      !looks_float(rest)) {
    cells.add_wall_number(no_data.value);
  } else {
    cells.set_no_data(no_data.value);
  }
}

Level take_raster(ReadContext& context, std::string_view& rest) {
  const RasterHeader header = take_raster_header(context, rest);
  take_spaces(rest);
  const std::string_view start = rest;
  const Cell no_data = header.no_data.value_or(parse_field(header.is_grass ? "*" : "-9999", {}));
  LevelBuilder level(context, rest);
  if (no_data.kind == Cell::Kind::number) name_no_data(level.cells(), no_data, rest);
  if (header.multiplier) level.cells().set_multiplier(*header.multiplier);
  const auto add_cell = [&](std::string_view text) {
    Cell cell = parse_raster_cell(text, context.options());
    const bool is_null = std::ranges::equal(text, no_data.text, {}, lower, lower) ||
                         (header.is_grass && text == "*");
    if (is_null) cell.kind = Cell::Kind::wall;
    level.add(cell);
  };
  const std::uint64_t count = header.rows * header.cols;
  const auto miscounted = [&](std::string_view place, std::string_view fault) {
    context.fail(place, fmt::format("expected {} rows of {} cells, as the header says, but {}",
                                    header.rows, header.cols, fault));
  };
  for (take_spaces(rest); !rest.empty() && !starts_raster_key(rest); take_spaces(rest)) {
    const std::string_view line = take_line(rest);
    for (Fields fields(line, ' '); fields.take_numbers(level), !fields.done();)
      add_cell(fields.take());
    if (level.cells().size() > count) miscounted(line, "this line has cells past them");
  }
  if (level.cells().size() < count) {
    miscounted(rest, fmt::format("the raster is truncated after {} cells", level.cells().size()));
  }
  if (!header.no_data && !header.is_grass && level.cells().has_walls()) {
    context.note(start, "the header names no nodata_value, so any -9999 is a wall");
  }
  return level.finish(Format::asc, header.rows, header.cols, {.raster = header.place});
}

}  // namespace

void read_raster(ReadContext& context) {
  std::string_view rest = context.text();
  while (!rest.empty()) {
    const std::string_view start = rest;
    if (context.attempt([&] { return take_raster(context, rest); })) continue;
    // The next raster starts at the first key after the cells of this one.
    for (rest = start; starts_raster_key(rest); take_line(rest)) take_spaces(rest);
    for (; !rest.empty() && !starts_raster_key(rest); take_line(rest)) take_spaces(rest);
  }
}

}  // namespace dungeon::io
