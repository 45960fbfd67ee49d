// Levels from files, and between the library and Python.
#pragma once

#include <string>
#include <vector>

#include <nanobind/nanobind.h>

#include <dungeon/io.hpp>

namespace dungeon::python {

/// Reads a file's contents, given as bytes, or else a path. Its notes become warnings.
nanobind::list read_levels(nanobind::handle source, const nanobind::dict& keywords);

/// The value of `elevation`: a path, or whatever a grid may be. It may borrow an array of integers,
/// and so must be destroyed under the GIL.
Level to_heights(nanobind::handle heights, const std::vector<std::string>& walls);

/// As a Python Level, in the user's units.
nanobind::object to_level(const Level& level, std::optional<int> decimals);

/// What a Python Level holds of them.
LevelDetails to_level_details(nanobind::handle level);

}  // namespace dungeon::python
