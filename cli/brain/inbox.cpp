#include "cli/brain/inbox.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>

#include "base/text.hpp"
#include "cli/io/console.hpp"
#include "cli/io/line_reader.hpp"

namespace oxo::cli {

struct Inbox::Shared {
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds moment{80};
  static constexpr std::size_t most_lines = 1000;

  void read() {
    LineReader reader(stdin);
    for (bool is_last = false; !is_last;) {
      std::optional<std::string> line;
      try {
        line = reader.next();
      } catch (...) {
        failure = std::current_exception();
      }
      const std::string word = normalized(line.value_or(""));
      is_last = !line || word == "end";
      std::unique_lock lock(mutex);
      const bool has_paused = Clock::now() - latest_arrival > moment;
      changed.wait(lock, [&] { return lines.size() < most_lines; });
      latest_arrival = Clock::now();
      lines.push_back(std::move(line));
      stops += int{word == "yxstop"};
      is_dismissed = word == "end" && has_paused && is_busy;
      stop = stops > 0 || is_dismissed;
      has_ended = is_last;
      changed.notify_all();
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<std::optional<std::string>> lines;
  Clock::time_point latest_arrival = Clock::now();
  int stops = 0;  ///< Among `lines`.
  bool is_busy = false;
  std::exception_ptr failure;
  std::atomic<bool> stop = false;
  std::atomic<bool> is_dismissed = false;
  std::atomic<bool> has_ended = false;
};

Inbox::Inbox()
    : shared_(std::make_shared<Shared>()), reader_([shared = shared_] { shared->read(); }) {}

// After Ctrl-C or a failed write, the thread may wait for input for ever.
Inbox::~Inbox() { shared_->has_ended ? reader_.join() : reader_.detach(); }

std::optional<std::string> Inbox::next() {
  Shared& shared = *shared_;
  std::unique_lock lock(shared.mutex);
  shared.is_busy = false;
  while (!shared.changed.wait_for(lock, Shared::moment, [&] { return !shared.lines.empty(); }))
    stop_if_interrupted();
  stop_if_interrupted();
  std::optional<std::string> line = std::move(shared.lines.front());
  shared.lines.pop_front();
  shared.changed.notify_all();
  if (!line && shared.failure) std::rethrow_exception(shared.failure);
  shared.stops -= int{line && normalized(*line) == "yxstop"};
  shared.stop = shared.stops > 0;
  shared.is_busy = true;
  return line;
}

std::atomic<bool>& Inbox::stop() { return shared_->stop; }

bool Inbox::is_dismissed() const { return shared_->is_dismissed; }

}  // namespace oxo::cli
