#include "coach/timeline.hpp"

#include <algorithm>

namespace oxo::coach {
namespace {

using Wishes = std::span<const std::optional<Move>>;

Move next_move(Solver& solver, const Position& position, Wishes wishes) {
  const std::optional<Move> wish = wishes.empty() ? std::nullopt : wishes.front();
  if (wish && position.is_legal(*wish)) return *wish;

  const auto is_wished = [&](Move move) { return std::ranges::count(wishes, move) > 0; };
  const Move favourite = solver.choose(position)->move;
  if (!is_wished(favourite)) return favourite;
  const Analysis analysis = solver.analyze(position);
  for (const MoveEvaluation& other : analysis.moves) {
    if (other.evaluation == analysis.moves[0].evaluation && !is_wished(other.move)) {
      return other.move;
    }
  }
  return favourite;
}

}  // namespace

std::vector<Moment> timeline(Solver& solver, Match match, Wishes wishes) {
  while (!match.position().is_over()) {
    match.play(next_move(solver, match.position(), wishes));
    if (!wishes.empty()) wishes = wishes.subspan(1);
  }

  std::vector<Moment> moments;
  for (int ply = 0; ply < match.plies(); ++ply) {
    const Position& before = match.position_at(ply);
    const auto choices = solver.analyze(before).moves;
    const auto played = std::ranges::find(choices, match.moves()[ply], &MoveEvaluation::move);
    moments.push_back({before, *played, choices});
  }
  return moments;
}

}  // namespace oxo::coach
