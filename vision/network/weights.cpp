// The trained networks, from the .bin files beside this one.
#include "vision/network/network.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {

const Network& detector_network() {
  static constexpr std::uint8_t stored[] =
#include "detector.bin.inc"
      ;
  static const Network network(block_channels, stored);
  return network;
}

const Network& classifier_network() {
  static constexpr std::uint8_t stored[] =
#include "classifier.bin.inc"
      ;
  static const Network network(cell_channels, stored);
  return network;
}

}  // namespace oxo::vision
