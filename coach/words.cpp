#include "coach/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"

namespace oxo::coach {

std::optional<int> winners_moves(Evaluation evaluation) {
  if (!evaluation.plies) return std::nullopt;
  return (*evaluation.plies + 1) / 2;
}

std::string verdict(Evaluation evaluation, Side side) {
  if (evaluation.value == Value::unknown) return "unproved";
  if (evaluation.value == Value::draw) return "draw";
  const auto winner = name_of(evaluation.value == Value::win ? side : opponent(side));
  const auto moves = winners_moves(evaluation);
  if (!moves) return fmt::format("{} wins", winner);
  if (moves == 0) return fmt::format("{} has won", winner);
  return fmt::format("{} wins in {}", winner, counted(*moves, "move"));
}

std::string short_verdict(Evaluation evaluation) {
  if (evaluation.value == Value::unknown) return "unproved";
  if (evaluation.value == Value::draw) return "draws";
  const char* verb = evaluation.value == Value::win ? "wins" : "loses";
  const auto moves = winners_moves(evaluation);
  return moves ? fmt::format("{} in {}", verb, *moves) : verb;
}

std::string result_text(const Position& position) {
  return position.winner() ? fmt::format("{} wins", name_of(*position.winner())) : "Draw";
}

std::string summary(const Position& position, Evaluation evaluation) {
  const std::string outcome = evaluation.value == Value::unknown
                                  ? "unknown within the limits"
                                  : verdict(evaluation, position.turn());
  if (position.is_over()) return "The game is over: " + outcome;
  return fmt::format("{} to move: {}", name_of(position.turn()), outcome);
}

std::string row_text(const std::vector<Cell>& row) {
  return fmt::format("{}-{}", to_string(row.front()), to_string(row.back()));
}

std::string moves_text(const std::vector<Move>& moves, int count) {
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += fmt::format("{}{}", index > 0 ? " " : "", to_string(moves[index]));
  }
  return count < std::ssize(moves) ? text + " ..." : text;
}

std::optional<int> rating(const Game& game, Evaluation evaluation) {
  if (game != Game{}) return std::nullopt;
  if (evaluation.value == Value::draw) return 0;
  if (!evaluation.plies) return std::nullopt;
  return (evaluation.value == Value::win ? 1 : -1) * (11 - *evaluation.plies);
}

std::string percent_text(double estimate) {
  return fmt::format("{}%", std::clamp(std::lround(100 * estimate), 1L, 99L));
}

}  // namespace oxo::coach
