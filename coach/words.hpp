#pragma once

// Evaluations as people read them. Text counts the winner's own moves, not plies.

#include <optional>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <string>
#include <vector>

namespace oxo::coach {

/// How many moves the winner needs, where the distance is known.
std::optional<int> winners_moves(Evaluation evaluation);

/// "X wins in 2 moves", "O wins", "draw" or "unproved", for an evaluation from `side`'s view.
std::string verdict(Evaluation evaluation, Side side);

/// "wins in 2", "loses", "draws" or "unproved".
std::string short_verdict(Evaluation evaluation);

/// "X wins" or "Draw", for a finished game.
std::string result_text(const Position& position);

/// "X to move: X wins in 2 moves", or "The game is over: X has won".
std::string summary(const Position& position, Evaluation evaluation);

/// "a1-d4", for the cells of a row from end to end.
std::string row_text(const std::vector<Cell>& row);

/// "d1 d2 c1", and "..." if there are more than `count`.
std::string moves_text(const std::vector<Move>& moves, int count);

/// The classic minimax score of tic-tac-toe: 10 for winning at once, and one less for each further
/// ply. Other games have none.
std::optional<int> rating(const Game& game, Evaluation evaluation);

/// "48%", for an estimate from 0 to 1. It is never 0% or 100%, which would pass for a proof.
std::string percent_text(double estimate);

}  // namespace oxo::coach
