#include "engine/verify/walker.hpp"

#include <algorithm>
#include <oxo/internal/threats.hpp>

namespace oxo::verify {
namespace {

/// Takes a cell out of a pairing along an augmenting path, as in docs/proofs.md: its substitute
/// lies on every live line that holds its set, and is spare or is freed in turn.
struct Substitution {
  const Board& board;
  std::vector<StepChecker::Pair>& pairs;
  std::vector<Ring>& rings;
  Cells blockers;
  Cells barred;
  std::vector<bool> have_tried_ends = std::vector<bool>(rings.size());

  bool free(int cell) {
    for (auto& [first, second] : pairs) {
      if (first != cell && second != cell) continue;
      barred.set(first).set(second);
      const auto found = substitute_in({first, second});
      if (found) (first == cell ? first : second) = *found;
      return found.has_value();
    }
    for (std::size_t index = 0; index < rings.size(); ++index) {
      if (std::ranges::count(rings[index], cell) > 0) return free_in_ring(cell, index);
    }
    return true;
  }

  bool free_in_ring(int cell, std::size_t index) {
    Ring& ring = rings[index];
    auto place = std::ranges::find(ring, cell);
    if ((place - ring.begin()) % 2 == 0) return false;
    if (const auto found = substitute_in({place[-1], cell, place[1]})) {
      std::ranges::replace(ring, cell, *found);
      return true;
    }
    if (have_tried_ends[index]) return false;
    have_tried_ends[index] = true;
    const auto found = substitute_in({ring.front(), ring.back()});
    if (!found) return false;
    // The substitute goes between the ends, and the cell's neighbours become the ends.
    ring.push_back(*found);
    std::ranges::rotate(ring, std::ranges::find(ring, cell) + 1);
    ring.pop_back();
    return true;
  }

  std::optional<int> substitute_in(std::initializer_list<int> set) {
    const Cells common = board.substitutes(set, blockers, [](int /*line*/) {});
    for (int cell = 0; cell < board.game.cells(); ++cell) {
      if (!common[cell] || barred[cell]) continue;
      barred.set(cell);
      if (free(cell)) return cell;
    }
    return std::nullopt;
  }
};

}  // namespace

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
    std::vector<Ring> rings = given->rings;
    if (reply) {
      const Cells blockers = Cells(claim.waiter).set(*reply);
      Substitution{board_, pairs, rings, blockers, (claim.mover | blockers).set(move)}.free(move);
    }
    for (const Ring& ring : rings) {
      std::vector<Cell>& cells = found.rings.emplace_back();
      for (const int cell : ring) cells.push_back(view.original[cell]);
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

}  // namespace oxo::verify
