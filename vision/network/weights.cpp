// The trained networks, from the .weights files beside this one.
#include "vision/network/board_network.hpp"
#include "vision/network/network.hpp"

namespace oxo::vision {

const Network& scanner() {
  static constexpr std::uint8_t stored[] =
#include "scanner.weights.inc"
      ;
  static const Network network(std::as_bytes(std::span(stored)));
  return network;
}

const Network& verifier() {
  static constexpr std::uint8_t stored[] =
#include "verifier.weights.inc"
      ;
  static const Network network(std::as_bytes(std::span(stored)));
  return network;
}

const BoardNetwork& board_network() {
  static constexpr std::uint8_t stored[] =
#include "board.weights.inc"
      ;
  static const BoardNetwork network(std::as_bytes(std::span(stored)));
  return network;
}

}  // namespace oxo::vision
