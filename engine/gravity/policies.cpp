#include "engine/gravity/config.hpp"

namespace oxo::gravity {

std::optional<Policy> shipped_policy([[maybe_unused]] Game game) {
#ifndef __wasm__  // The page would have to load them before its first move.
  alignas(64) static constexpr char for_7x6[] =
#include "connect4.weights.inc"
      ;
  alignas(64) static constexpr char for_9x5[] =
#include "connect4-9x5.weights.inc"
      ;
  const auto in = [&](std::span<const char> file) {
    const PolicyRows rows(Shape<1>(game.columns(), game.rows(), game.k()));
    return Policy::in_file(std::as_bytes(file), rows.count());
  };
  if (game.k() == 4 && game.columns() == 7 && game.rows() == 6) return in(for_7x6);
  if (game.k() == 4 && game.columns() == 9 && game.rows() == 5) return in(for_9x5);
#endif
  return {};
}

}  // namespace oxo::gravity
