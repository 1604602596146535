// Finds an order of moves: takes the top discs off, a side at a time, by depth-first search.

#include <algorithm>
#include <oxo/internal/turn.hpp>
#include <unordered_set>

namespace oxo {
namespace {

class MoveOrderSearch {
 public:
  explicit MoveOrderSearch(const Position& position) : position_(position) {
    for (int column = 0; column < position.game().columns(); ++column) {
      int height = 0;
      for (; position.at({column, height}); ++height) {
        repeats_[column][height + 1] = repeats_[column][height] + is_repeat({column, height});
      }
      heights_ += static_cast<char>(height);
    }
  }

  Possible run() {
    if (empties(opponent(position_.turn()), position_.stones())) return Possible::yes;
    return dead_ends_.size() > max_dead_ends ? Possible::unknown : Possible::no;
  }

  /// After a run that says yes, the moves in the order of play.
  const std::vector<Move>& moves() const { return moves_; }

 private:
  static constexpr std::size_t max_dead_ends = 100'000;

  bool is_repeat(Cell cell) const {
    return position_.at(cell) == position_.at({cell.column, cell.row - 1});
  }

  // Whether all `discs` can be taken off, starting with one of `side`.
  bool empties(Side side, int discs) {
    if (discs == 0) return true;
    if (dead_ends_.size() > max_dead_ends || dead_ends_.contains(heights_)) return false;

    std::array<int, Game::max_side> order;
    int count = 0;
    for (int column = 0; column < std::ssize(heights_); ++column) {
      if (position_.at({column, heights_[column] - 1}) == side) order[count++] = column;
    }
    for (std::span rest = std::span(order).first(count); !rest.empty(); rest = rest.subspan(1)) {
      std::iter_swap(rest.begin(), std::ranges::max_element(
                                       rest, {}, [&](int column) { return urgency(column); }));
      const Move move{rest[0], --heights_[rest[0]]};
      if (empties(opponent(side), discs - 1)) {
        moves_.push_back(move);
        return true;
      }
      ++heights_[rest[0]];
    }
    dead_ends_.insert(heights_);
    return false;
  }

  // Between two like discs in a column comes a move elsewhere, so such a column must not be last.
  int urgency(int column) const {
    const int height = static_cast<unsigned char>(heights_[column]);
    return 2 * repeats_[column][height] + height;
  }

  const Position& position_;
  std::string heights_;  ///< A character for each column.
  std::unordered_set<std::string> dead_ends_;
  std::vector<Move> moves_;

  /// By column and height, how many discs lie on one of their own side.
  std::array<std::array<std::uint8_t, Game::max_side + 1>, Game::max_side> repeats_{};
};

}  // namespace

Possible has_move_order(const Position& position) {
  return position.game().gravity() ? MoveOrderSearch(position).run() : Possible::yes;
}

std::optional<std::vector<Move>> move_order(const Position& position) {
  if (position.game().gravity()) {
    MoveOrderSearch search(position);
    return search.run() == Possible::yes ? std::optional(search.moves()) : std::nullopt;
  }
  std::vector<Move> moves(position.stones());
  std::array<int, 2> next_ply{0, 1};
  for (int index = 0; index < position.game().cells(); ++index) {
    const Cell cell = position.game().cell(index);
    if (!position.at(cell)) continue;
    int& ply = next_ply[position.at(cell) == beginner(position) ? 0 : 1];
    moves[ply] = cell;
    ply += 2;
  }
  return moves;
}

}  // namespace oxo
