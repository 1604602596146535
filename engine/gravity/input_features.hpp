#pragma once

#include "engine/core/policy_network.hpp"
#include "engine/gravity/node.hpp"
#include "engine/gravity/weights.hpp"

namespace oxo::gravity {

/// Where each kind of input feature lies among the rows of a policy network for one size of rack.
struct PolicyRows {
  int cells;
  RowBlock columns;
  RowBlock threats = columns.then(2 * cells);
  RowBlock questions = threats.then(role_count * 12);
  RowBlock moves = questions.then(2 * cells);
  RowBlock new_threats = moves.then(2 * cells);
  RowBlock replies;
  RowBlock outputs = replies.then(role_count * cells);

  constexpr explicit PolicyRows(const Shape<1>& shape)
      : cells(shape.columns * shape.stride()),
        columns{0, shape.columns << shape.stride()},
        replies(new_threats.then(2 * 8 * (shape.columns + 1))) {}

  constexpr int count() const { return outputs.end(); }
};

/// The policy network for one size of rack.
struct Policy {
  using Network = PolicyNetwork<64>;

  Network network;
  PolicyRows rows;
};

/// The policy network's inputs for a position, and for its moves.
class InputFeatures {
  using Cells = Bitboard<1>;

 public:
  OXO_INLINE InputFeatures(const Shape<1>& shape, const PolicyRows& rows, const Node<1>& node,
                           int target)
      : shape_(shape), rows_(rows), node_(node), target_(target), side_(node.empty_cells % 2) {}

  OXO_INLINE void of_position(auto& add) const {
    const int stride = shape_.stride();
    Cells key = (side_ == 0 ? node_.mine : node_.theirs) | shape_.surface(node_.stones());
    for (int column = 0; column < shape_.columns; ++column, key = key >> stride) {
      const auto pattern = static_cast<int>(key.words[0] & ((1U << stride) - 1));
      add(rows_.columns.first + (column << stride) + pattern);
    }
    for (const int cell : node_.my_threats) add(row_of(rows_.threats, side_, cell));
    for (const int cell : node_.their_threats) add(row_of(rows_.threats, 1 - side_, cell));
    add(rows_.questions[attackers_target(target_) / 2 * role_count + role()]);
  }

  /// The move leaves the opponent `reply_count` safe moves, and `their_lines` as MoveFeatures has
  /// them. Returns the output row.
  OXO_INLINE int of_move(const Cells& move, const Cells& threats_after, int reply_count,
                         const Cells& their_lines, auto& add) const {
    add(row_of(rows_.moves, side_, move.first()));
    for (const int cell : threats_after - node_.my_threats) {
      add(row_of(rows_.new_threats, side_, cell));
    }
    const int lines = 8 * side_ + std::min(their_lines.popcount(), 7);
    add(rows_.replies.first + lines * (shape_.columns + 1) + reply_count);
    return row_of(rows_.outputs, role(), move.first());
  }

 private:
  int role() const { return role_of(node_.empty_cells, target_); }
  int row_of(RowBlock block, int kind, int cell) const {
    return block.first + kind * rows_.cells + cell;
  }

  const Shape<1>& shape_;
  const PolicyRows& rows_;
  const Node<1>& node_;
  int target_;
  int side_;  ///< 0 for the side that does not make the last move.
};

}  // namespace oxo::gravity
