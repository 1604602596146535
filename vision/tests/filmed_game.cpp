#include "vision/tests/filmed_game.hpp"

#include <fmt/core.h>

#include <oxo/notation.hpp>

#include "testkit/screens/photos/film.hpp"
#include "testkit/screens/rng.hpp"
#include "vision/tests/labelled.hpp"

namespace oxo::vision {
namespace {

screens::Board board_of(const Position& position) {
  const Game& game = position.game();
  screens::Board board{game.columns(), game.rows(), game.gravity(), to_string(position)};
  std::erase(board.cells, '/');
  return board;
}

/// Each moment with the position that stands in it.
std::vector<std::pair<screens::Moment, Position>> script_of(std::uint64_t seed) {
  screens::Rng rng(seed, 7);
  Position position(seed % 2 == 0 ? *parse_game("connect4") : Game{});
  const Game game = position.game();
  std::vector<std::pair<screens::Moment, Position>> script;
  const auto show = [&](int frames, std::optional<int> hand) {
    script.insert(script.end(), frames, {{board_of(position), hand}, position});
  };
  show(4, {});
  while (!position.is_over()) {
    const auto moves = position.moves();
    const Move move = moves[rng.below(static_cast<int>(moves.size()))];
    const int row = game.rows() - 1 - move.row;
    const int cell = row * game.columns() + move.column;
    if (rng.chance(0.3)) show(1, rng.below(game.cells()));  // The player hesitates.
    show(1 + rng.below(2), game.gravity() ? move.column : cell);
    if (game.gravity() && row > 0 && rng.chance(0.5)) {
      show(1, {});
      script.back().first.board.cells[rng.below(row) * game.columns() + move.column] =
          to_string(position.turn())[0];
    }
    position = position.play(move);
    show(rng.below(2), game.gravity() ? move.column : cell);
    show(position.is_over() ? 4 : 1 + rng.below(3), {});
  }
  return script;
}

}  // namespace

FollowedGame follow_filmed_game(
    std::uint64_t seed, Size frame,
    const std::function<void(const std::function<void()>&, bool)>& run) {
  FollowedGame result;
  Follower follower({});
  const auto script = script_of(seed);
  std::uint64_t place = seed;
  while (!screens::is_legible(place, script.front().first.board)) place += 1'000'000;
  result.places_refused = static_cast<int>((place - seed) / 1'000'000);
  for (const auto& [moment, truth] : script) {
    screens::Picture picture =
        screens::film(place, result.frames++, moment, frame.width, frame.height);
    const Image image{picture.width, picture.height, std::move(picture.rgb)};
    Followed followed;
    run([&] { followed = follower.see(image).value(); }, follower.position() != nullptr);
    const Position* position = follower.position();
    result.story += fmt::format("{:3} {}{}: {}\n", result.frames - 1, rows_of(moment.board),
                                moment.hand ? " hand" : "",
                                followed.reason.empty() ? to_string(*position) : followed.reason);
    if (!followed.reason.empty()) continue;
    // Joined late, a game may have its colours the other way round.
    std::array<int, 2> wrong{};
    for (const Cell cell : cells_of(follower.reading().lattice)) {
      const std::optional<Side> stone = position->at(cell);
      const bool is_same_game = position->game() == truth.game();
      wrong[0] += !is_same_game || (stone && stone != truth.at(cell));
      wrong[1] += !is_same_game ||
                  (stone && (!truth.game().gravity() || opponent(*stone) != truth.at(cell)));
    }
    const bool is_true = std::ranges::min(wrong) == 0;
    if (!is_true && (followed.begins_game || !followed.moves.empty())) ++result.false_moves;
    result.is_followed_to_end =
        is_true && position->is_over() && position->stones() == truth.stones();
  }
  return result;
}

}  // namespace oxo::vision
