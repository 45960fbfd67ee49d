#include "batch.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <vector>

#include "engine/engine.hpp"
#include "grid_argument.hpp"
#include "interrupt.hpp"
#include "platform/platform.hpp"
#include "results.hpp"

namespace dungeon::python {
namespace {

nb::object to_failure(const std::exception_ptr& failure, int decimals) {
  try {
    std::rethrow_exception(failure);
  } catch (const Error& error) {
    return to_exception(error, decimals);
  } catch (const nb::python_error& error) {
    return nb::borrow(error.value());
  } catch (const nb::builtin_exception& error) {
    return nb::handle(PyExc_TypeError)(error.what());
  } catch (const std::bad_alloc&) {
    return nb::handle(PyExc_MemoryError)();
  }
}

/// The grids of a list, or the layers of an array, and what has come of each.
class Batch {
 public:
  Batch(nb::handle grids, const Keywords& keywords) : keywords_(keywords) {
    if (is_list(grids)) {
      for (const nb::handle grid : grids) add_listed(grid);
    } else {
      stack_.emplace(grids, keywords, 3);
    }
    const std::size_t count = stack_ ? stack_->array()->layers() : listed_.size();
    answers_.reserve(count);
    platform::ask_for_huge_pages(answers_.data(), count * sizeof(std::int64_t));
    answers_.resize(count, unanswered);
    // A mistake in the keywords is the caller's, and not each item's.
    std::optional<int> decimals = stack_ ? stack_->decimals() : keywords.decimals;
    for (const auto& grid : listed_)
      decimals = std::max(decimals, grid ? grid->decimals() : decimals);
    rules_ = io::to_rules(keywords.rules, decimals);
  }

  [[nodiscard]] std::size_t size() const { return answers_.size(); }

  /// Threads may do this at once for different items.
  void solve(std::size_t first, std::size_t count, const Options& options) {
    if (stack_ && !keywords_.float_rates && !roams(rules_.moves)) solve_together(first, count);
    const std::span answers = std::span(answers_).first(first + count);
    for (std::size_t i = first; i < answers.size(); ++i) {
      if (answers[i] != unanswered || grid_of(i) == nullptr) continue;
      if (options.stop.stop_requested()) return;
      attempt(i, [&] {
        const auto engine = [&](const Level& level, const Rules& rules) {
          return min_health(level.grid(), rules, options).value_or(no_need);
        };
        answers_[i] = grid_of(i)->sweep(options, engine, stack_ ? i : 0);
      });
    }
  }

  [[nodiscard]] nb::list results() const {
    // Making a number takes longer than solving a small grid, and their answers repeat.
    struct Made {
      std::int64_t answer = unanswered;
      nb::object number;
    };
    std::vector<Made> made(stack_ ? std::bit_ceil(std::min<std::size_t>(size(), 8192)) : 1);
    const auto list = nb::steal<nb::list>(PyList_New(std::ssize(answers_)));
    if (!list.is_valid()) throw nb::python_error();
    platform::ask_for_huge_pages(static_cast<void*>(PySequence_Fast_ITEMS(list.ptr())),
                                 size() * sizeof(PyObject*));
    for (std::size_t i = 0; i < size(); ++i) {
      const std::int64_t answer = answers_[i];
      Made& last = made[answer & (made.size() - 1)];
      if (!stack_ || answer == unanswered || answer != last.answer) last = {answer, result(i)};
      PyList_SET_ITEM(list.ptr(), i, last.number.inc_ref().ptr());
    }
    return list;
  }

 private:
  /// Null for an item that is no grid.
  [[nodiscard]] const GridArgument* grid_of(std::size_t item) const {
    const std::optional<GridArgument>& grid = stack_ ? stack_ : listed_[item];
    return grid ? &*grid : nullptr;
  }

  [[nodiscard]] nb::object result(std::size_t item) const {
    const int decimals = grid_of(item) == nullptr ? 0 : grid_of(item)->decimals().value_or(0);
    const std::int64_t answer = answers_[item];
    if (answer == unanswered) return to_failure(failures_.at(item), decimals);
    return answer == no_need ? nb::none() : to_amount(answer, decimals);
  }

  void add_listed(nb::handle grid) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    const std::size_t item = listed_.size();
    listed_.emplace_back();
    try {
      attempt(item, [&] { listed_.back().emplace(grid, keywords_); });
    } catch (const nb::python_error& error) {
      if (!error.matches(PyExc_TypeError) && !error.matches(PyExc_ValueError)) throw;
      failures_[item] = std::current_exception();
    }
  }

  /// Runs `work`, and keeps a failure that is the item's own. Ctrl-C is not.
  template <class Work>
  void attempt(std::size_t item, const Work& work) {
    try {
      work();
    } catch (const nb::python_error&) {
      throw;
    } catch (const std::exception&) {
      const std::lock_guard lock(mutex_);
      failures_[item] = std::current_exception();
    }
  }

  void solve_together(std::size_t first, std::size_t count) {
    const io::Array layer = stack_->array()->layer();
    const std::optional<io::Array> row = stack_->array()->end_to_end(first, count);
    if (!row || row->cols == 0 || layer.rows * layer.cols > max_stacked_rooms) return;
    const std::span answers = std::span(answers_).subspan(first, count);
    try {
      const Grid cells = io::to_computed_grid(*row, stack_->read_options({}));
      answer_stack(cells, layer.rows, layer.cols, rules_, answers);
    } catch (const Error&) {
      std::ranges::fill(answers, unanswered);  // One at a time, the bad ones get their own errors.
    }
  }

  const Keywords& keywords_;
  Rules rules_;
  std::optional<GridArgument> stack_;
  std::deque<std::optional<GridArgument>> listed_;
  std::vector<std::int64_t> answers_;
  std::mutex mutex_;
  std::map<std::size_t, std::exception_ptr> failures_;
};

/// Only the calling thread can answer Ctrl-C, so it goes on watching when its own work is done.
void solve_all(Batch& batch, const Options& caller) {
  const std::size_t threads = platform::thread_limit(caller);
  const std::size_t workers = std::clamp<std::size_t>(batch.size(), 1, threads);
  // Threads that took small grids one at a time would fight over the counter.
  const std::size_t share = std::clamp<std::size_t>(batch.size() / (64 * threads), 1, 2048);
  std::atomic<std::size_t> next = 0;
  std::stop_source stop;
  std::mutex mutex;
  std::condition_variable progressed;
  std::size_t left = batch.size();

  const auto work = [&](bool is_caller) {
    const Options options{static_cast<unsigned>(threads / workers), stop.get_token(),
                          is_caller ? caller.progress : nullptr, caller.max_states};
    for (std::size_t first = 0;
         !stop.stop_requested() && (first = next.fetch_add(share)) < batch.size();) {
      if (is_caller) caller.progress(0);
      const std::size_t count = std::min(share, batch.size() - first);
      batch.solve(first, count, options);
      const std::lock_guard lock(mutex);
      left -= count;
      if (left == 0) progressed.notify_one();
    }
    const auto is_done = [&] {
      std::unique_lock lock(mutex);
      return progressed.wait_for(lock, signal_interval, [&] { return left == 0; });
    };
    while (is_caller && !stop.stop_requested() && !is_done()) check_signals();
  };
  platform::run_together(workers, [&](bool is_caller) {
    try {
      work(is_caller);
    } catch (...) {
      stop.request_stop();
      throw;
    }
  });
}

}  // namespace

nb::list min_health_batch(nb::handle grids, const nb::dict& given) {
  const Keywords keywords = to_keywords(given);
  Batch batch(grids, keywords);
  interruptible(
      keywords.threads, [&](const Options& options) { solve_all(batch, options); },
      keywords.max_states);
  return batch.results();
}

}  // namespace dungeon::python
