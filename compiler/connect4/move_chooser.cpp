#include "compiler/connect4/move_chooser.hpp"

#include <Oxo/connect4/WinSearch.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <oxo/notation.hpp>

namespace oxo::compiler::connect4 {

Key key_of(const Board& board) {
  Key key{};
  std::ranges::copy(board.stones(0).rows, key.begin());
  std::ranges::copy(board.stones(1).rows, key.begin() + Oxo::connect4::HEIGHT);
  return key;
}

Result<Columns> MoveChooser::choose(Stones stones) {
  // A rough measure of the entries below a move, which grow more slowly than its proof.
  const auto cost = [this](const Candidate& win) {
    return new_entries(win.after).size() * std::pow(win.nodes + 30, 0.6);
  };
  return cheapest_wins(stones).map([&](const std::vector<Candidate>& wins) {
    std::vector<double> costs(wins.size());
    if (wins.size() > 1) std::ranges::transform(wins, costs.begin(), cost);
    const Candidate& best = wins[std::ranges::min_element(costs) - costs.begin()];
    planned_.merge(new_entries(best.after));
    return best.move;
  });
}

/// The legal moves, without those that the solver's book knows not to win.
std::vector<MoveChooser::Candidate> MoveChooser::candidates_in(Stones stones) {
  constexpr int stones_in_book = 6;
  const Board board(stones.mine, stones.theirs);
  const bool in_book = std::popcount(stones.mine | stones.theirs) < stones_in_book;
  std::vector<Candidate> candidates;
  for (int index = 0; index < Oxo::connect4::WIDTH; ++index) {
    const Columns move = Oxo::connect4::centreFirst(index);
    if ((board.moves() & move) == 0) continue;
    const Stones after = stones.after(board.cellOf(move));
    const Value left = in_book ? solver_.solve(position_of(after), limits_, Precision::value).value
                               : Value::unknown;
    if (left == Value::loss || left == Value::unknown) candidates.push_back({move, after});
  }
  return candidates;
}

/// Gives each move the same growing allowance of nodes, until some are proved to win. A last
/// candidate needs no proof: if it does not win, the walk will say so.
Result<std::vector<MoveChooser::Candidate>> MoveChooser::cheapest_wins(Stones stones) {
  std::vector<Candidate> candidates = candidates_in(stones);
  const std::uint64_t most = limits_.nodes.value_or(std::uint64_t{1} << 36);
  bool found = false;
  for (std::uint64_t nodes = 4000; !found && candidates.size() > 1; nodes *= 4) {
    if (nodes > most) {
      return fail("the solver was stopped before it had valued " + to_string(position_of(stones)));
    }
    for (Candidate& candidate : candidates) try_to_prove(candidate, nodes);
    found = std::ranges::count(candidates, Value::loss, &Candidate::left) > 0;
    std::erase_if(candidates, [found](const Candidate& candidate) {
      return candidate.left != (found ? Value::loss : Value::unknown);
    });
  }
  if (candidates.empty()) return fail("no move wins in " + to_string(position_of(stones)));
  return candidates;
}

void MoveChooser::try_to_prove(Candidate& candidate, std::uint64_t nodes) {
  Solver& solver = nodes < 300'000 ? small_solver_ : large_solver_;
  Limits limits = limits_;
  limits.nodes = nodes;
  solver.clear();
  candidate.left = solver.solve(position_of(candidate.after), limits, Precision::value).value;
  candidate.nodes = solver.nodes();
}

/// The positions after the opponent's replies that would each add a move to the table.
std::set<Key> MoveChooser::new_entries(Stones stones) const {
  std::set<Key> keys;
  for (int column = 0; column < Oxo::connect4::WIDTH; ++column) {
    const std::optional<int> cell = stones.landing(column);
    if (!cell) continue;
    const Board board(stones.after(*cell).mine, stones.after(*cell).theirs);
    if (planned_.contains(key_of(board))) continue;
    if (Oxo::connect4::WinSearch(board).winningMove() == 0) keys.insert(key_of(board));
  }
  return keys;
}

}  // namespace oxo::compiler::connect4
