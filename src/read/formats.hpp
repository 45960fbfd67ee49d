// The one list of the forms of input.
#pragma once

#include <array>
#include <string_view>

#include "read/context.hpp"

namespace dungeon::io {

/// Decodes the input. Fails, with the way to convert it, for a kind of file that no reader takes,
/// since its numbers might pass for a grid.
void admit_text(ReadContext& context);

bool looks_like_npy(ReadContext& context);
bool looks_like_raster(ReadContext& context);
bool looks_nested(ReadContext& context);
bool looks_like_map(ReadContext& context);
bool looks_like_contest(ReadContext& context);

void read_npy(ReadContext& context);
void read_raster(ReadContext& context);
void read_nested(ReadContext& context);
void read_map(ReadContext& context);
void read_digits(ReadContext& context);
void read_contest(ReadContext& context);
void read_table(ReadContext& context);

struct FormatReader {
  Format format;
  std::string_view name;
  bool (*recognizes)(ReadContext&);  ///< May throw Error for input with two readings.
  void (*read)(ReadContext&);
  std::string_view heeds;  ///< Which of the flags that only some forms take can act on this one.
  bool is_text = true;
};

/// Without --format, the first that recognizes the input reads it.
inline constexpr FormatReader format_readers[] = {
    {Format::npy, "npy", looks_like_npy, read_npy, "", false},
    {Format::asc, "asc", looks_like_raster, read_raster, ""},
    {Format::nested, "nested", looks_nested, read_nested, "--decimal-mark"},
    {Format::map, "map", looks_like_map, read_map, "--header --no-header"},
    {Format::digits, "digits", [](ReadContext&) { return false; }, read_digits,
     "--header --no-header"},
    {Format::contest, "contest", looks_like_contest, read_contest, "--decimal-mark"},
    {Format::table, "table", [](ReadContext&) { return true; }, read_table,
     "--header --no-header --index-column --no-index-column --blank-rows --decimal-mark"},
};

/// In the order of the enumerators.
inline constexpr auto format_names = [] {
  std::array<std::string_view, std::size(format_readers)> names;
  for (const FormatReader& reader : format_readers) {
    names.at(static_cast<std::size_t>(reader.format)) = reader.name;
  }
  return names;
}();

}  // namespace dungeon::io
