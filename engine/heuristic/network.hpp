#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <oxo/internal/heuristic.hpp>
#include <span>

#include "engine/tactics/evaluator.hpp"

namespace oxo::heuristic {

using namespace tactics;

enum class Vectors : std::uint8_t { portable, avx2, avx512 };

/// The widest that this processor has. All give the same results.
Vectors widest_vectors();

/// A learned evaluation.
class Network {
 public:
  Network() = default;
  Network(const Network&) = delete;
  Network& operator=(const Network&) = delete;
  virtual ~Network() = default;

  virtual NetworkKind kind() const = 0;

  /// The board's game must be of its kind. Both must outlive the evaluator.
  virtual std::unique_ptr<Evaluator> evaluator(const Board& board, Vectors vectors) const = 0;
};

/// Of any kind. Refuses a file that is damaged, or of a later version.
Result<std::unique_ptr<Network>> read_network(std::span<const std::byte> file);

/// Without a network it counts rows.
std::unique_ptr<Evaluator> make_evaluator(const Board& board, const Network* network,
                                          Vectors vectors = widest_vectors());

/// With the loaded weights, in a game that uses them.
std::unique_ptr<Evaluator> best_evaluator(const Board& board);

}  // namespace oxo::heuristic
