#include "jobs/top.hpp"

#include <unordered_set>

namespace oxo::jobs {
namespace {

struct TopWalk {
  const Results& results;
  const Round& round;
  std::array<std::unordered_set<Position, PositionHash>, 2> seen;  ///< By score.
  std::vector<TopClaim> claims;

  void add(TopClaim claim) {
    claim.position = canonical(claim.position);
    if (!seen[claim.score].insert(claim.position).second) return;
    if (results.proof_of(claim.position, claim.score) == nullptr) {
      for (const TopClaim& premise : premises_of(claim, round)) add(premise);
    }
    claims.push_back(claim);
  }
};

}  // namespace

std::vector<TopClaim> conclusions_of(const Position& root, const Round& round) {
  const Value value = round.evaluation.value;
  std::vector<TopClaim> claims{{root, value == Value::loss ? 0 : 1, value == Value::win}};
  if (value == Value::draw && root.stones() > 0) claims.push_back({root, 0, true});
  return claims;
}

std::vector<TopClaim> premises_of(const TopClaim& claim, const Round& round) {
  const auto& [position, score, is_reached] = claim;
  if (is_reached && !position.is_over()) {
    return {{position.play(round.good_moves[score].at(position)), 1 - score, false}};
  }
  std::vector<TopClaim> premises;
  for (const Move move : position.moves()) {
    premises.push_back({position.play(move), 1 - score, true});
  }
  return premises;
}

std::vector<TopClaim> top_of(const Position& root, const Results& results, const Round& round) {
  TopWalk walk{results, round};
  for (const TopClaim& claim : conclusions_of(root, round)) walk.add(claim);
  return std::move(walk.claims);
}

}  // namespace oxo::jobs
