#pragma once

#include <Oxo/connect4/MoveTable.h>

#include <cstddef>
#include <functional>
#include <vector>

#include "compiler/connect4/walk.hpp"

namespace oxo::compiler::connect4 {

struct Proof {
  std::size_t positions = 0;      ///< That the chip can face, mirror images included.
  std::vector<Stones> costliest;  ///< The hundred where it does the most work, the worst first.
};

/// Walks the chip's own policy, with this table, against every reply. Returns a game that it does
/// not win as an error. `visit` is called for each position, and its error stops the walk.
Result<Proof> prove(const Oxo::connect4::MoveTable& table, Stones start = {},
                    const std::function<Result<void>()>& visit = {});

/// The columns that an opponent plays, from the empty board, to bring the chip to `position`.
std::optional<std::vector<int>> replies_reaching(const Oxo::connect4::MoveTable& table,
                                                 Stones position);

}  // namespace oxo::compiler::connect4
