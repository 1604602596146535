// A citation counts steps backwards, so a part is valid wherever it stands. The parts come first,
// and then the steps of the tree above them.

#include "jobs/joiner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/proof_format.hpp>

#include "jobs/proof_lines.hpp"
#include "jobs/top.hpp"

namespace oxo::jobs {
namespace {

namespace format = proof_format;

/// The step at `index` among the parts or else in the tree, seen through a symmetry.
struct Ground {
  bool is_part;
  std::uint64_t index;
  int symmetry;
};

struct TreeStep {
  format::Claim claim;
  Position position;
  Side mover;
  std::vector<Ground> premises;
};

class Joiner {
 public:
  Joiner(const Results& results, const Round& round, const Position& root)
      : results_(results), round_(round), symmetries_(symmetries_of(root.game())) {
    for (const TopClaim& claim : top_of(root, results, round)) {
      grounds_[claim.score].emplace(claim.position, derive(claim));
    }
  }

  /// What shows whether the mover reaches the score: a step about the mover if it does not, and
  /// else one about the opponent after a move.
  Ground ground_for(const TopClaim& claim) const {
    const Position standard = canonical(claim.position);
    Ground ground = grounds_[claim.score].at(standard);
    ground.symmetry = followed_by(ground.symmetry, symmetry_between(standard, claim.position));
    return ground;
  }

  const std::vector<const Results::Proved*>& parts() const { return parts_; }
  const std::vector<Position>& positions_of_parts() const { return positions_; }
  std::uint64_t steps() const { return part_steps_ + tree_.size(); }

  format::Bytes ending(const std::vector<Ground>& conclusion) const {
    format::Bytes bytes;
    std::uint64_t here = part_steps_;
    const auto cite = [&](const Ground& ground) {
      const std::uint64_t index = ground.is_part ? ground.index : part_steps_ + ground.index;
      format::put_citation(bytes, here - index, ground.symmetry);
    };
    for (const TreeStep& step : tree_) {
      format::put(bytes, static_cast<int>(step.claim));
      format::put_stones(bytes, step.position, step.mover);
      format::put_stones(bytes, step.position, opponent(step.mover));
      for (const Ground& premise : step.premises) {
        format::put(bytes, format::premise_tag);
        cite(premise);
      }
      format::put(bytes, format::end_tag);
      ++here;
    }
    std::ranges::for_each(conclusion, cite);
    return bytes;
  }

 private:
  Ground derive(const TopClaim& claim) {
    const auto& [position, score, is_reached] = claim;
    if (const Results::Proved* proved = results_.proof_of(position, score)) {
      parts_.push_back(proved);
      positions_.push_back(position);
      part_steps_ += proved->part.steps;
      return {true, part_steps_ - 1, proved->part.symmetry};
    }
    const std::vector<TopClaim> premises = premises_of(claim, round_);
    if (is_reached && !position.is_over()) return ground_for(premises[0]);
    // In a finished game a score is reached only by a draw, where the opponent cannot win.
    TreeStep step{score == 0 && !is_reached ? format::Claim::loses : format::Claim::cannot_win,
                  position, is_reached ? opponent(position.turn()) : position.turn()};
    for (const TopClaim& premise : premises) step.premises.push_back(ground_for(premise));
    tree_.push_back(std::move(step));
    return {false, tree_.size() - 1, 0};
  }

  /// The one that turns `standard` into `position`.
  const Symmetry& symmetry_between(const Position& standard, const Position& position) const {
    const Game& game = position.game();
    const auto owner = [&](const Position& board, int cell) {
      const std::optional<Side> stone = board.at(game.cell(cell));
      return stone ? 1 + int{stone == board.turn()} : 0;
    };
    return *std::ranges::find_if(symmetries_, [&](const Symmetry& symmetry) {
      for (int cell = 0; cell < game.cells(); ++cell) {
        if (owner(standard, cell) != owner(position, symmetry[cell])) return false;
      }
      return true;
    });
  }

  int followed_by(int first, const Symmetry& then) const {
    // The checker will refuse a part that names a symmetry which the board lacks.
    Symmetry both = symmetries_[first % symmetries_.size()];
    for (int& cell : both) cell = then[cell];
    return static_cast<int>(std::ranges::find(symmetries_, both) - symmetries_.begin());
  }

  const Results& results_;
  const Round& round_;
  std::vector<Symmetry> symmetries_;
  std::array<std::unordered_map<Position, Ground, PositionHash>, 2> grounds_;  ///< By score.
  std::vector<const Results::Proved*> parts_;
  std::vector<Position> positions_;
  std::uint64_t part_steps_ = 0;
  std::vector<TreeStep> tree_;
};

/// The bytes of a part, each of which goes to `sink` too.
ByteSource copying_source(const Results::Proved& proved, const LinesFrom& lines_from,
                          const ByteSink& sink) {
  return [&sink, next_line = lines_from(proved.start), left = proved.pieces,
          bytes = format::Bytes()]() mutable -> std::span<const std::byte> {
    const std::string line = left-- > 0 ? next_line() : "";
    const auto piece = Piece::parse(line);
    bytes = piece ? piece->bytes() : format::Bytes();
    sink(bytes);
    return bytes;
  };
}

}  // namespace

Result<void> join_proofs(const Plan& plan, const Results& results, const Round& round,
                         const LinesFrom& lines_from, Scratch& scratch, const ByteSink& sink,
                         const std::atomic<bool>* cancel) {
  const Value value = round.evaluation.value;
  const Joiner joiner(results, round, plan.root);
  const std::vector<TopClaim> claims = conclusions_of(plan.root, round);
  std::vector<Ground> conclusion{joiner.ground_for(claims.front())};
  if (value == Value::draw) conclusion.push_back(joiner.ground_for(claims.back()));

  sink(format::header(plan.root, {value, value}, joiner.steps()));
  for (std::size_t index = 0; index < joiner.parts().size(); ++index) {
    const Results::Proved& proved = *joiner.parts()[index];
    const auto checked =
        verify_part(copying_source(proved, lines_from, sink), joiner.positions_of_parts()[index],
                    proved.part, scratch, cancel);
    if (checked) continue;
    return fail(checked.error().code,
                fmt::format("the proof of the result at {} fails in {}; delete that line, and its "
                            "job is run again",
                            proved.place, checked.error().message));
  }
  sink(joiner.ending(conclusion));
  return {};
}

}  // namespace oxo::jobs
