// To show that a side falls short of a score, all its moves must be refuted, but each needs only
// one reply. So the tree takes every move of that side and, for the other, only the most promising
// reply, turning to further ones when results show that it fails. If all first replies hold, no
// job is wasted: this is the minimal tree of alpha-beta.

#include <algorithm>
#include <numeric>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/searcher.hpp>
#include <set>
#include <unordered_set>

#include "jobs/trees.hpp"

namespace oxo::jobs {
namespace {

using search::Bounds;

class ProofTree {
 public:
  ProofTree(const Plan& plan, const Results& results, search::Budget& budget)
      : plan_(plan), results_(results), budget_(budget) {}

  Result<Round> round() {
    const Position root = canonical(plan_.root);
    Bounds bounds = results_.about(root).bounds;
    // Strategy stealing: on an empty board an extra stone never hurts, so the starter cannot lose.
    if (root.stones() == 0 && !root.game().gravity()) bounds.lower = std::max(bounds.lower, 0);

    const auto goal = plan_.goal == Goal::distance ? search::full_window : search::value_window;
    while (!goal.is_answered_by(bounds)) {
      const int score = next_question(bounds);
      const std::optional<bool> reached = reaches(root, score, plan_.plies, score <= 0);
      if (const auto grown = check_growth(jobs_.size(), budget_); !grown) {
        return tl::unexpected(grown.error());
      }
      if (!reached) break;
      bounds = search::tightened(bounds.given(score, *reached), root);
    }

    std::set<std::string> seen;
    std::erase_if(jobs_, [&](const Job& job) { return !seen.insert(job.id).second; });
    bounds = bounds & search::bounds_by_rules(root);
    return Round{std::move(jobs_), search::evaluation_of(bounds, root), {}, std::move(good_moves_)};
  }

 private:
  // Is it a win? Is it a draw? Then the distance, by halving.
  static int next_question(Bounds bounds) {
    if (bounds.lower < 1 && bounds.upper >= 1) return 1;
    if (bounds.upper == 0) return 0;
    return std::midpoint(bounds.upper, bounds.lower + 1);
  }

  // Whether the mover gets at least `score`. Where that is still open, adds the jobs to find out.
  std::optional<bool> reaches(const Position& position, int score, int depth, bool expected) {
    const Results::Entry known = results_.about(position);
    if (search::at_least(score).is_answered_by(known.bounds)) return known.bounds.lower >= score;
    if (!check_growth(jobs_.size(), budget_)) return std::nullopt;
    if (depth > 0 || known.gave_up) return some_move_reaches(position, score, depth, expected);

    // An exact score also answers the later questions about the distance.
    const bool exact = plan_.goal == Goal::distance;
    jobs_.push_back(plan_.job(position, exact ? search::full_window : search::at_least(score)));
    return std::nullopt;
  }

  std::optional<bool> some_move_reaches(const Position& position, int score, int depth,
                                        bool expected) {
    const std::vector<Move> moves = search::ranked_moves(position);
    const auto is_good = [&](Move move) {
      return -results_.about(canonical(position.play(move))).bounds.upper >= score;
    };
    const auto succeed = [&](Move move) {
      if (plan_.needs_proofs()) good_moves_[score].emplace(position, move);
      return true;
    };
    if (const auto good = std::ranges::find_if(moves, is_good); good != moves.end()) {
      return succeed(*good);
    }

    const std::size_t jobs_before = jobs_.size();
    int failed = 0;
    int open = 0;
    std::unordered_set<Position, PositionHash> seen;
    for (const Move move : moves) {
      const Position next = canonical(position.play(move));
      if (!seen.insert(next).second) continue;
      const std::optional<bool> refuted = reaches(next, 1 - score, depth - 1, !expected);
      if (refuted == false) {
        jobs_.resize(jobs_before);
        return succeed(move);
      }
      ++(refuted ? failed : open);
      // Each failure makes it likelier that all moves fail, so more are tried at once.
      if (expected && open > 0 && open >= failed) break;
    }
    return open > 0 ? std::nullopt : std::optional(false);
  }

  const Plan& plan_;
  const Results& results_;
  search::Budget& budget_;
  std::vector<Job> jobs_;
  decltype(Round::good_moves) good_moves_;
};

}  // namespace

Result<Round> proof_round(const Plan& plan, const Results& results, search::Budget& budget) {
  return ProofTree(plan, results, budget).round();
}

}  // namespace oxo::jobs
