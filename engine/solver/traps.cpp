// Expectimax against a model of a person, who tries the natural moves first and overlooks a win or
// a loss more often the further away it is. It only chooses among moves of one proved value.

#include "engine/solver/traps.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "engine/solver/root_moves.hpp"

namespace oxo::search {
namespace {

constexpr int replies_considered = 7;
constexpr int moves_deepened = 3;
constexpr double discount = 0.5;  // For a later trap, which rests on more guesses.

struct Candidate {
  Move move;
  int score;        // For the side that plays it.
  double gain = 0;  // The chance that the opponent gives up the value. A draw counts a little less.
};

int sign_of(int score) { return std::clamp(score, -1, 1); }

// The chance of overlooking the end of a game that has this `score`.
double chance_unseen(const Position& position, int score) {
  if (score == 0) return 1;
  const int plies = position.empty_cells() + 1 - std::abs(score);
  const double distance = std::min(plies / 42.0, 1.0);
  return 0.55 * distance * distance * distance;
}

class TrapSearch {
 public:
  TrapSearch(ExactSearch& exact, Budget& budget) : exact_(exact), budget_(budget) {}

  // An unproved distance counts as the longest. Without gravity a distance may cost far more than
  // its value.
  int score_of(const Position& position, Move move) {
    const Position next = position.play(move);
    const Bounds value = exact_.probe(next, value_window, budget_);
    Budget for_distance(budget_, 1, position.game().gravity() ? UINT64_MAX : 10'000);
    const Bounds bounds = exact_.probe(next, full_window, for_distance, value);
    return -std::clamp(0, bounds.lower, bounds.upper);
  }

  // Looks at the opponent's next `depth` replies.
  double gain_of(const Position& before, const Candidate& played, int depth) {
    const Position position = before.play(played.move);
    const int value = -sign_of(played.score);
    const double unseen = chance_unseen(position, played.score);
    Mean by_habit;
    Mean if_seen;
    double naturalness = 1;
    for (int rank = 0; const Move reply : natural_order(position)) {
      if (budget_.is_spent() || (++rank > replies_considered && if_seen.weight > 0)) break;
      const Position next = position.play(reply);
      if (!reaches(next, 1 - value)) {
        const double later = depth > 1 ? discount * best_gain(next, -value, depth - 1) : 0;
        by_habit.add(later, naturalness);
        if_seen.add(later, naturalness);
      } else {
        const int score = reaches(next, 1) ? rough_loss(position, next) : 0;
        const double as_unseen = std::min(chance_unseen(position, score) / unseen, 1.0);
        by_habit.add(score < 0 ? 1 : 0.8, naturalness * as_unseen);
      }
      naturalness = 0.4 * naturalness + 0.08;
    }
    return unseen * by_habit.value() + (1 - unseen) * if_seen.value();
  }

 private:
  struct Mean {
    double sum = 0;
    double weight = 0;

    void add(double number, double its_weight) {
      sum += number * its_weight;
      weight += its_weight;
    }
    double value() const { return weight > 0 ? sum / weight : 0; }
  };

  bool reaches(const Position& position, int score) {
    return exact_.probe(position, at_least(score), budget_).lower >= score;
  }

  // The score of a losing move to `next`. An exact distance would cost most of the search.
  int rough_loss(const Position& position, const Position& next) {
    const int most_plies = position.game().gravity() ? 15 : 5;
    for (int plies = 1; plies <= std::min(most_plies, next.empty_cells()); plies = 2 * plies + 1) {
      if (reaches(next, win_score(next.empty_cells(), plies)))
        return -win_score(next.empty_cells(), plies);
    }
    return -(1 + next.empty_cells() / 6);
  }

  // Among the longest of the natural moves that keep `value`.
  double best_gain(const Position& position, int value, int depth) {
    constexpr std::size_t moves_considered = 7;
    std::vector<Candidate> keeping;
    std::vector<Move> moves = natural_order(position);
    moves.resize(std::min(moves.size(), moves_considered));
    for (const Move move : moves) {
      const int score = score_of(position, move);
      if (sign_of(score) >= value) keeping.push_back({move, score});
    }
    sort_by(keeping, [](const Candidate& candidate) { return -candidate.score; });
    double best = 0;
    for (int rank = 0; rank < std::min<int>(moves_deepened, std::ssize(keeping)); ++rank) {
      best = std::max(best, gain_of(position, keeping[rank], depth));
    }
    return best;
  }

  ExactSearch& exact_;
  Budget& budget_;
};

}  // namespace

Move hardest_to_answer(ExactSearch& exact, const Position& position, std::span<const Move> moves,
                       Budget& budget, Random* noise) {
  TrapSearch search(exact, budget);
  std::vector<Candidate> candidates;
  for (const Move move : moves) candidates.push_back({move});
  Move best = moves[0];
  // Further only as far as a book answers.
  const bool has_book = noise != nullptr && exact.book() && exact.book()->find(position);
  const int most_depth = has_book ? std::clamp((10 - position.stones()) / 2, 2, 4) : 2;
  for (int depth = 1; depth <= most_depth && candidates.size() > 1; ++depth) {
    for (Candidate& candidate : candidates) {
      if (depth == 1) candidate.score = search.score_of(position, candidate.move);
      candidate.gain = search.gain_of(position, candidate, depth);
      if (noise != nullptr) candidate.gain *= 1 + noise->below(30) / 1000.0;
      if (!budget.is_spent()) continue;
      // The moves of an unfinished round cannot be compared with those of the round before.
      if (depth > 1) return best;
      candidate.gain = -1;
    }
    sort_by(candidates, [](const Candidate& candidate) {
      return std::pair(-candidate.gain, -candidate.score);
    });
    best = candidates[0].move;
    candidates.resize(std::min<std::size_t>(candidates.size(), moves_deepened + 1));
  }
  return best;
}

}  // namespace oxo::search
