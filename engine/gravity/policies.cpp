#include "engine/gravity/config.hpp"

namespace oxo::gravity {

std::optional<Policy> shipped_policy([[maybe_unused]] Game game) {
#ifndef __wasm__  // The page would have to load them before its first move.
  alignas(64) static constexpr char for_7x6[] =
#include "connect4.weights.inc"
      ;
  alignas(64) static constexpr char for_7x7[] =
#include "connect4-7x7.weights.inc"
      ;
  alignas(64) static constexpr char for_8x6[] =
#include "connect4-8x6.weights.inc"
      ;
  alignas(64) static constexpr char for_9x5[] =
#include "connect4-9x5.weights.inc"
      ;
  struct Rack {
    int columns;
    int rows;
    std::span<const char> file;
  };
  for (const auto& [columns, rows, file] :
       {Rack{7, 6, for_7x6}, {7, 7, for_7x7}, {8, 6, for_8x6}, {9, 5, for_9x5}}) {
    if (game.k() != 4 || game.columns() != columns || game.rows() != rows) continue;
    const PolicyRows layout(Shape<1>(columns, rows, 4));
    return Policy{Policy::Network::in_file(std::as_bytes(file), layout.count()).value(), layout};
  }
#endif
  return {};
}

}  // namespace oxo::gravity
