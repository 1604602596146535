#pragma once

#include <vector>

#include "base/platform.hpp"
#include "engine/core/method.hpp"
#include "engine/gravity/search.hpp"

namespace oxo::gravity {

/// Narrows the bounds on a score by null-window probes.
template <class Config>
class Driver final : public search::Method {
  static constexpr int N = Config::words;

 public:
  Driver(const Config& config, search::Resources resources)
      : Driver(config, resources.memory, Shares(resources, config.shape().board.count())) {}

  search::Bounds solve(const Position& position, search::Bounds known, search::Window window,
                       search::Budget& budget) override {
    const auto root = Node<N>::of(config_.shape(), position);
    if (root.wins_at_once(config_.shape())) {
      const int score = search::win_score(root.empty_cells, 1);
      return {score, score};
    }
    known = search::tightened(known & search::bounds_by_rules(position), position);
    search::Meter meter(budget, 0, meter_stride);
    while (!window.is_answered_by(known)) {
      const int target = next_target(root.empty_cells, known, window);
      assert(known.lower < target && target <= known.upper);
      const std::optional<int> bound = !is_web && searches_.size() > 1
                                           ? probe_together(root, target, budget)
                                           : searches_.front().probe(root, target, meter);
      if (bound) {
        (*bound >= target ? known.lower : known.upper) = *bound;
        known = search::tightened(known, position);
      } else if (budget.is_spent()) {
        break;
      }
      if (table_.is_crowded()) table_.grow();
    }
    return known;
  }

  void clear() override {
    table_.clear();
    for (Search<Config>& search : searches_) search.clear();
  }

 private:
  static constexpr int meter_stride = 256;

  /// How the memory is divided: up to half of it for the threads' own tables, in whole cache lines.
  struct Shares {
    std::size_t threads;
    std::size_t bytes_each;

    Shares(search::Resources resources, int cells) {
      const std::size_t lines = resources.memory.size() / 2 / 64;
      // Each thread's search stack is allocated separately. Together they must not exceed that
      // memory.
      const std::size_t paths = resources.memory.size() / (cells * sizeof(Expansion<Config>));
      threads = std::clamp<std::size_t>(resources.threads, 1, std::max<std::size_t>(paths, 1));
      bytes_each = std::min(lines / threads * 64, RecentTable<N>::best_size);
    }
  };

  Driver(const Config& config, std::span<std::byte> memory, Shares shares)
      : table_(memory.subspan(shares.threads * shares.bytes_each), shares.threads > 1),
        config_(config) {
    searches_.reserve(shares.threads);
    for (std::size_t thread = 0; thread < shares.threads; ++thread) {
      searches_.emplace_back(config_, table_,
                             memory.subspan(thread * shares.bytes_each, shares.bytes_each));
    }
  }

  /// Probes for quick wins by either side first: they are cheap to rule out, and a deep search can
  /// spend long before it finds one. Then it probes outwards from a draw, since each successful
  /// probe leaves most of what the next needs in the table.
  int next_target(int empty_cells, search::Bounds known, search::Window window) const {
    const int least = std::max(known.lower, window.alpha) + 1;
    const int most = std::min(known.upper, window.beta);
    const int far = config_.techniques.uses(Technique::quick_probes) ? empty_cells / 2 : 0;
    for (int plies = 7; plies <= far; plies += 2) {
      const int i_win = search::win_score(empty_cells, plies);
      const int i_last = 1 - search::win_score(empty_cells, plies + 1);
      if (least <= i_win && i_win <= most) return i_win;
      if (least <= i_last && i_last <= most) return i_last;
    }
    return std::clamp(1 - empty_cells % 2, least, most);
  }

  std::optional<int> probe_together(const Node<N>& root, int target, search::Budget& budget) {
    // Most probes end sooner than a thread starts.
    constexpr int nodes_alone = 2000;
    search::Budget alone(budget, 1, nodes_alone);
    search::Meter first_meter(alone, 0, meter_stride);
    std::optional<int> answer = searches_.front().probe(root, target, first_meter);
    if (answer || table_.is_crowded() || budget.is_spent()) return answer;

    const auto sharing = std::make_unique<WorkSharing>();
    std::atomic_flag is_answered;
    run_on_threads(static_cast<int>(searches_.size()), [&](int thread) {
      search::Meter meter(budget, thread, meter_stride);
      const auto bound = searches_[thread].probe(root, target, meter, sharing.get());
      if (bound && !is_answered.test_and_set()) answer = bound;
      sharing->stop();
    });
    return answer;
  }

  Table<N> table_;
  Config config_;
  std::vector<Search<Config>> searches_;
};

}  // namespace oxo::gravity
