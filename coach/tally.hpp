#pragma once

#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>

namespace oxo::coach {

/// How a finished game went for `side`.
inline Value outcome_for(Side side, const Position& position) {
  if (!position.winner()) return Value::draw;
  return position.winner() == side ? Value::win : Value::loss;
}

/// One player's results over a series of games.
struct Tally {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  void add(Value outcome) {
    wins += outcome == Value::win ? 1 : 0;
    draws += outcome == Value::draw ? 1 : 0;
    losses += outcome == Value::loss ? 1 : 0;
  }
};

}  // namespace oxo::coach
