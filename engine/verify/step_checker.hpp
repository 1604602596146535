#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "engine/verify/reader.hpp"

namespace oxo::verify {

/// With these stones on the board, the side to move cannot force a win, or even loses by force.
struct Claim {
  bool loses;
  Cells mover;
  Cells waiter;

  /// A stone never harms its owner. So this carries over to a mover with no other stones, against
  /// a waiter that lacks at most `moves` of these and may play them first.
  bool covers(const Claim& other, std::size_t moves) const {
    return (loses || !other.loses) && (other.mover & ~mover).none() &&
           (waiter & ~other.waiter).count() <= moves;
  }
};

/// A ring is an odd number of cells. Its sets are its two ends, and each cell in an odd place,
/// counted from 0, with its two neighbours. Those cells are its middles.
using Ring = std::vector<int>;

/// Strikes the mover's moves off as they are answered. The claim is true if none is left.
class StepChecker {
 public:
  using Pair = std::pair<int, int>;

  /// Faults go to `reader`.
  StepChecker(const Board& board, const Claim& claim, Reader& reader);

  void answer_by_premise(const Claim& premise);
  void answer_by_fork(int cell);
  void answer_by_pairing(std::optional<int> reply, std::span<const Pair> pairs,
                         std::span<const Ring> rings = {});
  void finish();

  const Cells& unanswered() const { return unanswered_; }

 private:
  /// A pairing can do without any one of the cells `freed`, if it gets one of the `substitutes`.
  struct Exchange {
    Cells substitutes;
    Cells freed;
  };

  static Cells freed(Cells spare, std::span<const Exchange> exchanges);

  /// The empty cells of the unblocked lines in which `stones` lack exactly so many `gaps`.
  Cells gaps_of(const Cells& stones, std::size_t gaps, std::optional<int> through = {}) const;
  std::string name(int cell) const;
  std::string name_of_first(const Cells& cells) const;

  const Board& board_;
  Claim claim_;
  Reader& reader_;
  Cells empty_;
  Cells unanswered_;
};

}  // namespace oxo::verify
