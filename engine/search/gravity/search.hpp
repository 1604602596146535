#pragma once

#include <memory>

#include "engine/search/budget.hpp"
#include "engine/search/gravity/crew.hpp"
#include "engine/search/gravity/expansion.hpp"

namespace oxo::gravity {

/// One thread's null-window search.
template <class Build>
class alignas(64) Search {
  static constexpr int N = Build::words;

 public:
  Search(const Build& build, Table<N>& table, std::span<std::byte> own_memory)
      : build_(build), tables_(build, table, own_memory) {}

  /// A bound on the score of `node`, which has no win at once: a lower bound if it is at least
  /// `target`, and otherwise an upper bound. Nothing if the meter stops, the table has to grow or
  /// the crew is dismissed; then the tables keep what was proved, and only that.
  std::optional<int> probe(const Node<N>& node, int target, search::Meter& meter,
                           Crew* crew = nullptr) {
    meter_ = &meter;
    crew_ = crew;
    is_unwinding_ = false;
    const int bound = visit(node, target, top_);
    return is_unwinding_ ? std::nullopt : std::optional(bound);
  }

  void clear() {
    tables_.clear();
    nodes_ = 0;
  }

 private:
  /// On the heap, as a game may last 400 plies.
  struct Frame : Expansion<Build> {
    std::optional<int> answer;  ///< Found by another thread.
    std::unique_ptr<Frame> deeper;
  };

  static constexpr int nodes_between_polls = 1024;

  OXO_INLINE int visit(const Node<N>& node, int target, Frame& frame) {
    if (!meter_->tick() || (++nodes_ % nodes_between_polls == 0 && must_unwind(frame))) {
      is_unwinding_ = true;
      return 0;
    }
    frame.node = node;
    frame.target = target;
    const int bound = frame.expand(build_, tables_);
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
    if (frame.is_tabled()) {
      if (best >= frame.target) credit_cutoff(frame, move_count - frame.moves.size() - 1);
      const Entry entry = frame.entry.with(best, frame.target, nodes_ - nodes_before);
      tables_.store(frame.key, frame.plies, entry);
    }
    return best;
  }

  /// The latest move reached the target after `failures` others, which lose what it gains.
  void credit_cutoff(const Frame& frame, int failures) {
    if (failures == 0 || !build_.uses(Technique::history)) return;
    for (int age = 0; age <= failures; ++age) {
      const auto move = frame.move_in(build_.shape(), frame.moves.column(frame.moves.size() + age));
      tables_.history.credit(frame.node.empty_cells, move, age == 0 ? failures : -1);
    }
  }

  OXO_INLINE int try_move(Frame& frame, int column) {
    return -visit(frame.child(build_.shape(), column), 1 - frame.target, *frame.deeper);
  }

  /// Threads divide the moves only where they will see each other's results.
  bool is_shared(const Frame& frame) const {
    return crew_ != nullptr && frame.plies > Tables<Build>::plies_for_main;
  }

  /// One move may be enough, so a thread begins with another's if it can, and then avoids theirs.
  [[gnu::noinline]] int try_free_move(Frame& frame, bool is_first) {
    const auto mark = [&](int column) { return frame.child_key(column).hash(); };
    const auto is_busy = [&](int column) { return crew_->is_busy(mark(column)); };
    bool joins = false;
    for (int i = 0; is_first && i < frame.moves.size(); ++i) {
      joins |= is_busy(frame.moves.column(i));
    }
    const int column = frame.moves.take_best_unless([&](int candidate) {
      return is_first ? joins && !is_busy(candidate) : is_busy(candidate);
    });
    crew_->enter(mark(column));
    const int bound = try_move(frame, column);
    crew_->leave(mark(column));
    return bound;
  }

  /// Whether the probe must end, or another thread has answered a position on the way to `current`.
  [[gnu::noinline]] bool must_unwind(const Frame& current) {
    if (tables_.is_crowded() || (crew_ != nullptr && crew_->is_dismissed())) return true;
    for (Frame* frame = &top_; frame != &current && is_shared(*frame); frame = &*frame->deeper) {
      frame->answer = tables_.find(frame->key, frame->plies).answer(frame->target);
      if (frame->answer) return true;
    }
    return false;
  }

  const Build& build_;
  Tables<Build> tables_;
  search::Meter* meter_ = nullptr;
  Crew* crew_ = nullptr;
  std::uint64_t nodes_ = 0;
  bool is_unwinding_ = false;
  Frame top_;
};

}  // namespace oxo::gravity
