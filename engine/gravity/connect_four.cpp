// Apart from the other sizes, so that WebAssembly can build this one for speed and those for size.

#include "engine/gravity/driver.hpp"
#include "engine/gravity/gravity.hpp"

namespace oxo::gravity {

#ifndef __wasm__
ConnectFourPolicy ConnectFour::shipped_policy() {
  alignas(64) static constexpr char weights[] =
#include "connect4.weights.inc"
      ;
  return ConnectFourPolicy::in_file(std::as_bytes(std::span(weights)), InputFeatures::rows).value();
}
#endif

std::unique_ptr<search::Method> make_connect_four(Game game, search::Resources resources) {
  return std::make_unique<Driver<ConnectFour>>(ConnectFour(game), resources);
}

}  // namespace oxo::gravity
