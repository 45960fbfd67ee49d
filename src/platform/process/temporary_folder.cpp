#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <dungeon/error.hpp>

#include "platform/internal.hpp"
#include "platform/process/process.hpp"

namespace dungeon::platform {

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const auto parent = temporary_root(error);
  if (error) throw Error(ErrorKind::io, "cannot use the temporary folder: " + error.message());
  path_ = canonical(parent) / "dungeon-judge-XXXXXX";
  if (mkdtemp(path_.data()) == nullptr) {
    throw_errno("cannot make a temporary folder in " + parent.string());
  }
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TemporaryFolder::path(std::string_view name) const {
  return std::filesystem::path(path_) / name;
}

void TemporaryFolder::write(std::string_view name, std::string_view text) const {
  create_directories(std::filesystem::path(path(name)).parent_path());
  std::ofstream file(path(name), std::ios::binary);
  if (!(file << text << std::flush)) throw_errno("cannot write " + path(name));
}

std::optional<std::string> TemporaryFolder::take(std::string_view name) const {
  if (!std::filesystem::exists(path(name))) return std::nullopt;
  std::string text = read_start(path(name));
  std::filesystem::remove(path(name));
  return text;
}

}  // namespace dungeon::platform
