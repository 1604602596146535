#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <oxo/estimate.hpp>
#include <oxo/evaluation.hpp>
#include <oxo/level.hpp>
#include <oxo/limits.hpp>
#include <oxo/position.hpp>
#include <oxo/proof.hpp>
#include <oxo/result.hpp>
#include <vector>

namespace oxo {

namespace search {
class Searcher;
}

struct SolverOptions {
  static constexpr int max_threads = 256;

  /// The most that the tables may take. A small size costs time, never correctness. The
  /// heuristic search takes a sixteenth as much again, when it is needed.
  std::size_t memory_bytes = std::size_t{256} << 20;
  int threads = 1;       ///< No more are started than there are cores. 0 means every core.
  bool use_book = true;  ///< The built-in Connect Four book.
};

/// How much to find out: who wins, or also how soon.
enum class Precision : std::uint8_t { value, distance };

struct Analysis {
  Evaluation evaluation;
  std::vector<MoveEvaluation> moves;  ///< Every legal move, best first.
  std::vector<Move> line;             ///< A best line, as far as the limits allowed.

  /// Where the best move is not proved, a heuristic search's opinion of the best unproved moves,
  /// best first. Mirror images count once.
  std::vector<Estimate> estimates;
};

struct Choice {
  Move move;
  bool proved = false;  ///< The move is known to keep the position's value.
};

/// Answers questions about positions of any game, and remembers its work from call to call.
/// One thread at a time may use it. On one thread, and short of a time limit, the same calls
/// give the same answers and node counts.
class Solver {
 public:
  static constexpr int max_estimates = 5;

  static Result<Solver> create(const SolverOptions& options = {});

  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  Evaluation solve(const Position& position, const Limits& limits = {},
                   Precision precision = Precision::distance);

  /// With Precision::value there are no distances, and the line is one move.
  Analysis analyze(const Position& position, const Limits& limits = {},
                   Precision precision = Precision::distance);

  /// The fastest win or the slowest loss. Among those, and among draws, the hardest to answer.
  /// `seed` breaks ties, and opens tic-tac-toe on any cell. Where the limits leave that
  /// open, a heuristic search chooses. Refuses a finished game.
  Result<Choice> choose(const Position& position, const Limits& limits = {},
                        std::uint64_t seed = 0);

  /// The move of a player at `level`. At the perfect level this is `choose`.
  Result<Choice> move(const Position& position, Level level, const Limits& limits = {},
                      std::uint64_t seed = 0);

  /// The value with its proof, for games that are neither exact nor under gravity. The proof is
  /// held beside the tables, and is refused if it outgrows their size, or 64 MiB if that is more.
  /// It forgets all earlier work.
  Result<Proof> prove(const Position& position, const Limits& limits = {});

  /// Uses this opening book in place of any other. Refuses a damaged one.
  Result<void> load_book(std::vector<std::byte> bytes);

  /// The positions that the latest call visited.
  std::uint64_t nodes() const { return nodes_; }

  /// Forgets all earlier work.
  void clear();

 private:
  explicit Solver(std::unique_ptr<search::Searcher> searcher);

  std::unique_ptr<search::Searcher> searcher_;
  std::uint64_t nodes_ = 0;
};

}  // namespace oxo
