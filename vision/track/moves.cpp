#include "vision/track/moves.hpp"

#include <algorithm>
#include <oxo/internal/turn.hpp>

#include "vision/lattice.hpp"

namespace oxo::vision {
namespace {

std::vector<std::optional<Side>> stones_of(const Position& position) {
  const Game& game = position.game();
  std::vector<std::optional<Side>> stones(game.cells());
  for (int index = 0; index < game.cells(); ++index) stones[index] = position.at(game.cell(index));
  return stones;
}

}  // namespace

std::vector<Position> possible_turns(const Position& position) {
  std::vector<Position> positions{position};
  const auto other =
      position_by_counts(position.game(), stones_of(position), opponent(position.turn()));
  if (other) positions.push_back(*other);
  // The discs may show who began. If they fit neither side, somebody has set them up.
  const auto is_impossible = [](const Position& one) {
    return has_move_order(one) == Possible::no;
  };
  if (!std::ranges::all_of(positions, is_impossible)) std::erase_if(positions, is_impossible);
  return positions;
}

std::optional<std::vector<Move>> moves_to(Stones stones, const Position& position) {
  constexpr int most_plies = 6;  // Every order is tried, so they must be few.
  const int plies = stones_in(stones) - position.stones();
  if (plies <= 0 || plies > most_plies) {
    return std::ranges::equal(stones_of(position), stones) ? std::optional(std::vector<Move>{})
                                                           : std::nullopt;
  }
  for (const Move move : position.moves()) {
    if (stones[position.game().index(move)] != position.turn()) continue;
    if (auto path = moves_to(stones, position.play(move))) {
      path->insert(path->begin(), move);
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace oxo::vision
