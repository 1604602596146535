#pragma once

#include "engine/core/policy_network.hpp"
#include "engine/gravity/node.hpp"
#include "engine/gravity/weights.hpp"

namespace oxo::gravity {

using ConnectFourPolicy = PolicyNetwork<64>;

/// The policy network's inputs for a position on the 7×6 board, and for its moves.
class InputFeatures {
  using Cells = Bitboard<1>;
  static constexpr int cells = 49;

  static constexpr RowBlock columns{0, 7 * 128};
  static constexpr RowBlock threats = columns.then(2 * cells);
  static constexpr RowBlock questions = threats.then(role_count * 12);
  static constexpr RowBlock moves = questions.then(2 * cells);
  static constexpr RowBlock new_threats = moves.then(2 * cells);
  static constexpr RowBlock replies = new_threats.then(2 * 8 * 8);
  static constexpr RowBlock outputs = replies.then(role_count * cells);

 public:
  static constexpr Shape<1> shape{7, 6, 4};
  static constexpr int rows = outputs.end();

  OXO_INLINE InputFeatures(const Node<1>& node, int target)
      : node_(node), target_(target), side_(node.empty_cells % 2) {}

  OXO_INLINE void of_position(auto& add) const {
    const Cells key = (side_ == 0 ? node_.mine : node_.theirs) | shape.surface(node_.stones());
    for (int column = 0; column < shape.columns; ++column) {
      add(columns.first + 128 * column + static_cast<int>(key.words[0] >> 7 * column & 127));
    }
    for (const int cell : node_.my_threats) add(threats.first + side_ * cells + cell);
    for (const int cell : node_.their_threats) add(threats.first + (1 - side_) * cells + cell);
    add(questions[attackers_target(target_) / 2 * role_count + role()]);
  }

  /// The move leaves the opponent `reply_count` safe moves, and `their_lines` as MoveFeatures has
  /// them. Returns the output row.
  OXO_INLINE int of_move(const Cells& move, const Cells& threats_after, int reply_count,
                         const Cells& their_lines, auto& add) const {
    add(moves.first + side_ * cells + move.first());
    for (const int cell : threats_after - node_.my_threats) {
      add(new_threats.first + side_ * cells + cell);
    }
    add(replies.first + side_ * 64 + std::min(their_lines.popcount(), 7) * 8 + reply_count);
    return outputs.first + role() * cells + move.first();
  }

 private:
  int role() const { return role_of(node_.empty_cells, target_); }

  const Node<1>& node_;
  int target_;
  int side_;  ///< 0 for the first player.
};

}  // namespace oxo::gravity
