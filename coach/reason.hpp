#pragma once

// Why a move has its value. A reason is read off the board and a proved best line, never guessed.

#include <cstdint>
#include <optional>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <span>
#include <string>
#include <vector>

#include "coach/strategy.hpp"

namespace oxo::coach {

/// The most moves that a reason draws.
inline constexpr int most_shown = 9;

/// docs/coach.md says what each one asserts. After `none`, the easier to see come first.
enum class ReasonKind : std::uint8_t {
  none,
  wins,
  blocks,
  unblocked,
  opens_win,
  fork,
  forbidden_block,
  threats,
  pairing,
  follow_up,
  zugzwang,
  waiting_threat,
  wastes_threat,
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

  /// For a pairing or a follow-up, which `side` plays once the `shown` moves are made.
  std::vector<Pair> pairs;

  bool is_short() const { return kind != ReasonKind::none; }
  bool is_tactic() const { return is_short() && kind <= ReasonKind::threats; }
  bool is_strategy() const { return kind == ReasonKind::pairing || kind == ReasonKind::follow_up; }
};

/// The reason for `line[0]`, whose value is `evaluation`. The rest of `line` is best play.
Reason reason_for(const Position& position, const std::vector<Move>& line, Evaluation evaluation);

/// No reason, but the play that a heuristic search expects.
Reason expected_play(const std::vector<Move>& line);

/// No reason, but the value, any `facts`, and the line.
Reason plain_reason(const Position& position, const std::vector<Move>& line, Evaluation evaluation,
                    std::string_view facts = "");

/// If the best reply, `line[1]`, blocks a threat that the move has made playable.
std::optional<Reason> wasted_threat(const Position& position, const std::vector<Move>& line);

}  // namespace oxo::coach
