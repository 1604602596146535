#include <algorithm>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/internal/turn.hpp>
#include <oxo/notation.hpp>
#include <oxo/record.hpp>

#include "bindings/js/wasm/binding.hpp"
#include "coach/turns.hpp"
#include "coach/words.hpp"

namespace oxo::js {
namespace {

Json cell_json(const Position& position, Cell cell, const std::vector<Move>& moves,
               const std::vector<Cell>& winning) {
  Json json{{"name", to_string(cell)}};
  if (const auto stone = position.at(cell)) json["stone"] = to_string(*stone);
  if (std::ranges::count(winning, cell) > 0) json["winning"] = true;
  const auto move = position.game().gravity() ? std::ranges::find(moves, cell.column, &Move::column)
                                              : std::ranges::find(moves, cell);
  if (move != moves.end()) {
    json["move"] = to_string(*move);
  } else if (const auto refusal = renju::refusal_of(position, cell)) {
    Json& foul = json["forbidden"] = {{"reason", refusal->reason}};
    for (const std::vector<Cell>& line : refusal->lines)
      foul["rows"].push_back(service::cells_json(line));
  }
  return json;
}

Json whole_game_json(coach::Match match) {
  while (match.redo()) continue;
  Json moves = Json::array();
  for (int ply = 0; ply < match.plies(); ++ply) {
    moves.push_back({{"move", to_string(match.moves()[ply])},
                     {"side", to_string(match.position_at(ply).turn())}});
  }
  return {{"moves", moves}, {"finished", match.position().is_over()}};
}

// Whether a line fits on the board, and the first player gets the stones for it.
bool can_be_won(const Game& game) {
  return game.k() <= std::min(std::max(game.columns(), game.rows()), (game.cells() + 1) / 2);
}

// A small board is always solved, and Connect Four so often that no search need wait for weights.
void add_network(Json& json, const Game& game) {
  const auto kind = heuristic::network_kind(game);
  if (!kind || game.cells() <= 30) return;
  json["network"] = {
      {"name", to_string(*kind)},
      {"is_urgent", search::difficulty_of(Position(game)) > search::Difficulty::easy}};
}

Result<void> act(coach::Match& match, const Json& question) {
  if (question.contains("play")) {
    return parse_move(match.position(), question["play"].get<std::string>()).map([&](Move move) {
      match.play(move);
    });
  }
  const auto is_human = [&](Side side) { return question["players"][to_string(side)] == "human"; };
  const std::string turn = question.value("turn", "");
  if (turn == "undo" && !coach::undo_turn(match, is_human)) match.undo();
  if (turn == "redo") coach::redo_turn(match, is_human);
  return {};
}

}  // namespace

Json board_json(const Position& position) {
  const Game& game = position.game();
  const auto moves = position.moves();
  const auto winning = position.winning_cells();
  Json rows = Json::array();
  for (int row = game.rows() - 1; row >= 0; --row) {
    rows.push_back(Json::array());
    for (int column = 0; column < game.columns(); ++column) {
      rows.back().push_back(cell_json(position, {column, row}, moves, winning));
    }
  }
  return {{"rows", rows}, {"gravity", game.gravity()}};
}

std::string start_text(const Record& record, bool was_given) {
  const std::string turn = record.start.turn() == Side::o ? "o:" : "";
  const bool is_board = record.start.stones() > 0 || (was_given && record.moves.empty());
  return is_board ? turn + to_string(record.start) : turn;
}

Result<coach::Match> read_match(const Json& record) {
  const auto opening = parse_game(record["game"].get<std::string>()).and_then([&](Game game) {
    return read_link_start(record["start"].get<std::string>(), game);
  });
  if (!opening) return tl::unexpected(opening.error());

  coach::Match match(*opening);
  for (const Json& text : record["moves"]) {
    const auto move = parse_move(match.position(), text.get<std::string>());
    if (!move) {
      return fail("move " + std::to_string(match.plies() + 1) + ": " + move.error().message);
    }
    match.play(*move);
  }
  for (int undone = record["undone"]; undone > 0; --undone) {
    if (!match.undo()) return fail("more moves are undone than were played");
  }
  return match;
}

Json order_view(const Position& position) {
  const auto moves = position.is_over() ? std::nullopt : move_order(position);
  if (!moves) return Json::object();
  Json names = Json::array();
  for (const Move move : *moves) names.push_back(to_string(move));
  return {{"moves", names}, {"began", to_string(beginner(position))}};
}

Result<Json> game_view(coach::Match match, const Json& question) {
  if (const auto acted = act(match, question); !acted) return tl::unexpected(acted.error());

  Json json = service::position_json(match.position());
  const auto given = question["record"]["start"].get<std::string>();
  const Game game = *parse_game(question["record"]["game"].get<std::string>());
  json["start"] = start_text(*read_link_start(given, game), !given.empty() && given != "o:");
  json["board"] = board_json(match.position());
  json["ply"] = match.plies();
  json["can_be_won"] = can_be_won(match.position().game());
  add_network(json, game);
  if (match.position().is_over()) json["ending"] = coach::result_text(match.position());
  json.update(whole_game_json(std::move(match)));
  return json;
}

}  // namespace oxo::js
