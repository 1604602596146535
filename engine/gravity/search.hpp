#pragma once

#include <cassert>
#include <memory>
#include <oxo/internal/budget.hpp>

#include "base/platform.hpp"
#include "engine/core/work_sharing.hpp"
#include "engine/gravity/expansion.hpp"

namespace oxo::gravity {

/// One thread's null-window search.
template <class Config>
class alignas(64) Search {
  static constexpr int N = Config::words;

 public:
  Search(const Config& config, Table<N>& table, std::span<std::byte> own_memory)
      : config_(config), tables_(config, table, own_memory) {}

  /// As `visit`. Nothing if the meter stops, the table has to grow or another thread has the
  /// answer; then the tables keep what was proved, and only that.
  std::optional<int> probe(const Node<N>& node, int target, search::Meter& meter,
                           WorkSharing* sharing = nullptr) {
    meter_ = &meter;
    sharing_ = sharing;
    is_unwinding_ = false;
    top_.node = node;
    const int bound = visit(top_, target);
    return is_unwinding_ ? std::nullopt : std::optional(bound);
  }

  void clear() {
    tables_.clear();
    nodes_ = 0;
  }

 private:
  /// On the heap, as a game may last 400 plies.
  struct Frame : Expansion<Config> {
    std::optional<int> answer;  ///< Found by another thread.
    std::unique_ptr<Frame> deeper;
  };

  static constexpr int nodes_between_polls = 1024;

  /// Requires that the frame's node has no win at once. Returns a bound such that
  ///
  ///     target <= bound <= score    or    score <= bound < target,
  ///
  /// unless it sets `is_unwinding_`: then the bound means nothing, and nothing is stored.
  OXO_INLINE int visit(Frame& frame, int target) {
    assert(!frame.node.wins_at_once(config_.shape()));
    if (!meter_->tick() || (++nodes_ % nodes_between_polls == 0 && must_unwind(frame))) {
      is_unwinding_ = true;
      return 0;
    }
    frame.target = target;
    const int bound = frame.expand(config_, tables_);
    return frame.sign * (bound == Frame::open ? search_moves(frame) : bound);
  }

  int search_moves(Frame& frame) {
    if (!frame.deeper) frame.deeper = std::make_unique<Frame>();
    const std::uint64_t nodes_before = nodes_;
    const int move_count = frame.moves.size();
    int best = -Entry::limit;
    while (frame.moves.size() > 0 && best < frame.target) {
      const bool is_first = frame.moves.size() == move_count;
      best = std::max(best, is_shared(frame) ? try_free_move(frame, is_first)
                                             : try_move(frame, frame.moves.take_best()));
      if (is_unwinding_) {
        is_unwinding_ = !frame.answer;
        return std::exchange(frame.answer, {}).value_or(0);
      }
    }
    assert(std::abs(best) <= frame.node.empty_cells);
    if (frame.is_tabled()) {
      if (best >= frame.target) credit_cutoff(frame, move_count - frame.moves.size() - 1);
      const Entry entry = frame.entry.with(best, frame.target, nodes_ - nodes_before);
      tables_.store(frame.key, frame.plies, entry);
    }
    return best;
  }

  /// Raises the history score of the move that reached the target, and lowers those of the
  /// `failures` before it.
  void credit_cutoff(const Frame& frame, int failures) {
    if (failures == 0 || !config_.techniques.uses(Technique::history)) return;
    for (int age = 0; age <= failures; ++age) {
      const int column = frame.moves.column(frame.moves.size() + age);
      tables_.history.credit(frame.node.empty_cells, frame.move_in(config_.shape(), column),
                             frame.threats_after(column), age == 0);
    }
  }

  OXO_INLINE int try_move(Frame& frame, int column) {
    frame.deeper->node = frame.child(config_.shape(), column);
    return -visit(*frame.deeper, 1 - frame.target);
  }

  /// Threads divide the moves only where they will see each other's results.
  bool is_shared(const Frame& frame) const {
    return !is_web && sharing_ != nullptr && frame.plies > Tables<Config>::plies_for_main;
  }

  /// One move may cause a cutoff, so all threads search the first. After it they skip busy moves.
  [[gnu::noinline]] int try_free_move(Frame& frame, bool is_first) {
    const auto mark = [&](int column) { return frame.child_key(column).quick_hash(); };
    const auto is_busy = [&](int column) { return sharing_->is_busy(mark(column)); };
    bool joins = false;
    for (int i = 0; is_first && i < frame.moves.size(); ++i) {
      joins |= is_busy(frame.moves.column(i));
    }
    const int column = frame.moves.take_best_unless([&](int candidate) {
      return is_first ? joins && !is_busy(candidate) : is_busy(candidate);
    });
    sharing_->enter(mark(column));
    const int bound = try_move(frame, column);
    sharing_->leave(mark(column));
    return bound;
  }

  /// Whether the probe must end, or another thread has answered a position on the way to `current`.
  [[gnu::noinline]] bool must_unwind(const Frame& current) {
    if (tables_.is_crowded() || (sharing_ != nullptr && sharing_->is_stopped())) return true;
    for (Frame* frame = &top_; frame != &current && is_shared(*frame); frame = &*frame->deeper) {
      frame->answer = tables_.find(frame->key, frame->plies).answer(frame->target);
      if (frame->answer) return true;
    }
    return false;
  }

  const Config& config_;
  Tables<Config> tables_;
  search::Meter* meter_ = nullptr;
  WorkSharing* sharing_ = nullptr;
  std::uint64_t nodes_ = 0;
  bool is_unwinding_ = false;
  Frame top_;
};

}  // namespace oxo::gravity
