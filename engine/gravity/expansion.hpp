#pragma once

#include <oxo/internal/score.hpp>

#include "base/platform.hpp"
#include "engine/gravity/features.hpp"
#include "engine/gravity/follow_up.hpp"
#include "engine/gravity/guards.hpp"
#include "engine/gravity/move_list.hpp"
#include "engine/gravity/move_scores.hpp"
#include "engine/gravity/tables.hpp"

namespace oxo::gravity {

/// All that is done at one position short of searching its moves: the rules that can answer
/// without a search, and the order of the moves if none does.
///
/// Every bound here answers the target: one that reaches it is a lower bound on the score, and any
/// other an upper bound.
template <class Config>
class Expansion {
  static constexpr int N = Config::words;
  using Cells = Bitboard<N>;

 public:
  static constexpr int open = Entry::limit;  ///< In place of a bound.

  // The question. `expand` moves it on to where the forced moves end.
  Node<N> node{};  ///< It has no win at once.
  int target = 0;
  int sign = 1;  ///< Turns a score there into one of the position that was asked about.

  // What the search of an open position needs.
  int plies = 0;
  MoveList moves;
  Cells key;
  Entry entry;

  /// A bound, or `open`. This is where the time goes, so it exists for each kind of processor.
  int expand(const Config& config, const Tables<Config>& tables) {
#ifdef __x86_64__
    if constexpr (N <= 2) {
      if (has_avx2_ && config.techniques.uses(Technique::avx2))
        return expand_with_avx2(config, tables);
    }
#endif
    return expand_portably(config, tables);
  }

  Cells move_in(const Shape<N>& shape, int column) const { return safe_ & shape.column[column]; }
  Node<N> child(const Shape<N>& shape, int column) const {
    return node.after(move_in(shape, column), threats_[column]);
  }
  Cells threats_after(int column) const { return threats_[column]; }
  Cells child_key(int column) const { return keys_[column]; }
  bool is_tabled() const { return plies >= Tables<Config>::plies_for_recent; }

 private:
#ifdef __x86_64__
  bool has_avx2_ = processor.has_avx2;

  [[gnu::target("avx2,bmi,bmi2"), gnu::flatten]]
  int expand_with_avx2(const Config& config, const Tables<Config>& tables) {
    return apply_rules(config, tables);
  }
#endif
  [[gnu::noinline]]
  int expand_portably(const Config& config, const Tables<Config>& tables) {
    return apply_rules(config, tables);
  }

  bool are_children_tabled() const { return plies > Tables<Config>::plies_for_recent; }

  OXO_INLINE int apply_rules(const Config& config, const Tables<Config>& tables) {
    if (const int bound = play_forced_moves(config.shape()); bound != open) return bound;
    plies = plies_left(node.empty_cells, target);
    if (!is_tabled()) return expand_near_deadline(config.shape());

    if (const int bound = FollowUp<Config>::refutation(config, node, target); bound < target) {
      return bound;
    }
    key = tables.key_of(node);
    entry = tables.find(key, plies);
    if (const auto bound = entry.answer(target)) return *bound;
    if (target > 0 && Guards<Config>::hold(config, node, plies)) return target - 1;

    find_keys(config.shape(), tables);
    // A cached entry may make move ordering unnecessary. The others are prefetched meanwhile.
    const bool are_cached = plies <= Tables<Config>::plies_for_main;
    if (const int bound = are_cached ? look_up_children(config, tables) : open; bound != open) {
      return bound;
    }
    find_threats(config.shape());
    if (!rate_moves(config, tables.history)) return search::win_score(node.empty_cells, 3);
    return are_cached ? open : look_up_children(config, tables);
  }

  /// Goes on until the side to move has a choice of safe moves, or the plies left decide.
  OXO_INLINE int play_forced_moves(const Shape<N>& shape) {
    sign = 1;
    while (true) {
      safe_ = safe_moves(node.moves(shape), node.their_threats);
      if (!safe_) return -search::win_score(node.empty_cells, 2);

      // Neither side wins with its next move.
      const int at_worst = std::min(0, -search::win_score(node.empty_cells, 4));
      const int at_best = std::max(0, search::win_score(node.empty_cells, 3));
      if (at_worst >= target) return at_worst;
      if (at_best < target) return at_best;

      if (safe_.several()) return open;
      node = node.after(shape, safe_);
      target = 1 - target;
      sign = -sign;
    }
  }

  /// Prefetches the children's table entries, and scores the moves while they load.
  OXO_INLINE void find_keys(const Shape<N>& shape, const Tables<Config>& tables) {
    if (!are_children_tabled()) return;
    const Node<N> parent = node;
    for (Cells rest = safe_; rest; rest = rest.without_first()) {
      const Cells child = tables.key_of(parent.after(rest.only_first(), {}));
      tables.prefetch(child, plies - 1);
      keys_.set(shape.column_index(rest), child);
    }
  }

  /// The mover's threats after each move, four columns at a time.
  OXO_INLINE void find_threats(const Shape<N>& shape) {
    const auto mine = spread<Lanes<N>>(node.mine);
    const auto empty = spread<Lanes<N>>(node.empty(shape));
    for (int first = 0; first < shape.columns; first += lane_count<N>) {
      const auto move = spread<Lanes<N>>(safe_) & shape.column.lanes(first);
      threats_.set_lanes(first, threats_of(shape, mine | move, empty - move));
    }
  }

  /// The attacker has two moves left, so all that counts is a move that leaves no safe reply.
  OXO_INLINE int expand_near_deadline(const Shape<N>& shape) {
    find_threats(shape);
    const Cells legal = node.moves(shape);
    int wins = 0;
    for (int column = 0; column < shape.columns; ++column) {
      const Cells move = move_in(shape, column);
      const Cells replies = safe_moves(shape.moves_after(legal, move), threats_[column]);
      wins += int{bool{move}} * int{!replies};
    }
    if (wins > 0) return search::win_score(node.empty_cells, 3);
    if (target > 0) return std::max(0, search::win_score(node.empty_cells, 5));

    moves.clear();
    for (Cells rest = safe_; rest; rest = rest.without_first()) {
      const int column = shape.column_index(rest);
      moves.add(column, -shape.distance_from_centre(column));
    }
    return open;
  }

  OXO_INLINE Features weights_for(const Config& config) const {
    if (!config.techniques.uses(Technique::learned_order)) return plain_weights;
    Features weights = config.weights()[role_of(node.empty_cells, target)];
    if (plies >= opening_plies) weights[off_centre_feature] += opening_off_centre_weight;
    return weights;
  }

  /// Lists the moves. False if one of them leaves no safe reply.
  OXO_INLINE bool rate_moves(const Config& config, const History<N>& history) {
    if constexpr (N == 1 && !is_web) {
      if (plies >= plies_for_policy && config.policy &&
          config.techniques.uses(Technique::policy_network)) {
        const MoveScores move_scores(*config.policy, config.shape(), node, target);
        return rate_moves(config, history, policy_history_weight, move_scores);
      }
    }
    return rate_moves(config, history, 1, [](const auto&...) { return 0; });
  }

  OXO_INLINE bool rate_moves(const Config& config, const History<N>& history, int history_weight,
                             const auto& move_scores) {
    const Shape<N>& shape = config.shape();
    const Features weights = weights_for(config);
    const MoveFeatures<N> features(shape, node);
    const Cells legal = node.moves(shape);
    bool all_answered = true;
    moves.clear();
    for (Cells rest = safe_; rest; rest = rest.without_first()) {
      const int column = shape.column_index(rest);
      const Cells move = rest.only_first();
      const Cells threats = threats_[column];
      const Cells replies = safe_moves(shape.moves_after(legal, move), threats);
      all_answered &= bool{replies};
      moves.add(column, rating_of(features.of(column, threats, replies), weights) +
                            history_weight * history.bonus(node.empty_cells, move, threats) +
                            move_scores(move, threats, replies, features.their_lines(column)));
    }
    return all_answered;
  }

  /// Enhanced transposition cutoff: a child's entry may already prove the target.
  OXO_INLINE int look_up_children(const Config& config, const Tables<Config>& tables) const {
    if (!are_children_tabled() || !config.techniques.uses(Technique::child_lookup)) return open;
    int at_least = -Entry::limit;
    for (Cells rest = safe_; rest; rest = rest.without_first()) {
      const Cells child = keys_[config.shape().column_index(rest)];
      at_least = std::max(at_least, -tables.find(child, plies - 1).upper());
    }
    return at_least >= target ? at_least : open;
  }

  Cells safe_;
  ByColumn<N> threats_{};
  ByColumn<N> keys_{};
};

}  // namespace oxo::gravity
