#pragma once

// Exact solving of games without gravity.

#include <cstddef>
#include <memory>
#include <oxo/evaluation.hpp>
#include <oxo/position.hpp>
#include <oxo/result.hpp>
#include <vector>

#include "engine/search/method.hpp"
#include "engine/search/placement/prover/techniques.hpp"

namespace oxo::placement {

/// Values come from the prover and distances from the distance search, on one thread.
std::unique_ptr<search::Method> make_method(Game game, search::Resources resources,
                                            const Techniques& techniques = {});

/// Every legal move, the most promising first for a side that must not lose.
std::vector<Move> ranked_moves(const Position& position);

struct Proof {
  Value value = Value::unknown;
  std::vector<std::byte> bytes;  ///< The file that `oxo verify` reads.
};

/// Refuses a gravity game, as `prove` does.
Result<void> check_provable(Game game);

/// The value of `position` with its proof; `unknown` and no bytes if the budget ends first. Gives
/// up on a proof that outgrows the size of the memory, or 64 MiB if that is more. The proof is held
/// beside that memory.
Result<Proof> prove(const Position& position, search::Resources resources, search::Budget& budget,
                    const Techniques& techniques = {});

}  // namespace oxo::placement
