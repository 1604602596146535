#include "coach/sample.hpp"

#include "base/random.hpp"

namespace oxo::coach {

std::vector<Move> sample_game(search::Searcher& searcher, Position position, std::uint64_t seed,
                              search::Budget& budget) {
  Random random(seed);
  std::vector<Move> moves;
  while (!position.is_over() && !budget.is_spent()) {
    moves.push_back(random.chance(moves.size() < 6 ? 70 : 10)
                        ? random.pick(position.moves())
                        : searcher.move(position, Level::medium, budget, random.next())->move);
    position = position.play(moves.back());
  }
  return moves;
}

}  // namespace oxo::coach
