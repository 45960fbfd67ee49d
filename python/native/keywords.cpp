#include "keywords.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "model/model.hpp"
#include "read/read.hpp"
#include "reading.hpp"
#include "text/text.hpp"

namespace dungeon::python {
namespace {

std::string_view view_of(nb::handle text) {
  Py_ssize_t size = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<std::size_t>(size)};
}

std::int64_t to_count(nb::handle number, std::string_view name, std::int64_t most) {
  if (PyIndex_Check(number.ptr()) == 0) reject_type(name, "a whole number", number);
  const Py_ssize_t count = PyNumber_AsSsize_t(number.ptr(), nullptr);
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  if (count >= 0 && count <= most) return count;
  throw Error(ErrorKind::invalid_rules,
              fmt::format("{}: expected a whole number from 0 to {}, but found {}", name, most,
                          nb::str(number).c_str()));
}

bool is_collection(nb::handle value) {
  return nb::isinstance<nb::iterable>(value) && !nb::isinstance<nb::str>(value);
}

io::RateMap to_rates(nb::handle map, std::string_view name) {
  if (is_path(map)) return io::read_rates(platform::open_file(to_path(map)));
  if (!is_collection(map)) reject_type(name, "rows of rates, or a path", map);
  const nb::module_ numpy = nb::module_::import_("numpy");
  const nb::object masked = numpy.attr("ma").attr("masked");
  nb::object rows = without_frame(map);
  if (nb::hasattr(rows, "__array__")) rows = numpy.attr("asanyarray")(rows);
  io::RateMap rates;
  for (const nb::handle row : rows) {
    if (!is_collection(row)) reject_type(name, "a row of rates", row);
    rates.emplace_back();
    for (const nb::handle cell : row) {
      const std::string rate = cell.is_none() || cell.is(masked) ? "1" : to_digits(cell, name);
      try {
        rates.back().push_back(rate == "nan" ? Rate{} : io::parse_rate(rate, ""));
      } catch (const Error& error) {
        throw Error(error.kind(), fmt::format("{}: room {},{}{}", name, rates.size() - 1,
                                              rates.back().size(), error.what()));
      }
    }
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  if (rates.empty()) throw Error(ErrorKind::invalid_rules, "the regeneration map is empty");
  return rates;
}

/// Nothing for any other map, whose rates are read one by one.
std::optional<ArrayArgument> to_float_rates(nb::handle map) {
  const nb::object cells = without_frame(map);
  if (!nb::hasattr(cells, "__array__")) return std::nullopt;
  const nb::module_ numpy = nb::module_::import_("numpy");
  const nb::object array = numpy.attr("asanyarray")(cells);
  if (nb::cast<int>(array.attr("ndim")) != 2 ||
      nb::cast<std::size_t>(array.attr("size")) < min_uncopied_rooms ||
      !array.attr("dtype").attr("kind").equal(nb::str("f"))) {
    return std::nullopt;
  }
  const ArrayArgument rates(numpy.attr("ma").attr("filled")(array, 1), {});
  return rates.layer().type.is_plain_float() ? std::optional(rates) : std::nullopt;
}

/// Puts one value of a rule into words. A toggle that is off has none.
void add_word(io::RuleWords& words, const io::Rule& rule, nb::handle value) {
  const std::string_view name = rule.keyword;
  io::RuleWord word{&rule};
  switch (rule.setting.kind) {
    case io::SettingKind::toggle:
      if (!to_bool(value, name)) return;
      break;
    case io::SettingKind::choice:
      word.text = to_word(value, name);
      break;
    case io::SettingKind::text:
      word.text = fmt::format("{}", fmt::join(to_numbers(value, name), ","));
      break;
    case io::SettingKind::number:
      word.text = to_digits(value, name);
      break;
    case io::SettingKind::room:
      word.text = to_string(to_position(value, name));
      break;
    case io::SettingKind::rates:
      word.rates = std::make_shared<io::RateMap>(to_rates(value, name));
      break;
    case io::SettingKind::heights:  // They are read last, once `wall` is known.
      break;
  }
  words.push_back(std::move(word));
}

void add_words(io::RuleWords& words, const io::Rule& rule, nb::handle value) {
  if (!rule.setting.repeatable) return add_word(words, rule, value);
  if (!is_collection(value)) reject_type(rule.keyword, "a list of pairs (row, col)", value);
  for (const nb::handle item : value) add_word(words, rule, item);
}

constexpr std::string_view other_keywords[] = {"decimals", "wall", "threads", "max_states"};

void set_other(Keywords& keywords, std::string_view name, nb::handle value) {
  if (std::ranges::count(other_keywords, name) == 0) {
    std::string message = fmt::format("unexpected keyword '{}'; the keywords are:", name);
    for (const io::Rule& rule : io::rule_table()) message.append(" ").append(rule.keyword);
    throw nb::type_error(fmt::format("{} {}", message, fmt::join(other_keywords, " ")).c_str());
  }
  if (value.is_none()) return;
  if (name == "decimals") keywords.decimals = to_decimals(value, name);
  if (name == "wall") keywords.walls = to_numbers(value, name);
  if (name == "threads") keywords.threads = static_cast<unsigned>(to_count(value, name, INT_MAX));
  if (name == "max_states") {
    keywords.max_states = io::parse_max_states(std::to_string(to_count(value, name, INT64_MAX)));
  }
}

}  // namespace

Keywords to_keywords(const nb::dict& keywords, bool has_grid) {
  Keywords result;
  for (const auto& [key, value] : keywords) {
    const std::string_view name = view_of(key);
    const auto table = io::rule_table();
    const auto rule = std::ranges::find(table, name, &io::Rule::keyword);
    if (rule == table.end()) {
      set_other(result, name, value);
      continue;
    }
    // With `regen` too, the words must hold both, so that they are refused.
    if (rule->setting.kind == io::SettingKind::rates && keywords.attr("get")("regen").is_none()) {
      result.float_rates = to_float_rates(value);
      if (result.float_rates) continue;
    }
    if (!value.is_none()) add_words(result.rules, *rule, value);
  }
  for (io::RuleWord& word : result.rules) {
    if (word.rule->setting.kind != io::SettingKind::heights) continue;
    const auto walls = has_grid ? std::vector<std::string>{} : result.walls;
    word.heights = std::make_shared<Level>(to_heights(keywords["elevation"], walls));
  }
  return result;
}

void reject_type(std::string_view name, std::string_view expected, nb::handle found) {
  throw nb::type_error(
      fmt::format("{}: expected {}, but found {}", name, expected, Py_TYPE(found.ptr())->tp_name)
          .c_str());
}

std::string to_word(nb::handle word, std::string_view name) {
  if (!nb::isinstance<nb::str>(word)) reject_type(name, "a string", word);
  return std::string(view_of(word));
}

bool to_bool(nb::handle value, std::string_view name) {
  if (PyNumber_Check(value.ptr()) == 0) reject_type(name, "True or False", value);
  return static_cast<bool>(nb::bool_(value));
}

std::string to_digits(nb::handle number, std::string_view name) {
  if (PyNumber_Check(number.ptr()) == 0 && !nb::isinstance<nb::str>(number)) {
    reject_type(name, "a number", number);
  }
  return std::string(view_of(nb::str(number)));
}

std::vector<std::string> to_numbers(nb::handle value, std::string_view name) {
  if (!is_collection(value) || nb::getattr(value, "ndim", nb::none()).equal(nb::int_(0))) {
    return {to_digits(value, name)};
  }
  std::vector<std::string> numbers;
  for (const nb::handle number : value) numbers.push_back(to_digits(number, name));
  return numbers;
}

int to_decimals(nb::handle decimals, std::string_view name) {
  return static_cast<int>(to_count(decimals, name, io::max_decimals));
}

Position to_position(nb::handle pair, std::string_view name) {
  if (PySequence_Check(pair.ptr()) == 0 || nb::len(pair) != 2) {
    reject_type(name, "a pair (row, col)", pair);
  }
  return {static_cast<std::size_t>(to_count(pair[0], name, INT64_MAX)),
          static_cast<std::size_t>(to_count(pair[1], name, INT64_MAX))};
}

std::vector<Position> to_positions(nb::handle pairs, std::string_view name) {
  if (!is_collection(pairs)) reject_type(name, "a list of pairs (row, col)", pairs);
  std::vector<Position> rooms;
  for (const nb::handle pair : pairs) rooms.push_back(to_position(pair, name));
  return rooms;
}

bool is_path(nb::handle value) {
  return nb::isinstance<nb::str>(value) || nb::hasattr(value, "__fspath__");
}

std::string to_path(nb::handle path) {
  PyObject* encoded = nullptr;
  if (PyUnicode_FSConverter(path.ptr(), static_cast<void*>(&encoded)) == 0)
    throw nb::python_error();
  return nb::steal<nb::bytes>(encoded).c_str();
}

}  // namespace dungeon::python
