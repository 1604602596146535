#include "coach/match.hpp"

namespace oxo::coach {

Match::Match(const Record& record) : positions_{record.start} {
  for (const Move move : record.moves) play(move);
}

std::optional<Move> Match::last_move() const {
  if (plies_ == 0) return std::nullopt;
  return moves_[plies_ - 1];
}

void Match::play(Move move) {
  moves_.resize(plies_);
  positions_.resize(plies_ + 1);
  moves_.push_back(move);
  positions_.push_back(position().play(move));
  ++plies_;
}

bool Match::undo() {
  if (plies_ == 0) return false;
  --plies_;
  return true;
}

bool Match::redo() {
  if (plies_ == std::ssize(moves_)) return false;
  ++plies_;
  return true;
}

}  // namespace oxo::coach
