#pragma once

#include <algorithm>
#include <oxo/game.hpp>
#include <oxo/internal/geometry.hpp>
#include <span>
#include <vector>

#include "engine/core/bitboard.hpp"

namespace oxo::placement {

/// The widths of the sets of cells and of lines. The searches are compiled once for each.
template <int CellWords, int LineWords>
struct Width {
  using Cells = Bitboard<CellWords>;
  using Lines = Bitboard<LineWords>;

  /// How many nodes take well under a millisecond.
  static constexpr int stride = 256 / (CellWords * LineWords) + 1;

  static bool fits(int cells, int lines) {
    return cells <= Cells::capacity && lines <= Lines::capacity;
  }
};

using Narrow = Width<1, 2>;
using Medium = Width<2, 4>;
using Wide = Width<7, 24>;

/// Calls `use` with the narrowest width that holds `game`.
template <class Use>
auto with_width(Game game, Use use) {
  const int lines = LineIndex::count(game);
  if (Narrow::fits(game.cells(), lines)) return use(Narrow());
  if (Medium::fits(game.cells(), lines)) return use(Medium());
  return use(Wide());
}

/// A game's LineIndex and symmetries, as bitboards.
template <class W>
class Board {
 public:
  using Cells = typename W::Cells;
  using Lines = typename W::Lines;

  explicit Board(Game game)
      : game_(game),
        through_(game.cells()),
        images_(symmetries_of(game)),
        cell_images_(game.cells()) {
    for (int cell = 0; cell < game.cells(); ++cell) cells_.add(cell);
    const LineIndex index(game);
    for (const std::vector<int>& line : index.cells_of) add_line(line);
    relate_symmetries();
    for (int symmetry = 0; symmetry < symmetries(); ++symmetry) {
      for (const int cell : cells_) cell_images_[cell][symmetry].add(image(symmetry, cell));
    }
  }

  const Game& game() const { return game_; }
  const Cells& cells() const { return cells_; }
  const Lines& lines() const { return lines_; }
  const Cells& cells_of(int line) const { return cells_of_[line]; }
  const Lines& through(int cell) const { return through_[cell]; }

  /// A line's cells again, for loops whose length the processor can predict.
  std::span<const std::uint16_t> list_of(int line) const {
    return {&lists_[line * game_.k()], static_cast<std::size_t>(game_.k())};
  }

  /// Symmetries are numbered as in symmetries_of, so 0 is the identity.
  int symmetries() const { return static_cast<int>(images_.size()); }

  /// The symmetry that turns one set into another, where `from` and `to` make them look the same.
  int between(int from, int to) const { return between_[from][to]; }
  int image(int symmetry, int cell) const { return images_[symmetry][cell]; }
  Cells image(int symmetry, const Cells& cells) const {
    if (symmetry == 0) return cells;
    Cells moved;
    for (const int cell : cells) moved |= cell_images_[cell][symmetry];
    return moved;
  }

  /// Two sets as `symmetry` shows them.
  struct View {
    Cells first;
    Cells second;
    int symmetry = 0;
  };

  /// The view that all the mirror images of two sets share. The first alone decides its own image.
  View least_view(const Cells& first, const Cells& second) const {
    Images images{};
    for (const int cell : first) {
      for (std::size_t i = 0; i < images.size(); ++i) images[i] |= cell_images_[cell][i];
    }
    View least{first};
    for (int symmetry = 1; symmetry < symmetries(); ++symmetry) {
      const Cells& moved = images[symmetry];
      if (moved == least.first ? image(symmetry, second) < image(least.symmetry, second)
                               : moved < least.first) {
        least = {moved, {}, symmetry};
      }
    }
    least.second = image(least.symmetry, second);
    return least;
  }

 private:
  using Images = std::array<Cells, 8>;  ///< By symmetry.

  void add_line(const std::vector<int>& cells) {
    const int line = static_cast<int>(cells_of_.size());
    lines_.add(line);
    cells_of_.emplace_back();
    for (const int cell : cells) {
      cells_of_.back().add(cell);
      through_[cell].add(line);
      lists_.push_back(static_cast<std::uint16_t>(cell));
    }
  }

  void relate_symmetries() {
    Symmetry both(game_.cells());
    for (int first = 0; first < symmetries(); ++first) {
      for (int then = 0; then < symmetries(); ++then) {
        for (const int cell : cells_) both[cell] = image(then, image(first, cell));
        between_[std::ranges::find(images_, both) - images_.begin()][then] = first;
      }
    }
  }

  Game game_;
  Cells cells_;
  Lines lines_;
  std::vector<Cells> cells_of_;
  std::vector<std::uint16_t> lists_;
  std::vector<Lines> through_;
  std::vector<Symmetry> images_;
  std::vector<Images> cell_images_;
  std::array<std::array<int, 8>, 8> between_{};
};

}  // namespace oxo::placement
