#include "platform/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include <fmt/format.h>

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace dungeon::platform {
namespace {

constexpr std::size_t max_text = 1 << 20;
constexpr rlim_t max_memory = rlim_t{2} << 30;
constexpr rlim_t max_stack = rlim_t{256} << 20;
constexpr rlim_t max_file = rlim_t{256} << 20;

class Pipe {
 public:
  Pipe() {
    if (pipe(ends_.data()) != 0) throw_errno("cannot make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(reader(), F_SETFL, O_NONBLOCK);
  }
  ~Pipe() {
    for (const int end : ends_) close(end);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  [[nodiscard]] int reader() const { return ends_[0]; }
  [[nodiscard]] int writer() const { return ends_[1]; }

  /// Appends some of what is waiting, and tells whether there was any.
  bool read_into(std::string& text) const {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(reader(), buffer.data(), buffer.size());
    if (count > 0) text.append(buffer.data(), count);
    return count > 0;
  }

 private:
  std::array<int, 2> ends_{};
};

/// The children of this process, where /proc lists them.
std::set<pid_t> children() {
  std::set<pid_t> found;
  siginfo_t info{};
  if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", ignored)) {
    std::string line;  // PID (NAME) STATE PARENT ...
    std::getline(std::ifstream(entry.path() / "stat"), line);
    char state = 0;
    pid_t parent = 0;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> state >> parent;
    if (parent == getpid()) found.insert(std::stoi(line));
  }
  return found;
}

std::vector<char*> pointers_to(const std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = const_cast<char*>(words[i].c_str());
  return pointers;
}

std::vector<std::string> environment_with(const std::vector<std::string>& variables) {
  std::vector<std::string> environment = variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto replaces = [=](const std::string& variable) { return variable.starts_with(name); };
    if (std::ranges::none_of(variables, replaces)) environment.emplace_back(*entry);
  }
  return environment;
}

/// Returns only on failure.
void exec_in_child(const Launch& launch, int output, int errors, char** words, char** variables) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  const auto limit = [](auto resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);  // It fails only where the limit is already lower.
  };
  limit(RLIMIT_CORE, 0);
  if (launch.limit_memory) limit(RLIMIT_DATA, max_memory);
  if (launch.limit_size) limit(RLIMIT_FSIZE, max_file);
  if (launch.deep_stack) limit(RLIMIT_STACK, max_stack);
  if (!launch.keep_output) output = open("/dev/null", O_WRONLY | O_CLOEXEC);
  if (dup2(open(launch.input.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
      dup2(output, STDOUT_FILENO) >= 0 && dup2(errors, STDERR_FILENO) >= 0 &&
      chdir(launch.folder.c_str()) == 0) {
    execve(words[0], words, variables);
  }
}

/// A program with all the processes that it starts.
class ProcessTree {
 public:
  /// If the program cannot start, errno goes to `refusal`.
  ProcessTree(const Launch& launch, const Pipe& output, const Pipe& errors, const Pipe& refusal) {
    const std::vector<std::string> environment = environment_with(launch.variables);
    std::vector<char*> words = pointers_to(launch.words);
    std::vector<char*> variables = pointers_to(environment);
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);  // Orphans that left the group become our children.
#endif
    leader_ = fork();
    if (leader_ < 0) throw_errno("cannot start " + launch.words[0]);
    if (leader_ == 0) {
      exec_in_child(launch, output.writer(), errors.writer(), words.data(), variables.data());
      const auto cause = static_cast<char>(errno);
      _exit(write(refusal.writer(), &cause, 1) == 1 ? 127 : 126);
    }
  }
  ~ProcessTree() { stop(); }
  ProcessTree(const ProcessTree&) = delete;
  ProcessTree& operator=(const ProcessTree&) = delete;

  /// Leaves the leader unreaped, so that its number cannot pass to a stranger before `stop`.
  [[nodiscard]] bool running() const {
    siginfo_t info{};
    return waitid(P_PID, leader_, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0;
  }

  void stop() {
    if (leader_ == 0) return;
    kill(leader_, SIGKILL);
    kill(-leader_, SIGKILL);
    wait4(leader_, &status, 0, &usage);
    leader_ = 0;
    for (bool found = true; found;) {
      found = false;
      for (const pid_t orphan : children()) {
        if (strangers_.contains(orphan) || kill(orphan, SIGKILL) != 0) continue;
        waitpid(orphan, nullptr, 0);
        found = true;
      }
    }
  }

  int status = 0;
  rusage usage{};

 private:
  std::set<pid_t> strangers_ = children();  ///< A shell's exec can hand down children.
  pid_t leader_ = 0;
};

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Exit run_process(const Launch& launch) {
  std::signal(SIGCHLD, SIG_DFL);  // If it came to us ignored, exit statuses would be lost.
  const Pipe output;
  const Pipe errors;
  const Pipe refusal;
  const auto start = std::chrono::steady_clock::now();
  ProcessTree tree(launch, output, errors, refusal);

  Exit exit;
  const auto read_some = [&] {
    if (exit.errors.size() > max_text) exit.errors.erase(0, max_text / 2);
    const bool any = output.read_into(exit.output);
    return (errors.read_into(exit.errors) || any) && exit.output.size() <= max_text;
  };
  while (tree.running() && exit.seconds < launch.time_limit && exit.output.size() <= max_text) {
    HeldSignals::check();
    std::array<pollfd, 2> pipes{{{output.reader(), POLLIN, 0}, {errors.reader(), POLLIN, 0}}};
    poll(pipes.data(), pipes.size(), 2);
    read_some();
    exit.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  const bool overtime = tree.running();
  tree.stop();
  while (read_some()) HeldSignals::check();
  exit.cpu_seconds = seconds_of(tree.usage.ru_utime) + seconds_of(tree.usage.ru_stime);

  if (std::string cause; refusal.read_into(cause)) {
    errno = static_cast<unsigned char>(cause[0]);
    throw_errno("cannot run " + launch.words[0]);
  }
  if (exit.output.size() > max_text) {
    exit.ending = Exit::flood;
    exit.cause = "printed far more than one answer a case";
  } else if (overtime) {
    exit.ending = Exit::timeout;
    exit.cause = fmt::format("ran for more than {:g} s", launch.time_limit);
  } else if (tree.status != 0) {
    exit.ending = Exit::failed;
    exit.cause = WIFSIGNALED(tree.status)
                     ? fmt::format("was ended by a signal ({})", strsignal(WTERMSIG(tree.status)))
                     : fmt::format("exited with status {}", WEXITSTATUS(tree.status));
  }
  return exit;
}

std::optional<std::string> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) return std::filesystem::absolute(name);
  const char* variable = std::getenv("PATH");
  std::istringstream folders(variable != nullptr ? variable : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    auto path = std::filesystem::absolute(folder.empty() ? "." : folder) / name;
    if (access(path.c_str(), X_OK) == 0 && !is_directory(path)) return path;
  }
  return std::nullopt;
}

}  // namespace dungeon::platform
