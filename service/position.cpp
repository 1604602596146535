#include "service/position.hpp"

#include <oxo/internal/geometry.hpp>
#include <oxo/notation.hpp>

namespace oxo::service {

Option game_option(std::optional<Game>& game) {
  return parsed(
      "--game", "GAME",
      "COLUMNS,ROWS,K[,gravity][,exact], or tictactoe (the default), connect4, gomoku or renju",
      game, parse_game);
}

Result<void> set_turn(ReadOptions& reading, std::string_view side) {
  return parse_side_name(side).map([&](const std::string& name) {
    const auto letter = parse_side(name);
    reading.turn = letter ? std::optional(*letter) : std::nullopt;
    reading.turn_colour = letter ? "" : name;
  });
}

Options turn_options(ReadOptions& reading) {
  return {
      game_option(reading.game),
      {"--turn", "SIDE", "Who moves on a board, or starts a list of moves: x, o or a disc's colour",
       [&reading](std::string_view side) { return set_turn(reading, side); }},
      parsed("--began", "SIDE", "Who made the first move: x, o or a disc's colour", reading.began,
             parse_side_name),
  };
}

Options reading_options(ReadOptions& reading) {
  Options options = turn_options(reading);
  options.insert(
      options.end(),
      {
          number("--game-number", "N", "Which game of a file that holds several, from 1",
                 reading.game_number, 1, INT32_MAX),
          parsed(
              "--notation", "columns0|xy|by-column",
              "Columns count from 0; moves are x,y from the top left; or a board goes by columns",
              reading.notation, parse_notation),
      });
  return options;
}

Position canonical_image(const Position& position) {
  const Position image = canonical(position);  // X is to move in it.
  const Game& game = position.game();
  std::vector<std::optional<Side>> board(game.cells());
  for (int index = 0; index < game.cells(); ++index) {
    if (const auto stone = image.at(game.cell(index))) {
      board[index] = stone == Side::x ? position.turn() : opponent(position.turn());
    }
  }
  return *Position::from_board(game, board, position.turn());
}

Options Describe::options() {
  return {text("--play", "MOVE", "A move to make first", play),
          flag("--canonical", "Take the mirror image that stands for all", canonical)};
}

Result<Position> Describe::run(const Context& context) const {
  const Position& given = context.position();
  const Result<Position> position =
      play ? parse_move(given, *play).map([&](Move move) { return given.play(move); }) : given;
  return canonical ? position.map(canonical_image) : position;
}

Json Describe::json(const Position& position, const Context& /*context*/) {
  Json json = position_json(position);
  json["moves"] = cells_json(position.moves());
  json["winning_cells"] = cells_json(position.winning_cells());
  return json;
}

}  // namespace oxo::service
