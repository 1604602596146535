#include "cli/options/batch.hpp"

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>

#include "base/platform.hpp"
#include "cli/io/console.hpp"

namespace oxo::cli {
namespace {

/// The calling thread reads, because only its wait for input ends with Ctrl-C.
class Pipeline {
 public:
  Pipeline(std::vector<search::Searcher>& searchers, const LineAnswer& answer)
      : answer_(answer), most_lines_(lines_per_searcher * searchers.size()) {
    for (search::Searcher& searcher : searchers) idle_.push_back(&searcher);
  }

  void run(LineReader& reader) {
    run_on_threads(static_cast<int>(idle_.size()) + 1, [&](int thread) {
      try {
        if (thread == 0) read(reader);
        Lock lock(mutex_);
        work_until(lock, [&] { return is_read_ && lines_.empty(); });
      } catch (...) {
        const Lock lock(mutex_);
        if (!failure_) failure_ = std::current_exception();
        changed_.notify_all();
      }
    });
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  /// How many lines the other threads may get ahead of a slow one.
  static constexpr std::size_t lines_per_searcher = 512;

  struct Entry {
    BatchLine line;
    std::optional<std::string> answer;
  };

  void read(LineReader& reader) {
    while (auto text = reader.next()) {
      Lock lock(mutex_);
      if (lines_.size() == most_lines_) {
        work_until(lock, [&] { return lines_.size() <= most_lines_ - lines_per_searcher / 4; });
      }
      if (failure_) return;
      lines_.push_back({{std::move(*text), reader.line_number()}});
      changed_.notify_all();
    }
    const Lock lock(mutex_);
    is_read_ = true;
    changed_.notify_all();
  }

  void work_until(Lock& lock, const auto& is_done) {
    while (!failure_ && !is_done()) {
      if (started_ < lines_.size() && !idle_.empty()) {
        answer_next(lock);
      } else {
        changed_.wait(lock);
      }
    }
  }

  void answer_next(Lock& lock) {
    stop_if_interrupted();
    Entry& entry = lines_[started_++];
    search::Searcher* const searcher = idle_.back();
    idle_.pop_back();
    entry.line.wait_for_earlier_lines = [&] {
      Lock waiting(mutex_);
      changed_.wait(waiting, [&] { return failure_ || &entry == &lines_.front(); });
      if (failure_) std::rethrow_exception(failure_);
    };
    lock.unlock();
    std::string answer = answer_(*searcher, entry.line);
    lock.lock();
    entry.answer = std::move(answer);
    idle_.push_back(searcher);
    for (; !failure_ && !lines_.empty() && lines_.front().answer; --started_) {
      if (!lines_.front().answer->empty()) print_line(*lines_.front().answer);
      lines_.pop_front();
    }
    changed_.notify_all();
  }

  const LineAnswer& answer_;
  std::size_t most_lines_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Entry> lines_;  ///< Read, and not yet printed.
  std::size_t started_ = 0;  ///< Of those.
  std::vector<search::Searcher*> idle_;
  bool is_read_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void answer_in_order(LineReader& reader, std::vector<search::Searcher>& searchers,
                     const LineAnswer& answer) {
  if (searchers.size() > 1) return Pipeline(searchers, answer).run(reader);
  while (auto text = reader.next()) {
    const std::string reply = answer(searchers[0], {std::move(*text), reader.line_number()});
    if (!reply.empty()) print_line(reply);
  }
}

}  // namespace oxo::cli
