// What the files of this layer share.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace dungeon::platform {

/// The least memory limit of this process's control group and those above it, or SIZE_MAX. `root`
/// goes before /proc and /sys.
std::size_t container_memory_limit(const std::string& root = "");

/// The folder that TMPDIR names, or /tmp.
std::filesystem::path temporary_root(std::error_code& error);

/// If set, it is told of each file that is mapped.
inline void (*on_mapping)(const std::string& name, std::string_view bytes,
                          const struct stat& status) = nullptr;

/// The file that `write_file` has begun, for a signal's handler to remove.
inline std::atomic<const char*> unfinished_file = nullptr;

inline bool is_same_file(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

inline bool is_standard_output(const struct stat& file) {
  struct stat output{};
  return fstat(STDOUT_FILENO, &output) == 0 && is_same_file(output, file);
}

inline bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace dungeon::platform
