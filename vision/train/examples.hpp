#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vision/network/network.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {

/// A patch, and what its network should give for it. A label of -1 means that nothing is right.
struct Example {
  Patch patch;
  std::vector<float> labels;
};

/// By the name of the network that they are for.
using Examples = std::map<std::string, std::vector<Example>>;

/// Draws the generator's picture for `seed`, and takes patches of it whose labels are known. Among
/// the verifier's are the places that `proposer`, a trained scanner, would ask it about.
Examples examples_from(std::uint64_t seed, const std::optional<Network>& proposer);

/// A picture gives the disc finder only one example, so it needs more pictures than the others.
Examples rack_example_from(std::uint64_t seed);

}  // namespace oxo::vision
