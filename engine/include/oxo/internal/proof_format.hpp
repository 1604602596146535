#pragma once

// The pieces of a proof as bytes, for those who write one. docs/proofs.md has the format. The
// checker shares nothing with this.

#include <cstddef>
#include <cstdint>
#include <oxo/proof.hpp>
#include <vector>

namespace oxo::proof_format {

using Bytes = std::vector<std::byte>;

/// What is proved of the side to move.
enum class Claim : std::uint8_t { cannot_win, loses };

enum Tag : std::uint8_t { end_tag, premise_tag, fork_tag, pairing_tag, reply_tag, rings_tag };

inline void put(Bytes& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<std::byte>(number | 0x80));
  bytes.push_back(static_cast<std::byte>(number));
}

inline void put_citation(Bytes& bytes, std::uint64_t back, int symmetry) {
  put(bytes, back * 8 + symmetry);
}

void put_cells(Bytes& bytes, Game game, const auto& cells) {
  const std::size_t start = bytes.size();
  bytes.resize(start + (game.cells() + 7) / 8);
  for (const int cell : cells) bytes[start + cell / 8] |= std::byte{1} << (cell % 8);
}

void put_stones(Bytes& bytes, const Position& position, Side side);

/// All that comes before the steps.
Bytes header(const Position& position, ValueRange range, std::uint64_t steps);

}  // namespace oxo::proof_format
