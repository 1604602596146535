#include "engine/heuristic/deepening.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "base/platform.hpp"
#include "base/random.hpp"
#include "engine/heuristic/calibration.hpp"

namespace oxo::heuristic {
namespace {

struct RootMove {
  int cell;
  int shortfall;
  int value = -won;
  std::vector<int> line;
  std::optional<int> earlier_value;  ///< From the round before, if it was wanted then.
};

// Never 0 or 1, which would pass for a proof.
double expected_score(int value) {
  const double score = 1 / (1 + std::exp(-static_cast<double>(value) / logit));
  return std::clamp(std::round(score * 1000), 1.0, 999.0) / 1000;
}

// One thread's iterative deepening. The first `count_` moves have values, and the others are only
// known to be no better.
class Deepening {
 public:
  Deepening(AlphaBeta& search, search::Meter& meter, const Request& request)
      : search_(search),
        meter_(meter),
        is_calibrated_(search.board().game().gravity() && !request.is_raw) {
    const Board& board = search.board();
    Cells cells;
    for (const Move move : request.moves) cells.push_back(board.game().index(move));
    const Cells sensible = sensible_moves(board, search.evaluator());
    if (cells.empty()) cells = sensible;
    const bool is_blank = board.stones(Side::x) == board.stones(Side::o);
    RatedCells rated = is_blank ? central(board, cells) : search.evaluator().rate(cells);
    // Priors are learned only among the sensible moves, and say nothing of the others.
    for (RatedCell& move : rated) {
      if (std::ranges::count(sensible, move.cell) == 0) move.prior -= 2 * max_evaluation;
    }
    Random(request.seed).shuffle(rated);
    rated = best_first(rated);
    for (const RatedCell move : rated) moves_.push_back({move.cell, rated[0].prior - move.prior});
    reported_ = std::min(request.count, rated.size());
    // Calibration can reorder first moves, so then it needs all their values.
    count_ = is_blank && is_calibrated_ ? rated.size() : reported_;
  }

  /// Searches every move to `depth`. After an unfinished round the first move is still the best
  /// known, but the others' values are from two depths and cannot be compared.
  void search_round(int depth) {
    for (int index = 0; depth > one_ply && index < std::ssize(moves_); ++index) {
      moves_[index].earlier_value =
          index < count_ ? std::optional(moves_[index].value) : std::nullopt;
    }
    for (int index = 0; index < std::ssize(moves_); ++index) {
      const bool is_wanted = index < count_;
      if (meter_.is_stopped() && (!is_wanted || depth != one_ply)) return;
      RootMove& move = moves_[index];
      const RankedMove ranked{move.cell, is_wanted ? 0 : index - count_ + 1, move.shortfall};
      const int least = is_wanted ? -won : moves_[count_ - 1].value;
      if (least > -surely_won && search_.is_unlikely(ranked, 2 * depth)) continue;
      const int value = value_of(move, ranked, depth, least);
      if (meter_.is_stopped() && depth > one_ply) return;
      if (value <= least) continue;
      move.value = value;
      move.line = is_win(move.cell) ? std::vector<int>{} : search_.line();
      for (int at = index; at > 0 && (at >= count_ || value > moves_[at - 1].value); --at) {
        std::swap(moves_[at], moves_[at - 1]);
      }
    }
  }

  /// Whether every wanted move has had a won or lost value for several rounds.
  bool is_settled(int depth) const {
    return std::all_of(moves_.begin(), moves_.begin() + count_, [&](const RootMove& move) {
      return won - std::abs(move.value) < depth / one_ply;
    });
  }

  bool has_choice() const { return moves_.size() > 1; }

  std::vector<Estimate> estimates(bool is_averaged) const {
    std::vector<RootMove> best(moves_.begin(), moves_.begin() + count_);
    if (is_averaged) average_two_rounds(best);
    for (RootMove& move : best) {
      if (is_calibrated_ && std::abs(move.value) < surely_won)
        move.value = calibrated(search_.board(), move.cell, move.value);
    }
    for (auto move = best.begin(); move != best.end(); ++move) {
      std::iter_swap(move, std::ranges::max_element(move, best.end(), {}, &RootMove::value));
    }
    best.resize(reported_);
    const Game& game = search_.board().game();
    std::vector<Estimate> estimates;
    for (const RootMove& move : best) {
      std::vector<Move> line{game.cell(move.cell)};
      for (const int cell : move.line) line.push_back(game.cell(cell));
      estimates.push_back({line[0], expected_score(move.value), line});
    }
    return estimates;
  }

 private:
  // A value favours the side that made the last move before the horizon, so it swings from one
  // depth to the next. A move that has only the latest value is taken to swing as the others do.
  static void average_two_rounds(std::vector<RootMove>& moves) {
    const auto is_open = [](int value) { return std::abs(value) < surely_won; };
    const auto has_both = [&](const RootMove& move) {
      return is_open(move.value) && is_open(move.earlier_value.value_or(won));
    };
    int swings = 0;
    for (const RootMove& move : moves)
      swings += has_both(move) ? *move.earlier_value - move.value : 0;
    const int usual_swing = swings / std::max<int>(1, std::ranges::count_if(moves, has_both));
    for (RootMove& move : moves) {
      if (!is_open(move.value)) continue;
      move.value += (has_both(move) ? *move.earlier_value - move.value : usual_swing) / 2;
    }
  }

  // With no stone in sight, every cell looks alike.
  static RatedCells central(const Board& board, const Cells& cells) {
    const Game& game = board.game();
    RatedCells rated;
    for (const int cell : cells) {
      const auto [column, row] = game.cell(cell);
      const int away =
          std::abs(2 * column + 1 - game.columns()) + std::abs(2 * row + 1 - game.rows());
      rated.push_back({-away * (game.gravity() ? 1 : 10 * logit), cell});
    }
    return rated;
  }

  bool is_win(int cell) const {
    return (search_.board().threats_at(cell, search_.board().turn()) & threat::five) != 0;
  }

  // An aspiration window around the move's last value, widened as needed.
  int value_of(const RootMove& move, RankedMove ranked, int depth, int least) {
    if (is_win(move.cell)) return won - 1;
    if (ranked.rank > 0 || depth < 4 * one_ply || std::abs(move.value) >= surely_won) {
      return search_.try_move(ranked, depth, 0, least, won);
    }
    int value = move.value;
    for (int width = logit / 4;; width *= 3) {
      const int alpha = std::max(value - width, -won);
      const int beta = std::min(value + width, won);
      value = search_.try_move(ranked, depth, 0, alpha, beta);
      if ((value > alpha && value < beta) || meter_.is_stopped()) return value;
    }
  }

  AlphaBeta& search_;
  search::Meter& meter_;
  bool is_calibrated_;
  std::vector<RootMove> moves_;
  int count_;
  int reported_;
};

}  // namespace

std::vector<Estimate> deepen(const Board& board, const Network* network, Table table, int threads,
                             search::Budget& budget, const Request& request) {
  constexpr int meter_stride = 64;
  std::atomic<bool> is_done = false;
  const Limits until_done{.cancel = &is_done};
  std::vector<Estimate> estimates;
  run_on_threads(threads, [&](int thread) {
    search::Budget helping(until_done);
    search::Meter meter(thread == 0 ? budget : helping, thread, meter_stride);
    const auto search = std::make_unique<AlphaBeta>(board, network, table, meter);
    Deepening deepening(*search, meter, request);
    // Helper threads use slightly different depths, so that they do not repeat each other's work.
    const int deepest = std::clamp(request.depth, 1, max_depth / one_ply) * one_ply;
    for (int depth = one_ply + thread * 5 % one_ply; depth <= deepest; depth += one_ply) {
      deepening.search_round(depth);
      if (thread == 0 && (request.only_move || !meter.is_stopped() || estimates.empty())) {
        estimates = deepening.estimates(!request.only_move);
        if (request.on_round) request.on_round(estimates);
      }
      if (meter.is_stopped() || deepening.is_settled(depth)) break;
      if (request.only_move && !deepening.has_choice()) break;
    }
    if (thread == 0) is_done = true;
  });
  return estimates;
}

}  // namespace oxo::heuristic
