#pragma once

// Proofs of any size, whole or in parts, written and checked in bounded memory.

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <oxo/internal/budget.hpp>
#include <oxo/internal/streams.hpp>
#include <oxo/proof.hpp>

namespace oxo {

/// Describes a run of steps that cite nothing outside it, and that show whether a position's mover
/// reaches a `score`: 1 for a win, 0 for at least a draw. Such runs can be put end to end.
struct ProofPart {
  int score = 0;
  bool is_reached = false;
  std::uint64_t steps = 0;
  int symmetry = 0;  ///< With which to cite the last step.

  ValueRange range() const {
    if (is_reached) return {score > 0 ? Value::win : Value::draw, Value::win};
    return {Value::loss, score > 0 ? Value::draw : Value::loss};
  }
};

/// Whether a part is written as its steps alone, or as a proof with a header and a conclusion.
enum class PartForm : std::uint8_t { steps, proof };

/// Proves positions of one game. Later proofs use the work of earlier ones, but each stands alone.
/// Where the budget ends first the sink gets nothing. If the scratch fails, that is a memory_limit.
class ProofSearch {
 public:
  ProofSearch() = default;
  ProofSearch(const ProofSearch&) = delete;
  ProofSearch& operator=(const ProofSearch&) = delete;
  virtual ~ProofSearch() = default;

  /// `memory` is all zero. It and `scratch` must outlive the search.
  static Result<std::unique_ptr<ProofSearch>> create(Game game, std::span<std::byte> memory,
                                                     int threads, Scratch& scratch);

  virtual Result<Value> prove(const Position& position, search::Budget& budget,
                              const ByteSink& sink) = 0;

  /// Requires an unfinished game.
  virtual Result<std::optional<ProofPart>> prove_part(const Position& position, int score,
                                                      PartForm form, search::Budget& budget,
                                                      const ByteSink& sink) = 0;
};

/// Reads `proof` once, and keeps each step's claim in `scratch`.
Result<Theorem> verify_proof(const ByteSource& proof, Scratch& scratch,
                             const std::atomic<bool>* cancel = nullptr);

/// Checks that `steps` are what `part` says, about `position`.
Result<void> verify_part(const ByteSource& steps, const Position& position, const ProofPart& part,
                         Scratch& scratch, const std::atomic<bool>* cancel = nullptr);

}  // namespace oxo
