// The reasons given for the mistakes in games between levels 2 and 4, and the time for a puzzle.
// Usage: engine_coach GAME GAMES [LONGEST_PUZZLE]

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <map>
#include <string>

#include "service/move.hpp"
#include "service/puzzle.hpp"
#include "service/review.hpp"
#include "testkit/reference/reference.hpp"

namespace oxo::coach {
namespace {

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

void count_reasons(const Position& start, int games) {
  Searcher searcher = Searcher::create().value();
  std::map<std::string, int> kinds;
  int mistakes = 0;
  int decisive = 0;
  int taught = 0;
  double slowest = 0;
  for (int game = 0; game < games; ++game) {
    Random random(game);
    Match match({start});
    while (!match.position().is_over()) {
      const Level level = (match.plies() + game) % 2 == 0 ? Level::two : Level::four;
      match.play(run(service::ChooseMove{level, random.next()}, searcher, match, {})->move);
    }
    const double began = cpu_seconds();
    const Review found = *run(service::Review{}, searcher, match, {});
    slowest = std::max(slowest, cpu_seconds() - began);
    for (const Mistake& mistake : found.mistakes)
      ++kinds[service::reason_json(mistake.reason)["kind"]];
    mistakes += static_cast<int>(found.mistakes.size());
    const auto winner = match.position().winner();
    const std::vector<Mistake> all = all_mistakes(found);
    const auto losers = std::ranges::find_if(
        found.lessons, [&](int ply) { return match.position_at(ply).turn() != winner; });
    decisive += int{winner.has_value()};
    taught += int{winner && losers != found.lessons.end() &&
                  std::ranges::find(all, *losers, &Mistake::ply)->reason.is_short()};
  }
  fmt::print("{} mistakes; the slowest review took {:.2f} CPU s\n", mistakes, slowest);
  fmt::print("The loser's first lesson has a reason in {} of {} decisive games\n", taught,
             decisive);
  for (const auto& [kind, count] : kinds) {
    fmt::print("  {:<15}{:5.1f}%\n", kind, 100.0 * count / mistakes);
  }
}

void time_puzzles(Game game, int moves, int seeds) {
  Searcher searcher = Searcher::create().value();
  const Match start({Position(game)});
  std::vector<double> times;
  int found = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    const double began = cpu_seconds();
    found += run(service::FindPuzzle{moves, seed}, searcher, start, {}) ? 1 : 0;
    times.push_back(cpu_seconds() - began);
  }
  std::ranges::sort(times);
  fmt::print("Win in {}: {} of {} found, median {:.3f} CPU s, slowest {:.3f}\n", moves, found,
             seeds, times[times.size() / 2], times.back());
}

}  // namespace
}  // namespace oxo::coach

int main(int argc, char** argv) {
  const oxo::Position start = oxo::testing::position_of(argc > 1 ? argv[1] : "connect4");
  const int games = argc > 2 ? std::stoi(argv[2]) : 100;
  const int longest = argc > 3 ? std::stoi(argv[3]) : 5;
  for (int moves = 1; moves <= longest; ++moves)
    oxo::coach::time_puzzles(start.game(), moves, games);
  oxo::coach::count_reasons(start, games);
}
