#pragma once

#include "train/generators/shard.hpp"
#include "train/generators/vision/shot.hpp"
#include "vision/network/board_network.hpp"

namespace oxo::train {

// A label of -1 means that no answer is right. Given a trained network, a sampler also stores its
// outputs, so that a test can hold PyTorch's equal to them.

/// Among the verifier's samples are the places that `scanner` would ask it about.
void sample_blocks(Shot& shot, const std::optional<vision::Network>& scanner, Shard& for_scanner,
                   Shard& for_verifier);

/// A sample for the board network is a lattice, and its items are some of the cells.
void sample_cells(Shot& shot, const std::optional<vision::BoardNetwork>& network, Shard& shard);

}  // namespace oxo::train
