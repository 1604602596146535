// What the board network makes of a lattice, before any rule of the game is applied.
#pragma once

#include "vision/network/board_network.hpp"
#include "vision/reading.hpp"

namespace oxo::vision {

/// The log-probabilities of what one cell holds.
struct Odds {
  double empty = 0;
  double x = 0;
  double o = 0;
  double unclear = 0;  ///< Covered, half drawn or falling.

  double& of(std::optional<Side> stone) { return !stone ? empty : stone == Side::x ? x : o; }
  double of(std::optional<Side> stone) const { return !stone ? empty : stone == Side::x ? x : o; }
};

class Evidence {
 public:
  /// Looks once. Cells are in Game::index order throughout.
  Evidence(Pyramid& pyramid, const Lattice& lattice);

  /// Looks again, in other symmetries, until there are `views` to average over.
  void look_longer(int views);

  const Lattice& lattice() const { return lattice_; }

  /// The log-probability that the lattice lies on a board's cells.
  double alignment() const;

  /// The log-probability that the board ends where the lattice does.
  double extent() const;

  bool is_lettered() const { return mean(&CellOutputs::lettered) > 0; }
  bool is_rack() const { return mean(&CellOutputs::rack) > 0; }

  /// Whether discs would plainly lie in the top row, were that the bottom. The network expects
  /// discs low down, and may overlook them elsewhere.
  bool has_discs_if_inverted() const;

  /// Stones that are no letters are sorted into two sides by their looks. Those of `known` keep
  /// their sides; without any, the surest stone is an X.
  std::vector<Odds> odds(Stones known = {}) const;

  /// The colour of the middle of a cell.
  Rgb colour(int cell) const;

 private:
  double mean(float CellOutputs::* output) const;
  double mean(float CellOutputs::* output, int place) const;
  std::vector<double> presence_by_colours() const;
  std::vector<double> likeness_to(const std::vector<int>& stones, int cell) const;
  std::vector<double> sides_by_looks(const std::vector<double>& presence, Stones known) const;

  Lattice lattice_;
  std::vector<Place> places_;  ///< The cells, and then some of the ring.
  std::vector<Patch> patches_;
  std::vector<std::vector<CellOutputs>> views_;
};

}  // namespace oxo::vision
