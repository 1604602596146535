// The trained networks, from the .bin files beside this one.
#include "vision/network/network.hpp"

namespace oxo::vision {

const Network& scanner() {
  static constexpr std::uint8_t stored[] =
#include "scanner.bin.inc"
      ;
  static const Network network(stored);
  return network;
}

const Network& verifier() {
  static constexpr std::uint8_t stored[] =
#include "verifier.bin.inc"
      ;
  static const Network network(stored);
  return network;
}

const Network& classifier() {
  static constexpr std::uint8_t stored[] =
#include "classifier.bin.inc"
      ;
  static const Network network(stored);
  return network;
}

const Network& disc_finder() {
  static constexpr std::uint8_t stored[] =
#include "disc_finder.bin.inc"
      ;
  static const Network network(stored);
  return network;
}

}  // namespace oxo::vision
