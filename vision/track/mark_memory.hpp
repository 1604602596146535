// Reads a screen by its pixels, which repeat exactly: a cell that has not changed holds what it
// did, and one that has changed as an earlier one did holds the same mark. It needs no network, so
// it reads marks that the network cannot. A camera's frames never repeat, and it says nothing of
// them.
#pragma once

#include "vision/cells/evidence.hpp"

namespace oxo::vision {

/// A small picture of each cell, in Game::index order.
std::vector<Image> thumbnails_of(Pyramid& pyramid, const Lattice& lattice);

/// Whether every cell looks like the first, as on a board that has no mark yet.
bool are_alike(const std::vector<Image>& cells);

class MarkMemory {
 public:
  /// What a cell holds, or nothing if it looks as no cell has.
  using Recalled = std::optional<std::optional<Side>>;

  /// `cells` are known to hold `stones`. A game's marks are forgotten when its stones go.
  void remember(std::vector<Image> cells, Stones stones);

  Recalled recall(int cell, const Image& now) const;

  /// Whether a cell has the very pixels that it had.
  bool is_unchanged(int cell, const Image& now) const;

  /// Whether many cells have them to the last bit, as on no camera.
  bool is_screen(const std::vector<Image>& cells) const;

 private:
  /// One cell before and after a move.
  struct Mark {
    Side side;
    Image before;
    Image after;
  };

  std::vector<Image> latest_;
  std::vector<std::optional<Side>> stones_;
  std::vector<Image> when_empty_;  ///< Without pixels for a cell that has not been seen empty.
  std::vector<Mark> marks_;
};

}  // namespace oxo::vision
