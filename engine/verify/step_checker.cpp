#include "engine/verify/step_checker.hpp"

#include <algorithm>
#include <oxo/notation.hpp>

namespace oxo::verify {

StepChecker::StepChecker(const Board& board, const Claim& claim, Reader& reader)
    : board_(board),
      claim_(claim),
      reader_(reader),
      empty_(board.cells & ~claim.mover & ~claim.waiter) {
  if ((claim.mover & claim.waiter).any()) reader_.refute("a cell holds two stones");
  if (board.has_line(claim.mover)) reader_.refute("the mover has already won");
  if (board.has_line(claim.waiter)) return;

  if (claim.loses && empty_.none()) reader_.refute("the board is full, so nobody loses");
  if (const Cells wins = gaps_of(claim.mover, 1); wins.any()) {
    reader_.refute(fmt::format("the mover wins at once on {}", name_of_first(wins)));
  }
  // The waiter wins at once on any threat that is not blocked.
  const Cells threats = gaps_of(claim.waiter, 1);
  if (threats.count() < 2) unanswered_ = threats.any() ? threats : empty_;
}

void StepChecker::answer_by_premise(const Claim& premise) {
  if (!premise.covers(claim_, 1)) reader_.refute("a premise does not apply here");
  unanswered_ &= ~premise.mover;
}

// A move that makes no threat leaves the waiter free to fork, unless it spoils the fork.
void StepChecker::answer_by_fork(int cell) {
  Cells spoilers = gaps_of(claim_.waiter, 2, cell);
  if (!empty_[cell] || spoilers.count() < 3) {
    reader_.refute(fmt::format("{} is not a fork", name(cell)));
  }
  if (spoilers.count() > 3) spoilers = Cells().set(cell);
  unanswered_ &= spoilers | gaps_of(claim_.mover, 2);
}

// Whoever answers each move with its partner gets a stone on every line that holds a pair. Whoever
// answers the first move in a ring with one of its ends can then pair the rest.
void StepChecker::answer_by_pairing(std::optional<int> reply, std::span<const Pair> pairs,
                                    std::span<const Ring> rings) {
  if (claim_.loses) reader_.refute("a pairing cannot show a loss");
  Cells spare = empty_;
  const auto use = [&](int cell) {
    if (!spare[cell]) reader_.refute(fmt::format("a pairing uses {}, which is taken", name(cell)));
    spare.reset(cell);
  };
  Cells blockers = claim_.waiter;
  if (reply) {
    use(*reply);
    blockers.set(*reply);
  }

  std::vector<bool> held(board_.lines.size());
  std::vector<Exchange> exchanges;
  const auto hold = [&](std::initializer_list<int> set, const Cells& freed) {
    exchanges.push_back(
        {board_.substitutes(set, blockers, [&](int line) { held[line] = true; }), freed});
  };
  for (const auto& [first, second] : pairs) {
    use(first);
    use(second);
    hold({first, second}, Cells().set(first).set(second));
  }
  for (const Ring& ring : rings) {
    if (ring.size() < 3 || ring.size() % 2 == 0) {
      return reader_.refute("a ring needs an odd number of cells, and at least three");
    }
    std::ranges::for_each(ring, use);
    Cells middles;
    for (std::size_t i = 1; i < ring.size(); i += 2) {
      hold({ring[i - 1], ring[i], ring[i + 1]}, Cells().set(ring[i]));
      middles.set(ring[i]);
    }
    hold({ring.front(), ring.back()}, middles);
  }
  for (std::size_t line = 0; line < held.size(); ++line) {
    if (held[line] || (board_.lines[line] & blockers).any()) continue;
    reader_.refute(fmt::format("a line from {} holds no pair", name_of_first(board_.lines[line])));
    return;
  }
  unanswered_ &= reply ? ~freed(spare, exchanges) : Cells();
}

// A substitute must be spare, or be freed by another exchange.
Cells StepChecker::freed(Cells spare, std::span<const Exchange> exchanges) {
  for (Cells before; before != spare;) {
    before = spare;
    for (const auto& [substitutes, freed] : exchanges) {
      if ((substitutes & spare).any()) spare |= freed;
    }
  }
  return spare;
}

void StepChecker::finish() {
  if (unanswered_.none()) return;
  reader_.refute(fmt::format("the move {} has no reply", name_of_first(unanswered_)));
}

Cells StepChecker::gaps_of(const Cells& stones, std::size_t gaps,
                           std::optional<int> through) const {
  const Cells blockers = ~(stones | empty_);
  Cells cells;
  for (const Cells& line : board_.lines) {
    if ((through && !line[*through]) || (line & blockers).any()) continue;
    if ((line & empty_).count() == gaps) cells |= line & empty_;
  }
  return cells;
}

std::string StepChecker::name(int cell) const { return to_string(board_.game.cell(cell)); }

std::string StepChecker::name_of_first(const Cells& cells) const {
  int cell = 0;
  while (!cells[cell]) ++cell;
  return name(cell);
}

}  // namespace oxo::verify
