#include "input.hpp"

#include <algorithm>
#include <iostream>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "platform/platform.hpp"

namespace dungeon::cli {
namespace {

/// A word that names no file is a grid if it could hardly be a mistyped name.
bool is_typed_grid(const std::string& word, const ReadOptions& options) {
  if (platform::file_exists(word)) return false;
  const auto has = [&](std::string_view part) { return io::contains(word, part); };
  const auto only = [&](const std::string& set) {
    std::string_view rest = word;
    return io::take_all(rest, set) == word;
  };
  if (has("\n") || has("\\n") || only("#.KP " + options.legend)) return true;
  if (only("0123456789+-.,;|/ \t#XeE[]{}()KP") && word.find_first_of("0123456789[{") != word.npos) {
    return !word.starts_with('/') && !word.starts_with("./") && !word.starts_with("../");
  }
  const std::size_t dot =
      word.find_last_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (dot < word.size() - 1 && word[dot] == '.') return false;
  const bool has_bracket = word.find_first_of("[{(") != word.npos;
  return has("[[") || has("{{") || word.starts_with('[') || word.starts_with('{') ||
         (has(",") && (has_bracket || io::is_digit(word[word[0] == '-' ? 1 : 0])));
}

}  // namespace

Input::Input(std::optional<std::string> word) : word_(std::move(word)) {
  options.note = [](const std::string& note) { std::cerr << note + '\n'; };
}

void Input::add_flags(Command& command) {
  command.flags.push_back({"INPUT", "INPUT",
                           "A file, a grid typed in place, or - for standard input (the default)",
                           store(word_)});
  for (const io::ReadingFlag& flag : io::reading_flags()) {
    command.flags.push_back(to_flag(flag.setting, "Input",
                                    [&](const std::string& text) { flag.parse(options, text); }));
  }
  command.flags.push_back({.names = "--keep-going",
                           .value = "",
                           .help = "Print `error` for a bad grid, and go on with the rest",
                           .take = store(keep_going_),
                           .group = "Input"});
}

void Input::stand_in(const std::string& word, Level level) {
  word_ = word;
  only_ = std::move(level);
}

std::string Input::name() const {
  if (!word_ || word_ == "-") return platform::standard_input_name;
  return is_typed_grid(*word_, options) ? platform::text_name : *word_;
}

io::Source Input::open(const std::string& word) const {
  if (word == "-") {
    if (platform::is_terminal(platform::Stream::input)) {
      std::cerr << "Type or paste a grid, then press Ctrl-D on a line of its own.\n";
    }
    return platform::open_standard_input();
  }
  if (!is_typed_grid(word, options)) return platform::open_file(word);
  // Shells pass \n on as it is typed.
  const auto text = std::make_shared<std::string>(word);
  for (std::size_t at = 0; (at = text->find("\\n", at)) != text->npos;) text->replace(at, 2, "\n");
  return {platform::text_name, *text, text};
}

Status Input::for_each(const Visit& visit, const OnError& on_error) const {
  Status status = success;
  std::size_t index = 0;
  const auto on_bad_grid = [&](const Error& error) {
    if (!keep_going_) throw error;
    std::cerr << fmt::format("{}\n", error.what());
    on_error(index++, error);
    platform::flush_console();
    status = bad_input;
  };
  const auto on_level = [&](const Level& level) {
    try {
      status = std::max(status, visit(index, level));
      platform::flush_console();
      ++index;
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::io || error.kind() == ErrorKind::cancelled) throw;
      const bool is_numbered = index > 0 || keep_going_;
      on_bad_grid(
          io::placed(name() + (is_numbered ? fmt::format(": grid {}", index + 1) : ""), error));
    }
  };
  if (only_) {
    on_level(*only_);
  } else {
    io::read_each(open(word_.value_or("-")), options, on_level, on_bad_grid);
  }
  return status;
}

Status Input::for_one(const Visit& visit) {
  const auto keep = [&](Level level) {
    if (std::exchange(only_, std::move(level))) {
      throw Error(ErrorKind::invalid_input, name() + ": expected one grid, but it holds several");
    }
  };
  if (!only_) io::read_each(open(word_.value_or("-")), options, keep);
  keep_going_ = false;
  return for_each(visit, {});
}

}  // namespace dungeon::cli
