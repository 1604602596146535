#pragma once

// What a proof says to play. docs/proofs.md has the rules behind each answer.

#include <array>
#include <atomic>
#include <optional>
#include <oxo/internal/streams.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <vector>

namespace oxo {

struct ProofAnswer {
  /// The move to answer. There is none if the side to move is the one that the proof plays for.
  std::optional<Move> move;

  std::optional<Move> reply;  ///< There is none if any move will do.

  /// Set where the proof ends: after the reply, these pairs and rings stop every line.
  std::optional<std::vector<std::array<Cell, 2>>> pairs;
  std::vector<std::vector<Cell>> rings;
};

struct ProofWalk {
  Side owner;  ///< The side that the answers are for.
  bool wins;   ///< Otherwise they show that it does not lose.
  std::vector<ProofAnswer> answers;
};

/// The position that a proof claims to be about. It reads only the header.
Result<Position> subject_of_proof(const ByteSource& proof);

/// Checks all of `proof`, and gives its answers in `position`. It refuses a position that no step
/// is about.
Result<ProofWalk> walk_proof(const ByteSource& proof, const Position& position, Scratch& scratch,
                             const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo
