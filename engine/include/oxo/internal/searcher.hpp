#pragma once

#include <memory>
#include <oxo/internal/budget.hpp>
#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/solver.hpp>
#include <span>
#include <vector>

namespace oxo::search {

class ExactSearch;

/// The moves that are proved to reach a score, blocks first and then the most natural.
struct MovesReaching {
  std::vector<Move> moves;
  bool are_all = false;  ///< Every other move is proved not to.
};

/// The engine as oxo's own parts use it. Each question takes the caller's Budget, or a part of it,
/// and so keeps the caller's limits, cancelling and progress. Solver is its public face, and says
/// what the questions of the same names do.
class Searcher {
 public:
  static Result<Searcher> create(const SolverOptions& options = {});

  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(Searcher&& other) noexcept;
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher();

  Evaluation solve(const Position& position, Budget& budget, Precision precision);
  Analysis analyze(const Position& position, Budget& budget, Precision precision);
  Result<Choice> move(const Position& position, Level level, Budget& budget, std::uint64_t seed);
  Result<Proof> prove(const Position& position, Budget& budget);
  Result<void> load_book(std::vector<std::byte> bytes);
  void clear();

  /// Narrows what is `known` of a position's score until it answers `window`.
  Bounds probe(const Position& position, Window window, Budget& budget, Bounds known = any_score);

  /// The value, and the distance unless that is out of reach. It leaves some budget for a `line`.
  Bounds score(const Position& position, Budget& budget);

  /// Best play where `bounds` are exact, and otherwise a proved sequence of threats, if there is
  /// one.
  std::vector<Move> line(const Position& position, Bounds bounds, Budget& budget);

  /// For an unfinished position. It stops once it has found `enough`.
  MovesReaching moves_reaching(const Position& position, int score, Budget& budget,
                               int enough = Game::max_cells);

  /// Answers `window` for each position of a game, in `bounds`.
  void probe_game(std::span<const Position> positions, Window window, Budget& budget,
                  std::span<Bounds> bounds);

  /// The heuristic search's opinion, for an unfinished position.
  std::vector<Estimate> estimate(const Position& position, Budget& budget,
                                 const heuristic::Request& request);

 private:
  Searcher(std::unique_ptr<ExactSearch> exact, std::unique_ptr<heuristic::Engine> engine);

  std::unique_ptr<ExactSearch> exact_;
  std::unique_ptr<heuristic::Engine> engine_;
};

/// Every legal move, the most promising first for a side that must not lose. Stored jobs depend on
/// this order only for how many of them are needed.
std::vector<Move> ranked_moves(const Position& position);

/// Disjoint pairs of empty cells, with one on every line that the side to move could complete. It
/// is for an unfinished game without gravity, and may miss a pairing.
std::optional<std::vector<std::array<Cell, 2>>> find_pairing(const Position& position);

}  // namespace oxo::search
