// Standard output and standard error: filtered, in order, and in few writes.
#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <condition_variable>
#include <cstring>
#include <iostream>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include "platform/internal.hpp"
#include "platform/platform.hpp"

namespace dungeon::platform {
namespace {

constexpr std::size_t most_gathered = std::size_t{1} << 16;

bool outputs_share_a_file() {
  struct stat error{};
  return fstat(STDERR_FILENO, &error) == 0 && is_standard_output(error);
}

/// The first flushes are written at once. After those, a thread writes what has gathered.
class Console {
 public:
  /// False if the stream has failed.
  bool print(Stream stream, std::string_view text) {
    const std::lock_guard lock(mutex_);
    if (stream == Stream::output && !failure_.empty()) return false;
    Queue& queue = queue_of(stream);
    if (queue.text.size() > most_gathered) {
      if (queue.flushed == 0) queue.flushed = queue.text.size();
      send(queue);
    }
    queue.text += text;
    return true;
  }

  void flush(Stream stream) {
    const std::lock_guard lock(mutex_);
    Queue& queue = queue_of(stream);
    if (queue.flushed == queue.text.size()) return;
    const bool was_idle = queue.flushed == 0;
    queue.flushed = queue.text.size();
    if (++flushes_ == prompt_flushes) start_sender();
    if (!sender_.joinable()) return send(queue);
    if (was_idle) has_work_.notify_one();
  }

  void show_status(std::string_view line) {
    const std::lock_guard lock(mutex_);
    if (line.size() < status_width_) erase_status();
    if (!line.empty()) write_all(STDERR_FILENO, '\r' + std::string(line));
    status_width_ = line.size();
  }

  /// Sends all that is left, leaves no status, and stops the thread.
  void drain() {
    std::unique_lock lock(mutex_);
    for (Queue* queue : {&output_, &error_}) {
      queue->flushed = queue->text.size();
      send(*queue);
    }
    erase_status();
    std::thread sender = std::move(sender_);
    flushes_ = 0;
    lock.unlock();
    has_work_.notify_one();
    if (sender.joinable()) sender.join();
  }

  void check() {
    const std::lock_guard lock(mutex_);
    if (!failure_.empty()) throw Error(ErrorKind::io, failure_);
  }

 private:
  static constexpr std::size_t prompt_flushes = 64;
  static constexpr std::chrono::milliseconds longest_wait{20};

  /// Text is sent up to a flush if it can be, so that a signal does not leave half a number.
  struct Queue {
    int file;
    std::string text{};
    std::size_t flushed = 0;
  };

  /// Where both streams lead to one file, one queue keeps their order.
  Queue& queue_of(Stream stream) {
    return stream == Stream::output || is_shared_ ? output_ : error_;
  }

  void send(Queue& queue) {
    if (queue.flushed == 0) return;
    erase_status();
    const std::string_view text(queue.text.data(), queue.flushed);
    if (queue.file == STDERR_FILENO) {
      write_all(queue.file, text);
    } else if (failure_.empty()) {
      send_results(text);
    }
    queue.text.erase(0, std::exchange(queue.flushed, 0));
  }

  void send_results(std::string_view text) {
    try {
      check_inputs();
      if (write_all(STDOUT_FILENO, text)) return;
      failure_ = std::string("standard output: cannot write: ") + std::strerror(errno);
    } catch (const Error& error) {
      failure_ = error.what();
    }
  }

  void erase_status() {
    if (status_width_ == 0) return;
    write_all(STDERR_FILENO, '\r' + std::string(std::exchange(status_width_, 0), ' ') + '\r');
  }

  void start_sender() {
    try {
      sender_ = std::thread([this] { keep_sending(); });
    } catch (const std::system_error&) {
      return;  // Without a thread, each flush stays a write.
    }
  }

  void keep_sending() {
    std::unique_lock lock(mutex_);
    const auto is_over = [this] { return !sender_.joinable(); };
    while (!is_over()) {
      has_work_.wait(lock, [&] { return is_over() || output_.flushed + error_.flushed > 0; });
      has_work_.wait_for(lock, longest_wait, is_over);
      send(output_);
      send(error_);
    }
  }

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::thread sender_;
  Queue output_{STDOUT_FILENO};
  Queue error_{STDERR_FILENO};
  bool is_shared_ = outputs_share_a_file();
  std::size_t flushes_ = 0;
  std::size_t status_width_ = 0;
  std::string failure_;
};

/// This and the buffers below are never destroyed: the standard streams flush after all else.
Console& console() {
  static Console& one = *new Console;
  return one;
}

class ConsoleBuffer : public std::streambuf {
 public:
  ConsoleBuffer(Stream stream, std::string (*filter)(std::string_view))
      : stream_(stream), filter_(filter), is_terminal_(is_terminal(stream)) {}

 private:
  std::streamsize xsputn(const char* data, std::streamsize size) override {
    for (std::string_view rest(data, static_cast<std::size_t>(size)); !rest.empty();) {
      // A long route goes in pieces, cut between characters, so that it is not copied whole.
      const std::string_view piece = rest.substr(0, rest.find_first_of(" ,", most_gathered));
      if (!console().print(stream_, filter_ == nullptr ? piece : filter_(piece))) return 0;
      rest.remove_prefix(piece.size());
    }
    if (is_terminal_ && size > 0 && data[size - 1] == '\n') sync();
    return size;
  }

  int overflow(int code) override {
    const auto byte = static_cast<char>(code);
    return xsputn(&byte, 1) == 1 ? code : traits_type::eof();
  }

  int sync() override {
    console().flush(stream_);
    return 0;
  }

  Stream stream_;
  std::string (*filter_)(std::string_view);
  bool is_terminal_;
};

}  // namespace

bool is_terminal(Stream stream) { return isatty(static_cast<int>(stream)) != 0; }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

void take_over_console(std::string (*filter)(std::string_view)) {
  std::cout.rdbuf(new ConsoleBuffer(Stream::output, filter));
  std::cerr.rdbuf(new ConsoleBuffer(Stream::error, filter));
}

std::ostream& unfiltered_output() {
  static ConsoleBuffer buffer(Stream::output, nullptr);
  static std::ostream stream(&buffer);
  return stream;
}

void show_status(std::string_view line) { console().show_status(line); }

void flush_console() {
  console().flush(Stream::output);
  console().check();
}

void drain_console() {
  console().drain();
  console().check();
}

void print_last_words(std::string_view line) {
  console().drain();
  write_all(STDERR_FILENO, std::string(line) + '\n');
}

}  // namespace dungeon::platform
