#pragma once

#include <cstdint>
#include <optional>
#include <oxo/internal/streams.hpp>
#include <vector>

#include "engine/verify/step_checker.hpp"

namespace oxo::verify {

/// The claims of the steps that have been checked, in a scratch: a byte for the kind, and two bits
/// for each cell.
class Claims {
 public:
  Claims(const Board& board, Scratch& scratch)
      : board_(board), scratch_(scratch), record_(1 + (board.game.cells() + 3) / 4) {}

  std::uint64_t size() const { return size_; }

  /// False if the scratch fails.
  bool add(const Claim& claim) {
    std::ranges::fill(record_, std::byte{0});
    record_.back() = std::byte{claim.loses};
    for (int cell = 0; cell < board_.game.cells(); ++cell) {
      const int stones = int{claim.mover[cell]} + 2 * int{claim.waiter[cell]};
      record_[cell / 4] |= static_cast<std::byte>(stones << (cell % 4 * 2));
    }
    return scratch_.write(size_++ * record_.size(), record_);
  }

  /// Nothing if the scratch fails.
  std::optional<Claim> image_of(std::uint64_t index, std::size_t symmetry) {
    if (!scratch_.read(index * record_.size(), record_)) return {};
    Claim image{record_.back() != std::byte{0}};
    for (int cell = 0; cell < board_.game.cells(); ++cell) {
      const int stones = std::to_integer<int>(record_[cell / 4]) >> (cell % 4 * 2);
      image.mover[board_.images[symmetry][cell]] = (stones & 1) != 0;
      image.waiter[board_.images[symmetry][cell]] = (stones & 2) != 0;
    }
    return image;
  }

 private:
  const Board& board_;
  Scratch& scratch_;
  std::vector<std::byte> record_;
  std::uint64_t size_ = 0;
};

}  // namespace oxo::verify
