// The network that reads all the cells of a board together.
//
// A convolutional network turns each cell's patch into a vector. Layers of self-attention then let
// each cell compare itself with the others, so that a hole is known by the other holes, and a pale
// preview by the solid marks beside it.
#pragma once

#include <array>

#include "vision/network/network.hpp"
#include "vision/network/patches.hpp"

namespace oxo::vision {

/// A cell of a lattice, counted from the top left. One in the *ring* just outside the lattice is
/// compared with those inside, but has no effect on them.
struct Place {
  int column = 0;
  int row = 0;

  bool is_within(Size cells) const {
    return column >= 0 && column < cells.width && row >= 0 && row < cells.height;
  }
};

/// What the network is told about a place: where it lies in the turned patches' axes, its height,
/// whether it is in the ring or on the edge, and the lattice's size.
std::array<float, 7> place_features(Place place, Size cells, Symmetry symmetry);

/// The network's outputs for one cell. The last three log-odds are about the whole lattice, and are
/// averaged over its cells.
struct CellOutputs {
  float empty;  ///< These three are logits.
  float stone;
  float unclear;   ///< Covered, half drawn or falling.
  float inside;    ///< The log-odds that this place is a cell of the board.
  float cross;     ///< That its stone is an X and not an O.
  float aligned;   ///< That the lattice's cells are those of a board, and do not straddle them.
  float lettered;  ///< That the sides are X and O, and not two colours or pictures.
  float rack;      ///< That the board is a rack.
  std::array<float, 8> look;  ///< Near for stones of one side: see `same_side`.
};

/// The log-odds that two stones are of one side.
double same_side(const CellOutputs& a, const CellOutputs& b);

class BoardNetwork {
 public:
  /// From a weights file that train/vision.py wrote.
  explicit BoardNetwork(std::span<const std::byte> file);

  /// The vector for one patch. This takes most of the time.
  std::vector<float> embed(const Patch& patch) const { return encoder_.run(patch).values; }

  /// `places` has those within the lattice first, and each has a row in `embeddings`, which were
  /// made from patches turned by `symmetry`.
  std::vector<CellOutputs> compare(std::vector<float> embeddings, std::span<const Place> places,
                                   Size cells, Symmetry symmetry) const;

 private:
  struct Linear {
    Linear(std::span<const std::byte> file, const std::string& name);

    /// Adds the layer's output for each row of `inputs` to that row of `sums`.
    void add_to(std::vector<float>& sums, const std::vector<float>& inputs) const;
    std::vector<float> operator()(const std::vector<float>& inputs) const;

    std::vector<float> weights;  ///< A row for each input.
    std::vector<float> biases;
  };

  /// A transformer's block, with the normalization before each half.
  struct Block {
    Linear project;  ///< To queries, keys and values.
    Linear merge;
    Linear widen;
    Linear narrow;
  };

  Network encoder_;
  Linear place_;
  std::vector<Block> blocks_;
  Linear head_;
};

const BoardNetwork& board_network();

}  // namespace oxo::vision
