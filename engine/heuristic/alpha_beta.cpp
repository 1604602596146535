#include "engine/heuristic/alpha_beta.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "engine/heuristic/fours.hpp"

namespace oxo::heuristic {
namespace {

// In the table a win counts its plies from its own position, and not from the root.
int shifted(int value, int plies) {
  if (value >= surely_won) return value + plies;
  return value <= -surely_won ? value - plies : value;
}

// Whether an entry, whose value is `known`, answers a search with a null window.
bool settles(Table::Entry entry, int known, int depth, int beta) {
  const bool is_deep = static_cast<int>(entry.depth) >= depth;
  return known >= beta ? entry.is_lower && (is_deep || known >= surely_won)
                       : entry.is_upper && (is_deep || known <= -surely_won);
}

// Eight times the logarithm to base 2, roughly.
int log_eighths(unsigned number) {
  const int whole = static_cast<int>(std::bit_width(number)) - 1;
  return 8 * (whole - 1) + static_cast<int>((number * 8) >> whole);
}

// One step of selection sort: most nodes need only the first few moves.
RatedCell select_next(RatedCells& moves, int first) {
  int best = first;
  int best_prior = moves[first].prior;
  for (int other = first + 1; other < moves.size(); ++other) {
    const bool is_better = moves[other].prior > best_prior;
    best = is_better ? other : best;
    best_prior = is_better ? moves[other].prior : best_prior;
  }
  std::swap(moves[first], moves[best]);
  return moves[first];
}

}  // namespace

struct AlphaBeta::Node {
  int depth;
  int height;
  int alpha;
  int beta;
  int best_cell;  // To begin with, the table's.
  int best = -won;
};

AlphaBeta::AlphaBeta(Board board, const Network* network, Table table, search::Meter& meter)
    : board_(std::move(board)),
      evaluator_(make_evaluator(board_, network)),
      table_(table),
      meter_(meter) {}

bool AlphaBeta::is_unlikely(RankedMove ranked, int depth) const {
  return ranked.rank > 3 + depth * 12 / (4 * one_ply) ||
         ranked.shortfall > 400 + depth * 100 / one_ply;
}

int AlphaBeta::reduction(RankedMove ranked, int depth, bool is_principal) const {
  if (ranked.rank == 0) return 0;
  const int late = log_eighths(1 + depth / one_ply) * log_eighths(1 + ranked.rank) * 16 / 512;
  return std::max(0, late + ranked.shortfall * 8 / (2 * logit) - (is_principal ? 6 : 0));
}

int AlphaBeta::try_move(RankedMove ranked, int depth, int height, int alpha, int beta) {
  const bool is_principal = beta - alpha > 1;
  const bool is_defence = (board_.threats(opponent(board_.turn())) & threat::fork) != 0 &&
                          (board_.threats_at(ranked.cell, board_.turn()) & threat::four) == 0;
  // A threat leaves few replies, so a sequence of them is cheap to follow further.
  const int rest = depth - (is_defence && height > 0 ? 3 : one_ply);
  const int reduced = std::max(0, rest - reduction(ranked, depth, is_principal));

  board_.play(ranked.cell);
  table_.prefetch(board_.hash());
  int value = alpha + 1;
  if (reduced < rest) value = -visit(reduced, height + 1, -alpha - 1, -alpha);
  if (value > alpha && ranked.rank > 0 && is_principal && rest > 0) {
    value = -visit(rest, height + 1, -alpha - 1, -alpha);
  }
  if (value > alpha) value = -visit(rest, height + 1, -beta, -alpha);
  board_.undo();
  return value;
}

int AlphaBeta::visit(int depth, int height, int alpha, int beta) {
  assert(alpha < beta);
  lines_[height].clear();
  meter_.tick();
  const Threats own = board_.threats(board_.turn());
  const Threats other = board_.threats(opponent(board_.turn()));
  if ((own & threat::five) != 0) return won - height - 1;
  if (board_.is_full()) return 0;
  if (height >= max_height) return evaluator_->value();
  if ((other & threat::five) != 0) return answer_five(depth, height, alpha, beta);
  if ((own & threat::fork) != 0) return won - height - 3;
  if (alpha >= won - height - 3) return alpha;  // Mate distance pruning.

  const bool is_principal = beta - alpha > 1;
  const auto entry = table_.find(board_.hash());
  if (entry && !is_principal) {
    const int known = shifted(static_cast<int>(entry->value), -height);
    if (settles(*entry, known, depth, beta)) return known;
  }

  if (depth <= 0) {
    const int value = leaf(evaluator_->value(), height, beta);
    if (!entry) {
      table_.store(board_.hash(), {shifted(value, height), no_cell, 0, 1, value < beta});
    }
    return value;
  }
  if (meter_.is_stopped()) return 0;

  // Futility: so near the horizon, a value far outside the window will stay there.
  if (!is_principal && std::abs(beta) < surely_won) {
    const int value = evaluator_->value();
    const int margin = 40 + depth * 70 / one_ply;
    if (value - margin >= beta && (other & threat::fork) == 0) return value - margin;
    if (value + 150 + depth * 150 / one_ply < alpha) return leaf(value, height, beta);
  }

  Node node{depth, height, alpha, beta, entry ? static_cast<int>(entry->cell) : no_cell};
  // Internal iterative reduction: a position with no table move is searched less deeply.
  if (node.best_cell == no_cell && depth >= 4 * one_ply) node.depth -= 8;
  const int value = search_moves(node);
  if (meter_.is_stopped()) return 0;
  table_.store(board_.hash(), {shifted(value, height), static_cast<std::uint64_t>(node.best_cell),
                               static_cast<std::uint64_t>(depth), value > alpha, value < beta});
  return value;
}

// A forced move costs no depth: a position is judged only once it is quiet.
int AlphaBeta::answer_five(int depth, int height, int alpha, int beta) {
  const Cells fives = board_.cells_with(opponent(board_.turn()), threat::five);
  if (fives.size() > 1 || !board_.is_playable(fives[0])) return -(won - height - 2);
  board_.play(fives[0]);
  const int value = -visit(depth, height + 1, -beta, -alpha);
  board_.undo();
  if (beta - alpha > 1) extend_line(height, fives[0]);
  return value;
}

int AlphaBeta::leaf(int value, int height, int beta) {
  if (value >= beta) return value;
  const int plies = win_by_fours(board_, meter_);
  return plies > 0 ? won - height - plies : value;
}

int AlphaBeta::search_moves(Node& node) {
  // The table's move often causes a cutoff before the others have been scored.
  const int first = board_.is_playable(node.best_cell) ? node.best_cell : no_cell;
  int rank = 0;
  if (first != no_cell && consider(node, {first, rank++, 0})) return node.best;

  RatedCells moves = evaluator_->rate(sensible_moves(board_, *evaluator_));
  for (RatedCell& move : moves) move.prior += history(move.cell) * 8 / 64;
  for (int index = 0; index < moves.size(); ++index) {
    const RatedCell move = select_next(moves, index);
    if (move.cell == first) continue;
    const RankedMove ranked{move.cell, rank++, moves[0].prior - move.prior};
    if (node.best > -surely_won && is_unlikely(ranked, node.depth)) break;
    if (consider(node, ranked)) {
      constexpr int limit = 2048;
      const int bonus = std::min(node.depth * 4, limit / 4);
      for (int tried = 0; tried <= index; ++tried) {
        int& score = history(moves[tried].cell);
        score += (tried == index ? bonus : -bonus) - score * bonus / limit;
      }
      break;
    }
  }
  return node.best;
}

// Searches one move, and says whether it causes a cutoff.
bool AlphaBeta::consider(Node& node, RankedMove ranked) {
  const int value = try_move(ranked, node.depth, node.height, node.alpha, node.beta);
  node.best = std::max(node.best, value);
  if (value > node.alpha) {
    if (node.beta - node.alpha > 1) extend_line(node.height, ranked.cell);
    node.alpha = value;
    node.best_cell = ranked.cell;
  }
  return node.alpha >= node.beta || meter_.is_stopped();
}

void AlphaBeta::extend_line(int height, int cell) {
  lines_[height] = lines_[height + 1];
  lines_[height].insert(lines_[height].begin(), cell);
}

}  // namespace oxo::heuristic
