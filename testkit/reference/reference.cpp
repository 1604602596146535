#include "testkit/reference/reference.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace oxo::testing {
namespace {

bool can_win_at_once(const Position& position) {
  return std::ranges::any_of(position.moves(),
                             [&](Move move) { return position.play(move).winner().has_value(); });
}

}  // namespace

int Reference::score(const Position& position) {
  if (position.winner()) return -(position.empty_cells() + 1);
  if (position.is_over()) return 0;

  const Game& game = position.game();
  const std::string key = to_string(position) + to_string(position.turn()) +
                          (game.gravity() ? "g" : "f") + (game.exact() ? "e" : "") +
                          (game.renju() ? "r" : "") + std::to_string(game.k());
  if (const auto known = scores_.find(key); known != scores_.end()) return known->second;

  int best = std::numeric_limits<int>::min();
  for (const Move move : position.moves()) best = std::max(best, -score(position.play(move)));
  return scores_[key] = best;
}

Position position_of(std::string_view game, std::string_view text) {
  return parse_position(parse_game(game).value(), text).value();
}

std::string described(const Position& position) {
  return to_string(position.game()) + ' ' + to_string(position.turn()) + ':' + to_string(position);
}

Game random_game(Random& random, int max_cells, bool gravity) {
  while (true) {
    const int columns = 1 + random.below(std::min(max_cells, Game::max_side));
    const int rows = 1 + random.below(std::min(max_cells, Game::max_side));
    const int k = random.chance(70) ? 3 + random.below(2) : 1 + random.below(7);
    if (columns * rows <= max_cells) return Game::create(columns, rows, k, gravity).value();
  }
}

Position random_position(Random& random, Game game, int empty_cells) {
  Position position(game, random.chance(50) ? Side::x : Side::o);
  const bool careful = random.chance(50);
  while (position.empty_cells() > empty_cells) {
    std::vector<Move> moves = position.moves();
    std::erase_if(moves, [&](Move move) { return position.play(move).is_over(); });
    if (moves.empty()) break;
    random.shuffle(moves);
    const auto chosen = std::ranges::find_if(
        moves, [&](Move move) { return !careful || !can_win_at_once(position.play(move)); });
    position = position.play(chosen == moves.end() ? moves.front() : *chosen);
  }
  return position;
}

}  // namespace oxo::testing
