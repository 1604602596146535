#include "compiler/walk.hpp"

#include <Oxo/players/Symmetry.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <unordered_set>
#include <utility>

#include "compiler/chip_board.hpp"

namespace oxo::compiler {
namespace {

class Walker {
 public:
  Walker(const Oxo::Strategy& strategy, const ChipMove& chip_move)
      : strategy_(strategy), chip_move_(chip_move), cells_(strategy.columns * strategy.rows) {
    for (int cell = 0; cell < cells_; ++cell) {
      for (std::size_t i = 0; i < Images{}.size(); ++i) {
        const int symmetry = i % Oxo::symmetryCount(strategy);
        images_of_cell_[cell][i] = Oxo::imageOf(strategy, Oxo::onlyCell(cell), symmetry);
      }
    }
  }

  Result<std::size_t> run() {
    Result<void> walked = opponent_moves({0, 0}, {});
    for (int cell = 0; cell < cells_ && walked; ++cell) {
      if ((strategy_.openings & Oxo::onlyCell(cell)) != 0) walked = chip_plays({0, 0}, {}, cell);
    }
    return walked.map([this] { return seen_.size(); });
  }

 private:
  /// A position under each symmetry, the chip's stones in the low half and its opponent's in the
  /// high. The least of them names the position.
  using Images = std::array<std::uint64_t, 8>;
  static constexpr int chip_half = 0;
  static constexpr int opponent_half = 32;

  Images with_stone(Images images, int cell, int half) const {
    for (std::size_t i = 0; i < images.size(); ++i) images[i] |= images_of_cell_[cell][i] << half;
    return images;
  }

  Result<void> chip_plays(Oxo::Stones stones, const Images& images, int cell) {
    const Oxo::Stones next = after(stones, cell);
    if (is_over(strategy_, next)) return {};
    return opponent_moves(next, with_stone(images, cell, chip_half));
  }

  Result<void> opponent_moves(Oxo::Stones stones, const Images& images) {
    for (int cell = 0; cell < cells_; ++cell) {
      if (!is_empty(stones, cell)) continue;
      const Oxo::Stones next = after(stones, cell);
      const Images next_images = with_stone(images, cell, opponent_half);
      if (is_over(strategy_, next) || !seen_.insert(std::ranges::min(next_images)).second) continue;
      Result<void> walked =
          chip_move_(next).and_then([&](int move) { return chip_plays(next, next_images, move); });
      if (!walked) return walked;
    }
    return {};
  }

  Oxo::Strategy strategy_;
  const ChipMove& chip_move_;
  int cells_;
  std::array<Images, Oxo::MOST_CELLS> images_of_cell_{};
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

Result<std::size_t> walk(const Oxo::Strategy& strategy, const ChipMove& chip_move) {
  return Walker(strategy, chip_move).run();
}

std::vector<Oxo::Stones> all_3x3_positions() {
  std::vector<Oxo::Stones> positions{{0, 0}};
  std::set<std::pair<Oxo::CellSet, Oxo::CellSet>> seen;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (position_of(Game{}, positions[i]).is_over()) continue;
    for (int cell = 0; cell < 9; ++cell) {
      if (!is_empty(positions[i], cell)) continue;
      const Oxo::Stones next = after(positions[i], cell);
      if (seen.emplace(next.mine, next.theirs).second) positions.push_back(next);
    }
  }
  return positions;
}

std::vector<Oxo::Stones> unfinished_3x3_positions() {
  std::vector<Oxo::Stones> positions = all_3x3_positions();
  std::erase_if(positions,
                [](Oxo::Stones stones) { return position_of(Game{}, stones).is_over(); });
  return positions;
}

}  // namespace oxo::compiler
