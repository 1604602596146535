// The trained networks, from the .weights files beside this one.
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

const Network& classifier() {
  static constexpr std::uint8_t stored[] =
#include "classifier.weights.inc"
      ;
  static const Network network(std::as_bytes(std::span(stored)));
  return network;
}

const Network& disc_finder() {
  static constexpr std::uint8_t stored[] =
#include "disc_finder.weights.inc"
      ;
  static const Network network(std::as_bytes(std::span(stored)));
  return network;
}

}  // namespace oxo::vision
