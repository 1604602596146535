#pragma once

#include <oxo/internal/budget.hpp>
#include <vector>

#include "engine/heuristic/evaluator.hpp"

namespace oxo::heuristic {

/// The cells of `forced_win` or `forced_loss`. It first looks for the shortest run of fours, and
/// then for a win with open threes too.
///
/// What it finds is proved, in exact games as well: the evaluator and the table only choose which
/// attacks to try, and every defence is played out. It leaves the board as it was.
std::vector<int> win_by_threats(Board& board, Side winner, Evaluator& evaluator,
                                search::Budget& budget);

/// The cells of `losing_moves`, each with its plies.
std::vector<std::pair<int, int>> moves_losing_to_threats(Board& board, Evaluator& evaluator,
                                                         search::Budget& budget);

}  // namespace oxo::heuristic
