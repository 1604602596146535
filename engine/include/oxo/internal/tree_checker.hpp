#pragma once

#include <memory>
#include <oxo/proof.hpp>
#include <string>
#include <unordered_map>

namespace oxo {

namespace verify {
struct Board;
struct Stones;
}  // namespace verify

/// Checks the top of a proof's tree against claims that were proved elsewhere, by one ply of
/// minimax at a time. Like the proof checker, it shares nothing with the solver.
class TreeChecker {
 public:
  /// For a game that has proofs.
  explicit TreeChecker(Game game);

  /// Takes a claim on trust. It is an error if it contradicts what is known.
  Result<void> assume(const Position& position, ValueRange claim);

  /// Adds a claim if it follows from what is known after each move, and is an error otherwise.
  Result<void> derive(const Position& position, ValueRange claim);

  ValueRange known(const Position& position) const;

 private:
  std::string key_of(const verify::Stones& stones) const;
  ValueRange known(const verify::Stones& stones) const;

  std::shared_ptr<const verify::Board> board_;
  std::unordered_map<std::string, ValueRange> claims_;
};

}  // namespace oxo
