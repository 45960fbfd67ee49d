#include "nested_lists.hpp"

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "keywords.hpp"
#include "model/model.hpp"
#include "read/read.hpp"

namespace dungeon::python {
namespace {

/// False for any other cell, and for one that the store refuses.
bool add_small_integer(io::CellStore& cells, nb::handle cell) {
  if (!PyLong_Check(cell.ptr())) return false;
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(cell.ptr(), &overflow);
  return overflow == 0 && cells.add(value) == io::Outcome::exact;
}

/// None, or pandas' NA.
bool is_missing(nb::handle cell) {
  return cell.is_none() || std::string_view(Py_TYPE(cell.ptr())->tp_name).ends_with("NAType");
}

void add_by_digits(io::CellStore& cells, nb::handle cell, Position room,
                   const ReadOptions& options) {
  if (PyNumber_Check(cell.ptr()) == 0) {
    reject_type("room " + to_string(room), "a number or None", cell);
  }
  std::string text = to_digits(cell, "grid");
  if (text == "True" || text == "False") text = text == "True" ? "1" : "0";  // NumPy's own bool.
  const auto number = io::parse_decimal(text);
  if (!number) {
    if (text == "nan" || text == "NaN" || std::ranges::count(options.walls, text) != 0 ||
        cell.is(nb::module_::import_("numpy.ma").attr("masked"))) {
      cells.add_wall();
      return;
    }
    throw Error(
        ErrorKind::invalid_input,
        "room " + to_string(room) + ": expected a finite decimal number, but found " + text);
  }
  if (const io::Outcome outcome = cells.add(*number); outcome > io::Outcome::rounded) {
    throw io::placed("room " + to_string(room), io::explain(outcome, text));
  }
}

}  // namespace

Grid from_lists(nb::handle lists, const ReadOptions& options) {
  // Reading a cell may run Python code, which could change a list but not a tuple.
  const nb::tuple rows(lists);
  const auto row_at = [&](std::size_t index) {
    PyObject* row = PyTuple_GET_ITEM(rows.ptr(), index);
    if (PySequence_Check(row) == 0 || PyUnicode_Check(row) || PyBytes_Check(row)) {
      reject_type("row " + std::to_string(index), "a list of cells", row);
    }
    return nb::handle(row);
  };
  const std::size_t cols = nb::len(rows) == 0 ? 0 : nb::len(row_at(0));
  if (cols == 0) detail::throw_bad_shape(rows.size(), cols);
  io::CellStore cells(options, rows.size() * cols);
  for (Position room; room.row < rows.size(); ++room.row) {
    const nb::tuple row(row_at(room.row));
    detail::check_row(room.row, row.size(), cols);
    for (room.col = 0; room.col < cols; ++room.col) {
      const nb::handle cell = PyTuple_GET_ITEM(row.ptr(), room.col);
      if (add_small_integer(cells, cell)) continue;
      if (is_missing(cell)) {
        cells.add_wall();
      } else {
        add_by_digits(cells, cell, room, options);
      }
    }
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  return cells.finish(rows.size(), cols);
}

}  // namespace dungeon::python
