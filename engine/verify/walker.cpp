#include "engine/verify/walker.hpp"

#include <algorithm>
#include <oxo/internal/threats.hpp>

namespace oxo::verify {

Walker::Walker(const Position& position) : position_(position), board_(position.game()) {
  for (const std::vector<int>& image : board_.images) {
    View& view = views_.emplace_back(View{.original = std::vector<Cell>(image.size())});
    for (int cell = 0; cell < game().cells(); ++cell) {
      view.original[image[cell]] = game().cell(cell);
      if (const auto stone = position.at(game().cell(cell))) {
        (stone == position.turn() ? view.mover : view.waiter).set(image[cell]);
      }
    }
  }
}

// A win says more than a draw, and an answer to every move more than one move to play.
void Walker::visit(const Claim& claim, std::span<const Answered> answers) {
  const int rank = 2 * int{claim.loses};
  for (const View& view : views_) {
    if (rank + 1 > rank_ && claim.covers({false, view.mover, view.waiter}, 0)) {
      rank_ = rank + 1;
      walk_ = {opponent(position_.turn()), claim.loses};
      for (int cell = 0; cell < game().cells(); ++cell) {
        if (!view.mover[cell] && !view.waiter[cell]) {
          walk_->answers.push_back(answer(view, cell, claim, answers));
        }
      }
      std::ranges::sort(walk_->answers, {}, &ProofAnswer::move);
    } else if (rank > rank_ && claim.covers({false, view.waiter, view.mover}, 1)) {
      rank_ = rank;
      walk_ = {position_.turn(), claim.loses, {{}}};
      for (int cell = 0; cell < game().cells(); ++cell) {
        if (claim.waiter[cell] && !view.mover[cell]) walk_->answers[0].reply = view.original[cell];
      }
    }
  }
}

ProofAnswer Walker::answer(const View& view, int move, const Claim& claim,
                           std::span<const Answered> answers) const {
  ProofAnswer found{view.original[move]};
  const Position next = position_.play(*found.move);
  if (const auto wins = ThreatBoard(next).threats(next.turn()); !wins.empty()) {
    found.reply = wins[0];
    return found;
  }
  // A move on one of the claim's own stones changes nothing in it, but a pairing still holds.
  const auto given = std::ranges::find_if(answers, [&](const Answered& answered) {
    return answered.moves[move] || (answered.pairs && !answered.reply);
  });
  if (given == answers.end()) return found;

  std::optional<int> reply = given->reply;
  if (given->pairs) {
    std::vector<StepChecker::Pair> pairs = *given->pairs;
    if (reply) {
      const Cells blockers = Cells(claim.waiter).set(*reply);
      Cells barred = claim.mover | blockers;
      free_cell(move, pairs, blockers, barred.set(move));
    }
    found.pairs.emplace();
    for (const auto& [first, second] : pairs) {
      if (view.waiter[first] || view.waiter[second]) continue;
      if (first == move || second == move) {
        reply = first + second - move;
      } else {
        found.pairs->push_back({view.original[first], view.original[second]});
      }
    }
  }
  if (reply && !view.waiter[*reply] && !next.is_over()) found.reply = view.original[*reply];
  return found;
}

// Takes `cell` out of its pair along an augmenting path, as in docs/proofs.md: its substitute lies
// on every live line that holds the pair, and is spare or is freed in turn.
bool Walker::free_cell(int cell, std::vector<StepChecker::Pair>& pairs, const Cells& blockers,
                       Cells& barred) const {
  const auto pair = std::ranges::find_if(pairs, [&](const StepChecker::Pair& both) {
    return both.first == cell || both.second == cell;
  });
  if (pair == pairs.end()) return true;
  const int partner = pair->first + pair->second - cell;
  barred.set(partner);
  Cells common = board_.cells;
  for (const int line : board_.through[cell]) {
    const Cells& cells = board_.lines[line];
    if (cells[partner] && (cells & blockers).none()) common &= cells;
  }
  for (int substitute = 0; substitute < game().cells(); ++substitute) {
    if (!common[substitute] || barred[substitute]) continue;
    barred.set(substitute);
    if (!free_cell(substitute, pairs, blockers, barred)) continue;
    *pair = {partner, substitute};
    return true;
  }
  return false;
}

}  // namespace oxo::verify
