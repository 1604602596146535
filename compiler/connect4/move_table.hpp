#pragma once

#include <Oxo/connect4/MoveTable.h>

#include <cstddef>
#include <cstdint>
#include <oxo/result.hpp>
#include <vector>

namespace oxo::compiler::connect4 {

struct StoredMove {
  Oxo::connect4::Board board;
  Oxo::connect4::Columns move;
};

/// Moves, encoded as the library's MoveTable.h describes.
struct MoveTable {
  /// The table counts its bytes in 16 bits.
  static constexpr std::size_t most_bytes = 65'535;

  std::vector<std::uint8_t> bytes;
  std::uint8_t seed = 0;

  /// The size of a table for so many moves.
  static std::size_t bytes_for(std::size_t moves);

  /// The boards must all differ, and their table take at most `most_bytes`.
  static Result<MoveTable> encode(const std::vector<StoredMove>& moves);

  /// As the policy takes it. It points into this object.
  Oxo::connect4::MoveTable for_chip() const {
    return {bytes.data(), static_cast<std::uint16_t>(bytes.size() / 3), seed};
  }
};

}  // namespace oxo::compiler::connect4
