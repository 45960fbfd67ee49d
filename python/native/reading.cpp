#include "reading.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "grid_argument.hpp"
#include "interrupt.hpp"
#include "read/read.hpp"
#include "results.hpp"

namespace dungeon::python {
namespace {

/// Each keyword is a flag, and False stands for the flag's "--no-" twin, if it has one.
ReadOptions to_read_options(const nb::dict& keywords) {
  ReadOptions options;
  for (const auto& [setting, parse] : io::reading_flags()) {
    const bool negated = setting.name().starts_with("no-");
    std::string name(setting.name().substr(negated ? 3 : 0));
    std::ranges::replace(name, '-', '_');
    const nb::object value = keywords[name.c_str()];
    if (value.is_none()) continue;
    if (setting.kind == io::SettingKind::toggle) {
      if (to_bool(value, name) != negated) parse(options, "");
    } else if (setting.kind == io::SettingKind::number) {
      parse(options, std::to_string(to_decimals(value, name)));
    } else if (!setting.repeatable) {
      parse(options, to_word(value, name));
    } else {
      for (const std::string& each : to_numbers(value, name)) parse(options, each);
    }
  }
  return options;
}

nb::tuple to_pairs(const std::vector<Position>& rooms) {
  nb::list pairs;
  for (const Position room : rooms) pairs.append(to_pair(room));
  return nb::tuple(pairs);
}

nb::object from_raster(const std::optional<Raster>& raster) {
  if (!raster) return nb::none();
  const nb::object fraction = nb::module_::import_("fractions").attr("Fraction");
  const auto exact = [&](Rate size) { return fraction(size.numerator, size.denominator); };
  return nb::module_::import_("dungeon._types")
      .attr("Raster")(raster->west, raster->south, exact(raster->dy), exact(raster->dx),
                      raster->in_degrees);
}

/// The keywords of Python's Level, but for the grid and its decimals.
nb::dict fields_of(const Level& level) {
  nb::list characters;
  for (const std::string& row : level.characters()) characters.append(to_str(row));
  nb::dict fields;
  fields["start"] = to_pair(level.start());
  fields["goals"] = to_pairs(level.goals());
  fields["is_map"] = level.format() == Format::map;
  fields["once"] = to_pairs(level.once());
  fields["raster"] = from_raster(level.raster());
  fields["characters"] = nb::tuple(characters);
  return fields;
}

/// Runs `read(options)` without the GIL, and then issues its notes as warnings.
template <class Read>
auto read_with_warnings(ReadOptions options, const Read& read) {
  std::vector<std::string> notes;
  options.note = [&](const std::string& note) { notes.push_back(note); };
  auto found = interruptible(0, [&](const Options& watched) {
    options.progress = watched.progress;
    return read(options);
  });
  for (const std::string& note : notes) warn(note);
  return found;
}

bool holds_integers(nb::handle array) {
  const nb::object kind = nb::getattr(nb::getattr(array, "dtype", nb::none()), "kind", nb::none());
  return kind.equal(nb::str("i")) || kind.equal(nb::str("u"));
}

}  // namespace

Level to_heights(nb::handle heights, const std::vector<std::string>& walls) {
  if (is_path(heights)) {
    return read_with_warnings({.walls = walls},
                              [path = to_path(heights)](const ReadOptions& options) {
                                return io::read_heights(platform::open_file(path), options, true);
                              });
  }
  if (PyNumber_Check(heights.ptr()) != 0 && !nb::isinstance<nb::iterable>(heights)) {
    reject_type("elevation", "rows of heights, or a path", heights);
  }
  const Keywords scale{.decimals = holds_integers(heights) ? 0 : io::height_decimals,
                       .walls = walls};
  try {
    const GridArgument argument(heights, scale);
    return interruptible(0, [&](const Options& options) { return argument.level(options); });
  } catch (const Error& error) {
    throw io::placed("elevation", error);
  }
}

nb::object to_level(const Level& level, std::optional<int> decimals) {
  nb::object cells = to_array(level.grid(), false);
  // Text is held in the narrowest type that fits, on which NumPy's arithmetic would wrap.
  if (level.format() != Format::npy) cells = cells.attr("astype")("int64");
  return nb::module_::import_("dungeon._reading")
      .attr("_to_level")(cells, to_amount(level.grid().view().wall_value(), 0),
                         to_amount(decimals, 0), fields_of(level));
}

LevelDetails to_level_details(nb::handle level) {
  LevelDetails details{.once = to_positions(level.attr("once"), "once")};
  for (const nb::handle row : level.attr("characters"))
    details.characters.push_back(to_word(row, "characters"));
  if (const nb::object raster = level.attr("raster"); !raster.is_none()) {
    const auto size = [&](const char* name) {
      return io::parse_rate(to_digits(raster.attr(name), name), name);
    };
    const auto edge = [&](const char* name) {
      return static_cast<double>(nb::float_(raster.attr(name)));
    };
    details.raster = {edge("west"), edge("south"), size("dy"), size("dx"),
                      to_bool(raster.attr("in_degrees"), "in_degrees")};
  }
  return details;
}

nb::list read_levels(nb::handle source, const nb::dict& keywords) {
  const ReadOptions given = to_read_options(keywords);
  const bool is_contents = nb::isinstance<nb::bytes>(source);
  const std::string path = is_contents ? "" : to_path(source);
  const nb::bytes contents = is_contents ? nb::borrow<nb::bytes>(source) : nb::bytes("");
  const std::string_view text(contents.c_str(), contents.size());
  const std::vector<Level> levels = read_with_warnings(given, [&](const ReadOptions& options) {
    return is_contents ? read_text(text, options) : read(path, options);
  });
  std::set<std::string> said;
  nb::list found;
  for (const Level& level : levels) {
    for (const std::string& note : io::default_corner_notes(level)) {
      if (said.insert(note).second) warn(note);
    }
    found.append(to_level(level, given.decimals));
  }
  return found;
}

}  // namespace dungeon::python
