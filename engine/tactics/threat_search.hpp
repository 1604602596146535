#pragma once

// Threat-space search. It first looks for the shortest run of fours, and then for a win with open
// threes too. What it finds is proved, in exact games and renju as well: the `guide` and the table
// only choose which attacks to try, and every defence is played out.

#include <oxo/internal/budget.hpp>
#include <vector>

#include "engine/tactics/evaluator.hpp"

namespace oxo::tactics {

/// A proved win for the side to move, in which every move threatens: the line against the defence
/// that lasts longest, up to the winning stone. It is empty if none was found, which proves
/// nothing.
std::vector<Move> forced_win(const Position& position, search::Budget& budget, MakeEvaluator guide);

/// The same against the side to move, which is under a threat that no reply can meet.
std::vector<Move> forced_loss(const Position& position, search::Budget& budget,
                              MakeEvaluator guide);

/// A move after which the opponent wins by threats, in at most `plies` with that move.
struct LosingMove {
  Move move;
  int plies;
};

/// The moves that are proved to ignore a threat. Those that allow a win at once or a fork are found
/// even with no budget.
std::vector<LosingMove> losing_moves(const Position& position, search::Budget& budget,
                                     MakeEvaluator guide);

}  // namespace oxo::tactics
