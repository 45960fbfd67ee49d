#include "array_argument.hpp"

#include <bit>
#include <cstdint>
#include <string_view>

namespace dungeon::python {

namespace nb = nanobind;

namespace {

io::NumberType number_type(const Py_buffer& buffer) {
  const std::string_view format = buffer.format;
  const char code = format.back();
  const char foreign = std::endian::native == std::endian::little ? '>' : '<';
  char kind = 'f';
  if (io::is_one_of(code, "bhilq")) kind = 'i';
  if (io::is_one_of(code, "BHILQ")) kind = 'u';
  if (code == '?') kind = 'b';
  return {kind, static_cast<std::size_t>(buffer.itemsize), format.front() == foreign};
}

void acquire(nb::handle array, Py_buffer& buffer) {
  if (PyObject_GetBuffer(array.ptr(), &buffer, PyBUF_RECORDS_RO) != 0) throw nb::python_error();
}

const std::uint8_t* layer_start(const Py_buffer& buffer, std::size_t layer) {
  return static_cast<const std::uint8_t*>(buffer.buf) +
         static_cast<Py_ssize_t>(layer) * buffer.strides[0];
}

Strides layer_strides(const Py_buffer& buffer) {
  return {buffer.strides[buffer.ndim - 2], buffer.strides[buffer.ndim - 1]};
}

}  // namespace

nb::object without_frame(nb::handle value) {
  if (!nb::hasattr(value, "isna") || !nb::hasattr(value, "columns")) return nb::borrow(value);
  return nb::module_::import_("dungeon._frames").attr("cells_of")(value);
}

struct ArrayArgument::Buffers {
  Py_buffer cells{};
  Py_buffer mask{};

  ~Buffers() {
    PyBuffer_Release(&cells);
    PyBuffer_Release(&mask);
  }
};

ArrayArgument::ArrayArgument(nb::handle array, nb::handle mask)
    : buffers_(std::make_shared<Buffers>()) {
  acquire(array, buffers_->cells);
  if (mask) acquire(mask, buffers_->mask);
}

std::size_t ArrayArgument::layers() const {
  return buffers_->cells.ndim == 3 ? buffers_->cells.shape[0] : 1;
}

io::Array ArrayArgument::layer(std::size_t index) const {
  const auto& [cells, mask] = *buffers_;
  const Py_ssize_t* shape = cells.shape + cells.ndim - 2;
  io::Array array{
      layer_start(cells, index),          number_type(cells),   static_cast<std::size_t>(shape[0]),
      static_cast<std::size_t>(shape[1]), layer_strides(cells), buffers_};
  if (mask.obj != nullptr) {
    array.mask = layer_start(mask, index);
    array.mask_strides = layer_strides(mask);
  }
  return array;
}

std::optional<io::Array> ArrayArgument::end_to_end(std::size_t first, std::size_t count) const {
  const auto& [cells, mask] = *buffers_;
  if (PyBuffer_IsContiguous(&cells, 'C') == 0 ||
      (mask.obj != nullptr && PyBuffer_IsContiguous(&mask, 'C') == 0)) {
    return std::nullopt;
  }
  io::Array row = layer(first);
  row.cols *= row.rows * count;
  row.rows = 1;
  row.strides = {0, cells.itemsize};
  row.mask_strides = {0, 1};
  return row;
}

}  // namespace dungeon::python
