#include "coach/timeline.hpp"

#include <algorithm>

namespace oxo::coach {

std::vector<Moment> timeline(search::Searcher& searcher, Match match, search::Budget& budget,
                             std::span<const std::optional<Move>> wanted) {
  const auto choices_in = [&](const Position& position) {
    return searcher.analyze(position, budget, Precision::distance).moves;
  };
  const auto next_move = [&](const Position& position) {
    if (!wanted.empty() && wanted[0] && position.is_legal(*wanted[0])) return *wanted[0];
    const auto is_wanted = [&](Move move) { return std::ranges::count(wanted, move) > 0; };
    const Move best = searcher.move(position, Level::perfect, budget, 0)->move;
    if (!is_wanted(best)) return best;
    const std::vector<MoveEvaluation> choices = choices_in(position);
    for (const MoveEvaluation& other : choices) {
      if (other.evaluation == choices[0].evaluation && !is_wanted(other.move)) return other.move;
    }
    return best;
  };
  while (!match.position().is_over()) {
    match.play(next_move(match.position()));
    if (!wanted.empty()) wanted = wanted.subspan(1);
  }

  std::vector<Moment> moments;
  for (int ply = 0; ply < match.plies(); ++ply) {
    const Position& before = match.position_at(ply);
    const auto choices = choices_in(before);
    const auto played = std::ranges::find(choices, match.moves()[ply], &MoveEvaluation::move);
    moments.push_back({before, *played, choices});
  }
  return moments;
}

}  // namespace oxo::coach
