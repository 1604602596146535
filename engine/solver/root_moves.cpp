#include "engine/solver/root_moves.hpp"

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/searcher.hpp>
#include <oxo/internal/threats.hpp>
#include <utility>

#include "base/sort.hpp"
#include "engine/placement/placement.hpp"

namespace oxo::search {
namespace {

// A win ranks by the distance that it is proved not to exceed, whether or not that is exact.
std::pair<int, int> merit(Evaluation evaluation, Bounds bounds) {
  switch (evaluation.value) {
    case Value::win: return {3, bounds.lower};
    case Value::draw: return {2, 0};
    case Value::unknown: return {1, 0};
    case Value::loss: break;
  }
  return {0, evaluation.plies.value_or(Game::max_cells + 1)};
}

bool is_unchanged_by(const Symmetry& symmetry, const Position& position) {
  const Game& game = position.game();
  for (int index = 0; index < game.cells(); ++index) {
    if (position.at(game.cell(index)) != position.at(game.cell(symmetry[index]))) return false;
  }
  return true;
}

}  // namespace

RootMoves::RootMoves(ExactSearch& exact, const Position& position)
    : RootMoves(exact, position, blocks_first(position, position.moves())) {}

RootMoves::RootMoves(ExactSearch& exact, const Position& position, const std::vector<Move>& moves)
    : exact_(exact), position_(position) {
  const Game& game = position.game();
  std::vector<Symmetry> symmetries = symmetries_of(game);
  std::erase_if(symmetries, [&](const Symmetry& s) { return !is_unchanged_by(s, position); });

  for (const Move move : moves) {
    std::size_t twin = branches_.size();
    for (const Symmetry& symmetry : symmetries) {
      const auto image = std::ranges::find(moves, game.cell(symmetry[game.index(move)]));
      twin = std::min<std::size_t>(twin, image - moves.begin());
    }
    const Bounds bounds = -bounds_by_rules(position.play(move));
    branches_.push_back({bounds, twin});
    evaluations_.push_back({move, evaluation_of(bounds, position)});
  }
}

void RootMoves::probe(std::size_t index, Window window, Budget& budget) {
  const Position next = position_.play(evaluations_[index].move);
  narrow(index, -exact_.probe(next, -window, budget, -branches_[index].bounds));
}

void RootMoves::narrow(std::size_t index, Bounds bounds) {
  for (std::size_t other = index; other < branches_.size(); ++other) {
    if (branches_[other].twin != index) continue;
    branches_[other].bounds = bounds;
    evaluations_[other].evaluation = evaluation_of(bounds, position_);
  }
}

// Returns the move with which there were enough.
std::optional<Move> RootMoves::probe_in_rounds(Window window, Budget& budget, int enough) {
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    if (branches_[index].twin == index) open.push_back(index);
  }
  for (std::uint64_t node_cap = 256; !open.empty(); node_cap *= 4) {
    for (const std::size_t index : open) {
      Budget part(budget, 1, open.size() == 1 ? UINT64_MAX : node_cap);
      probe(index, window, part);
      if (branches_[index].bounds.lower >= window.beta && --enough == 0) {
        return evaluations_[index].move;
      }
    }
    if (budget.is_spent()) break;
    std::erase_if(open, [&](std::size_t i) { return window.is_answered_by(branches_[i].bounds); });
  }
  return std::nullopt;
}

Bounds RootMoves::solve_position(Budget& budget) {
  const Bounds known = exact_.probe(position_, value_window, budget, bounds());
  // Strategy stealing: if the starter cannot win, neither can the other side against one more
  // stone.
  const bool steals = position_.stones() == 0 && placement::supports(position_.game());
  const Bounds of_any_move{steals && known.upper <= 0 ? 0 : any_score.lower, known.upper};
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    Bounds& move = branches_[index].bounds;
    move = move & of_any_move;
    evaluations_[index].evaluation = evaluation_of(move, position_);
  }
  if (known.lower >= 0 && !position_.game().gravity())
    recall_move(std::min(known.lower, 1), budget);
  return known;
}

// The table now holds a move that keeps the value. On a large board a round of the others could
// cost more than that proof did, so each gets only a few nodes, the likeliest first.
void RootMoves::recall_move(int score, Budget& budget) {
  for (const Move move : ranked_moves(position_)) {
    if (!reaching(score).empty()) return;
    const auto index =
        std::ranges::find(evaluations_, move, &MoveEvaluation::move) - evaluations_.begin();
    Budget look(budget, 1, 4);
    probe(branches_[index].twin, at_least(score), look);
  }
}

std::vector<Move> RootMoves::follow_threats(Budget& budget) {
  const auto [line, known] = exact_.find_threat_sequence(position_, budget);
  if (line.empty()) return {};
  const auto first =
      std::ranges::find(evaluations_, line[0], &MoveEvaluation::move) - evaluations_.begin();
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    auto& [bounds, twin] = branches_[index];
    bounds =
        bounds & (twin == branches_[first].twin ? known : Bounds{any_score.lower, known.upper});
    evaluations_[index].evaluation = evaluation_of(bounds, position_);
  }
  return line;
}

void RootMoves::rule_out_ignored_threats(Budget& budget) {
  for (const auto& [move, plies] : tactics::losing_moves(position_, budget, exact_.guide())) {
    const auto found = std::ranges::find(evaluations_, move, &MoveEvaluation::move);
    // The search takes any win at once, so a loss to a fork comes no sooner.
    const int score = -win_score(position_.empty_cells(), plies);
    const Bounds known{plies <= 4 ? score : any_score.lower, score};
    const std::size_t twin = branches_[found - evaluations_.begin()].twin;
    narrow(twin, branches_[twin].bounds & known);
  }
}

void RootMoves::settle(Window window, Budget& budget, int enough) {
  probe_in_rounds(window, budget, enough);
}

bool RootMoves::is_settled(Window window) const {
  return std::ranges::all_of(
      branches_, [&](const Branch& branch) { return window.is_answered_by(branch.bounds); });
}

std::optional<Move> RootMoves::find(int score, Budget& budget) {
  return probe_in_rounds(at_least(score), budget, 1);
}

std::optional<Move> RootMoves::find_first(int score, Budget& budget) {
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    if (branches_[index].twin != index) continue;
    probe(index, at_least(score), budget);
    if (branches_[index].bounds.lower >= score) return evaluations_[index].move;
    if (budget.is_spent()) break;
  }
  return std::nullopt;
}

std::vector<Move> RootMoves::reaching(int score) const {
  std::vector<Move> moves;
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    if (branches_[index].bounds.lower >= score) moves.push_back(evaluations_[index].move);
  }
  return moves;
}

std::vector<Move> RootMoves::unproved() const {
  std::vector<Move> moves;
  for (std::size_t index = 0; index < branches_.size(); ++index) {
    const auto& [move, evaluation] = evaluations_[index];
    if (branches_[index].twin == index && evaluation.value == Value::unknown) moves.push_back(move);
  }
  return moves;
}

Bounds RootMoves::bounds() const {
  Bounds best = branches_.front().bounds;
  for (const Branch& branch : branches_) {
    best = {std::max(best.lower, branch.bounds.lower), std::max(best.upper, branch.bounds.upper)};
  }
  return best;
}

std::vector<MoveEvaluation> RootMoves::best_first() const {
  std::vector<MoveEvaluation> moves = evaluations_;
  std::array<std::pair<int, int>, Game::max_cells> merits;
  for (std::size_t index = 0; index < moves.size(); ++index) {
    merits[position_.game().index(moves[index].move)] =
        merit(moves[index].evaluation, branches_[index].bounds);
  }
  sort_by(moves, [&](const MoveEvaluation& move) {
    const auto [value, distance] = merits[position_.game().index(move.move)];
    return std::pair(-value, -distance);
  });
  return moves;
}

std::vector<Move> natural_order(const Position& position) {
  return blocks_first(position, most_natural_first(position));
}

std::vector<Move> best_line(ExactSearch& exact, Position position, int score, Budget& budget) {
  std::vector<Move> line;
  for (; !position.is_over(); score = -score) {
    // Strictly in order, so that the line does not depend on what the table happens to hold.
    const auto move = RootMoves(exact, position, natural_order(position)).find_first(score, budget);
    if (!move) break;
    line.push_back(*move);
    position = position.play(*move);
  }
  return line;
}

}  // namespace oxo::search
