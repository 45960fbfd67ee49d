#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include <dungeon/error.hpp>

#include "judge/languages/language.hpp"
#include "text/text.hpp"

namespace dungeon::judge {
namespace {

constexpr std::array languages{&c_language,      &cpp_language,  &csharp_language,
                               &go_language,     &java_language, &javascript_language,
                               &python_language, &rust_language, &typescript_language};

}  // namespace

void Workbench::supply(std::string_view path) const {
  static const std::map<std::string_view, std::string_view> files{
#include "harnesses.inc"
  };
  folder.write(path, files.at(path.substr(path.rfind('/') + 1)));
}

const Language* find_language(const std::string& file) {
  for (const std::string& name : {file, folded(file)}) {  // Since .C is not .c
    for (const Language* language : languages) {
      if (std::ranges::any_of(split(language->endings), [&](auto& e) { return name.ends_with(e); }))
        return language;
    }
  }
  return nullptr;
}

const Language& language_of(const std::string& file) {
  if (const Language* language = find_language(file)) return *language;
  std::vector<std::string_view> endings;
  for (const Language* language : languages) {
    endings.push_back(language->endings.substr(0, language->endings.find(' ')));
  }
  throw Error(
      ErrorKind::invalid_input,
      fmt::format(
          "{}: a solution's name ends in {}. For any other program, use dungeon judge -- COMMAND",
          file, io::list_choices(endings)));
}

std::string find_tool(std::string_view language, std::string_view package,
                      std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (const auto path = platform::find_program(name)) return *path;
  }
  throw Error(
      ErrorKind::io,
      fmt::format("a {} solution needs {}, which is not on the PATH. Its Debian package is {}",
                  language, *names.begin(), package));
}

Words split(std::string_view text) {
  Words words;
  while (!text.empty()) words.emplace_back(io::take_word(text));
  return words;
}

Words command(std::string program, std::string_view flags) {
  return Words{std::move(program)} + split(flags);
}

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

Words entry_words(const Attempt& attempt) {
  if (attempt.entry == nullptr) return {};
  return {attempt.entry->owner("."), std::string(attempt.entry->name), attempt.roles,
          attempt.problem->characters ? "characters" : "numbers"};
}

std::string blame_version(std::string_view log, std::initializer_list<std::string_view> phrases,
                          std::string_view cause) {
  if (!mentions(log, phrases)) return "";
  return fmt::format("If LeetCode takes this code, the version is the cause: {}", cause);
}

}  // namespace dungeon::judge
