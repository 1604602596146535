#pragma once

// The rack network's input features. Each is the number of a row of weights. None depends on left
// and right, so a position and its mirror image have the same.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/policy_network.hpp"
#include "engine/tactics/evaluator.hpp"

namespace oxo::heuristic {

using namespace tactics;

class RackInputs {
  // A pattern of four in a row has a row of its own. In any other game, patterns share a row if
  // they have the same shape and about the same weight.
  static constexpr int halves_of_four = 16;
  static constexpr int weight_steps = 12;
  static constexpr int own_rows = halves_of_four * halves_of_four;
  static constexpr int pattern_rows = own_rows + shape_count * weight_steps;

  // Zugzwang depends on whether the mover would fill the last cell of the board, and on whether a
  // cell is an even number of rows from the top.
  static constexpr int parities = 4;
  static constexpr int slopes = 7;  // A neighbouring column is 2 lower to 3 higher, or the edge.
  static constexpr int sides = 9;   // Of the rack, from 4 to 12.

 public:
  /// Higher cells are too far from play to matter.
  static constexpr int cells_seen = 8;

 private:
  static constexpr RowBlock lines{0, parities * 2 * 2 * pattern_rows};
  static constexpr RowBlock uprights = lines.then(parities * shape_count * shape_count);
  static constexpr RowBlock places = uprights.then(parities * cells_seen * cells_seen);
  static constexpr RowBlock threats_below = places.then(parities * 64);
  static constexpr RowBlock neighbours = threats_below.then(4 * slopes * slopes);

  static constexpr RowBlock sizes{0, 3 * 2 * sides* sides};
  static constexpr RowBlock offsets = sizes.then(2 * sides * 6);
  static constexpr RowBlock heights = offsets.then(2 * sides * sides);

 public:
  static constexpr int cell_rows = neighbours.end();
  static constexpr int column_rows = heights.end();
  using OfCell = std::array<std::int16_t, 10>;
  using OfColumn = std::array<std::int16_t, 3>;

  explicit RackInputs(const Board& board);

  /// For training: the row that each row would share in another game, or else itself.
  static std::vector<std::int16_t> shared_rows();

  /// Reads the board anew. It must be called before the others, and after each move.
  OXO_INLINE void update() {
    const Game& game = board_.game();
    int empty = 0;
    for (int column = 0; column < game.columns(); ++column) {
      int& height = heights_[column];
      while (height > 0 && board_.empty_cells().has(game.index({column, height - 1}))) --height;
      while (height < game.rows() && !board_.empty_cells().has(game.index({column, height})))
        ++height;
      empty += game.rows() - height;
    }
    moves_last_ = empty % 2;
  }

  int height_of(int column) const { return heights_[column]; }

  /// How many of the column's empty cells the network looks at.
  int cell_count(int column) const { return std::min(room_in(column), cells_seen); }

  /// Calls `visit` with the features of each of those, from the lowest up.
  OXO_INLINE void of_cells(int column, auto visit) const {
    const Game& game = board_.game();
    const Side mover = board_.turn();
    const int my_shift = mover == Side::x ? 0 : 16;
    const int left = slope_to(column - 1, column);
    const int right = slope_to(column + 1, column);
    const int slope = std::min(left, right) * slopes + std::max(left, right);
    int just_below = 0;  // The mover's threat, and the opponent's.
    int below = 0;       // The same on any lower cell, for each parity.
    int cell = game.index({column, heights_[column]});
    for (int depth = 0; depth < cell_count(column); ++depth, cell += game.columns()) {
      const int above = room_in(column) - 1 - depth;
      const int parity = 2 * moves_last_ + above % 2;
      const auto [level, upright, rising, falling] = board_.patterns_at(cell);
      const auto line = [&](Direction direction, std::uint32_t both, int whose) {
        const auto pattern = static_cast<Pattern>(both >> (my_shift ^ 16 * whose));
        return lines.first + (parity * 2 + whose) * 2 * pattern_rows + row_of(direction, pattern);
      };
      const auto shape = [&](int whose) {
        const auto pattern = static_cast<Pattern>(upright >> (my_shift ^ 16 * whose));
        return static_cast<int>(board_.patterns().shape(pattern, Side::x));
      };
      visit(narrowed<OfCell>(
          line(is_level, level, 0), line(is_level, level, 1), line(is_rising, rising, 0),
          line(is_rising, rising, 1), line(is_falling, falling, 0), line(is_falling, falling, 1),
          uprights.first + (parity * shape_count + shape(0)) * shape_count + shape(1),
          places.first + (parity * cells_seen + depth) * cells_seen +
              std::min(above, cells_seen - 1),
          threats_below.first + parity * 64 + below * 4 + just_below,
          neighbours.first + std::min(depth, 3) * slopes * slopes + slope));
      just_below = int{wins_on(cell, mover)} + 2 * int{wins_on(cell, opponent(mover))};
      below |= just_below << 2 * (above % 2);
    }
  }

  OXO_INLINE OfColumn of_column(int column) const {
    const Game& game = board_.game();
    const int length = std::clamp(game.k(), 3, 5) - 3;
    const int width = moves_last_ * sides + side_number(game.columns());
    const int from_edge = std::min({column, game.columns() - 1 - column, 5});
    return narrowed<OfColumn>(
        sizes.first + (length * 2 * sides + width) * sides + side_number(game.rows()),
        offsets.first + width * 6 + from_edge,
        heights.first + (moves_last_ * sides + std::min(heights_[column], sides - 1)) * sides +
            side_number(room_in(column) + 3));
  }

 private:
  enum Direction : std::uint8_t { is_level, is_rising, is_falling };

  template <class Features>
  OXO_INLINE static Features narrowed(auto... rows) {
    return {static_cast<std::int16_t>(rows)...};
  }

  // A longer side counts as the longest one of the same parity.
  static int side_number(int side) {
    return side <= 12 ? std::max(side - 4, 0) : sides - 1 - side % 2;
  }

  int room_in(int column) const { return board_.game().rows() - heights_[column]; }

  int slope_to(int neighbour, int column) const {
    if (neighbour < 0 || neighbour == board_.game().columns()) return slopes - 1;
    return std::clamp(heights_[neighbour] - heights_[column], -2, 3) + 2;
  }

  bool wins_on(int cell, Side side) const {
    return (board_.threats_at(cell, side) & threat::five) != 0;
  }

  OXO_INLINE int row_of(Direction direction, Pattern pattern) const {
    if (board_.game().k() > line_margin) [[unlikely]]
      return shared_row(direction, pattern);
    return row_of_[direction][pattern];
  }
  static int block_of(Direction direction) { return direction == is_level ? 0 : pattern_rows; }
  bool has_own_row(Pattern pattern) const;
  int shared_row(Direction direction, Pattern pattern) const;

  const Board& board_;
  std::array<std::array<std::int16_t, pattern_count>, 3> row_of_{};
  std::array<int, Game::max_side> heights_{};
  int moves_last_ = 0;
};

}  // namespace oxo::heuristic
