#pragma once

// Why a move has its value. A reason is read off the board and a proved best line, never guessed.

#include <cstdint>
#include <optional>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <span>
#include <string>
#include <vector>

namespace oxo::coach {

/// docs/coach.md says what each one asserts.
enum class ReasonKind : std::uint8_t {
  none,
  wins,
  blocks,
  unblocked,
  opens_win,
  fork,
  threats,
  zugzwang,
  waiting_threat,
  wastes_threat,
  opens_cell,
  key_cell,
};

struct Reason {
  ReasonKind kind = ReasonKind::none;
  std::string text;

  /// Best play from the position, as far as it is known. The first `shown` moves are to be drawn.
  std::vector<Move> line;
  int shown = 0;

  /// The cells that it turns on, and the rows that `side` would win with there.
  Side side = Side::x;
  std::vector<Cell> cells;
  std::vector<std::vector<Cell>> rows;

  bool is_short() const { return kind != ReasonKind::none; }
};

/// The reason for `line[0]`, whose value is `evaluation`. The rest of `line` is best play.
Reason reason_for(const Position& position, const std::vector<Move>& line, Evaluation evaluation);

/// No reason, but the play that a heuristic search expects.
Reason expected_play(const std::vector<Move>& line);

/// For a `move` that gave up value, where the `better` ones keep it. `replies` are the opponent's
/// best one or two.
std::optional<Reason> reason_from_replies(const Position& position, Move move,
                                          std::span<const Move> replies,
                                          std::span<const MoveEvaluation> better);

}  // namespace oxo::coach
