// The trained networks, from the files in networks/.
#include "vision/network.hpp"
#include "vision/views.hpp"

namespace oxo::vision {

const Network& finder_network() {
  static constexpr std::uint8_t stored[] =
#include "finder.bin.inc"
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
