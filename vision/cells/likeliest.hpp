// The likeliest whole board, given the odds of each cell and what games are like.
#pragma once

#include "vision/cells/evidence.hpp"

namespace oxo::vision {

/// What is expected of a whole board.
struct Expectation {
  bool gravity = false;  ///< Discs rest on discs.

  /// X's stones less O's lie from the one to the other. Any other count costs `miscount` in
  /// log-odds.
  int least_lead = -1;
  int most_lead = 1;
  double miscount = 3.5;
};

struct Likeliest {
  std::vector<std::optional<Side>> stones;

  /// For each cell, the log-odds of this board against the best that differs there, or against the
  /// cell's being unclear.
  std::vector<double> margins;

  /// For each cell, how much likelier it is by itself to hold something else, in log-odds.
  std::vector<double> strains;
};

/// Exact, by the Viterbi algorithm forwards and backwards. Cells are in Game::index order.
Likeliest likeliest_board(std::span<const Odds> odds, Size cells, const Expectation& expected);

}  // namespace oxo::vision
