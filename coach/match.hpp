#pragma once

#include <optional>
#include <oxo/position.hpp>
#include <oxo/record.hpp>
#include <span>
#include <vector>

namespace oxo::coach {

/// A game in progress: where it started, its moves, and the moves that were taken back.
class Match {
 public:
  explicit Match(const Record& record);

  const Position& position() const { return positions_[plies_]; }

  /// The moves that stand, and the position after the first `ply` of them.
  int plies() const { return plies_; }
  std::span<const Move> moves() const { return std::span(moves_).first(plies_); }
  const Position& position_at(int ply) const { return positions_[ply]; }
  std::span<const Position> positions() const { return std::span(positions_).first(plies_ + 1); }
  std::optional<Move> last_move() const;

  Record record() const { return {positions_[0], {moves_.begin(), moves_.begin() + plies_}}; }

  /// Plays a legal move. What was taken back can no longer be redone.
  void play(Move move);

  /// Each says whether there was a move to take back, or to play again.
  bool undo();
  bool redo();

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  int plies_ = 0;
};

}  // namespace oxo::coach
