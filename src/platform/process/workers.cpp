#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <array>
#include <cerrno>
#include <csignal>
#include <list>

#include "platform/internal.hpp"
#include "platform/process/process.hpp"

namespace dungeon::platform {
namespace {

[[noreturn]] void work_in_child(const std::function<std::string()>& job, int output) noexcept {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
  _exit(write_all(output, job()) ? 0 : 1);
}

/// A copy of this process that does one job.
class Worker {
 public:
  Worker(std::size_t job_index, const std::function<std::string()>& job) : index(job_index) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw_errno("cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    pid_ = fork();
    if (pid_ == 0) {
      close(ends[0]);
      work_in_child(job, ends[1]);
    }
    close(ends[1]);
    output = ends[0];
    if (pid_ > 0) return;
    close(output);
    throw_errno("cannot start a process");
  }

  /// Asks it to stop, and lets it clean up.
  ~Worker() {
    close(output);
    if (pid_ == 0) return;
    kill(pid_, SIGTERM);
    reap();
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Takes what is waiting, and tells whether that was the end.
  bool read_some() {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(output, buffer.data(), buffer.size());
    if (count > 0) text_.append(buffer.data(), count);
    return count == 0;
  }

  std::optional<std::string> result() { return reap() == 0 ? std::optional(text_) : std::nullopt; }

  std::size_t index;
  int output = -1;

 private:
  int reap() {
    int status = -1;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) {
    }
    pid_ = 0;
    return status;
  }

  pid_t pid_ = 0;
  std::string text_;
};

}  // namespace

void run_in_workers(
    std::size_t count, std::size_t at_once, const std::function<std::string(std::size_t)>& job,
    const std::function<void(std::size_t, const std::optional<std::string>&)>& on_result,
    const std::function<void()>& on_wait) {
  std::signal(SIGCHLD, SIG_DFL);  // If it came to us ignored, exit statuses would be lost.
  const HeldSignals held;
  std::list<Worker> workers;
  for (std::size_t next = 0; next < count || !workers.empty();) {
    for (; next < count && workers.size() < at_once; ++next)
      workers.emplace_back(next, [&] { return job(next); });
    std::vector<pollfd> pipes;
    for (const Worker& worker : workers) pipes.push_back({worker.output, POLLIN, 0});
    poll(pipes.data(), pipes.size(), 100);
    HeldSignals::check();
    auto worker = workers.begin();
    for (const pollfd& waiting : pipes) {
      if (waiting.revents != 0 && worker->read_some()) {
        on_result(worker->index, worker->result());
        worker = workers.erase(worker);
      } else {
        ++worker;
      }
    }
    on_wait();
  }
}

}  // namespace dungeon::platform
