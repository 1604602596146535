#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <oxo/limits.hpp>
#include <span>

#include "base/stopwatch.hpp"

namespace oxo::search {

/// One call's limits, cancelling and progress. All its threads share it, each through a Meter. A
/// part of it keeps all three, and it cannot be turned back into Limits, which could drop one.
class Budget {
 public:
  /// `limits` must outlive the budget.
  explicit Budget(const Limits& limits);
  explicit Budget(Limits&&) = delete;

  /// A part of `whole`: at most `share` of the time and nodes that it has left, and `max_nodes`.
  Budget(Budget& whole, double share, std::uint64_t max_nodes = UINT64_MAX);

  /// Counts `nodes`, looks at the clock, and says whether the search may go on. Only the thread
  /// that started the search may `report` progress.
  bool spend(std::uint64_t nodes, bool report = true);

  bool is_spent() { return !spend(0); }
  bool is_unlimited() const;
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  double seconds() const { return stopwatch_.seconds(); }

  double seconds_left() const { return max_seconds_ - seconds(); }
  std::uint64_t nodes_left() const { return max_nodes_ - std::min(max_nodes_, nodes()); }

  /// Adds the state of an analysis to the progress reports.
  void show(std::span<const MoveEvaluation> moves, std::span<const Estimate> estimates) {
    moves_ = moves;
    estimates_ = estimates;
  }

 private:
  const Limits& limits_;
  Budget* whole_ = nullptr;
  Stopwatch stopwatch_;
  double max_seconds_;
  std::uint64_t max_nodes_;
  std::atomic<std::uint64_t> nodes_ = 0;
  double last_report_ = 0;
  std::span<const MoveEvaluation> moves_;
  std::span<const Estimate> estimates_;
};

/// One thread's cheap count of nodes, which consults the Budget every `stride` of them.
/// Choose the stride so that this happens about once a millisecond, or more often.
class Meter {
 public:
  Meter(Budget& budget, int thread, int stride)
      : budget_(budget), reports_(thread == 0), stride_(stride) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() { budget_.spend(unreported_, false); }

  /// Counts a node, and says whether the search may go on.
  bool tick() {
    if (++unreported_ >= stride_) [[unlikely]] {
      stopped_ = !budget_.spend(unreported_, reports_);
      unreported_ = 0;
    }
    return !stopped_;
  }

  bool is_stopped() const { return stopped_; }

 private:
  Budget& budget_;
  bool reports_;
  bool stopped_ = false;
  int stride_;
  int unreported_ = 0;
};

}  // namespace oxo::search
