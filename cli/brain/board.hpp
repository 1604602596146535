#pragma once

// A board as the Gomocup protocol has it: cells are `x,y` from the top left, and stones are the
// brain's or its opponent's.

#include <oxo/internal/heuristic.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace oxo::cli {

/// As many numbers as `form` has, such as "x,y".
Result<std::vector<int>> numbers_in(std::string_view text, std::string_view form);

class BrainBoard {
 public:
  enum class Owner : std::uint8_t { brain, opponent };

  explicit BrainBoard(Game size) : size_(size), stones_(size.cells()) {}

  const Game& size() const { return size_; }
  int stones() const;

  /// The cell at `x,y`.
  Result<Cell> cell_at(std::string_view text) const;
  std::string text_of(Cell cell) const;

  Result<BrainBoard> with(Cell cell, Owner owner) const;
  Result<BrainBoard> without(Cell cell) const;

  /// With a line of BOARD, `x,y,who`.
  Result<BrainBoard> with_listed(std::string_view line) const;

  /// With a line of SWAP2BOARD, `x,y`. The first is Black's, and Black's are taken for the brain's.
  Result<BrainBoard> with_next(std::string_view line) const;

  BrainBoard with_sides_exchanged() const;

  /// The brain's colour if it is to move: it is White if it has fewer stones.
  Side colour_to_move() const;

  /// For a search, with the brain as `own`, and to move.
  heuristic::Setup setup(Game game, Side own) const;

 private:
  Game size_;
  std::vector<std::optional<Owner>> stones_;
};

}  // namespace oxo::cli
