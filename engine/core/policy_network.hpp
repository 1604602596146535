#pragma once

#include <cstdint>
#include <cstring>
#include <optional>

#include "base/weights_file.hpp"
#include "engine/core/bitboard.hpp"

namespace oxo {

/// A small network that guesses which move is the cheapest to prove. It only orders moves, so no
/// result depends on it, and it works in whole numbers, so every processor orders them alike.
///
/// Its weights are rows of `Width` numbers. Each input feature of the position and of the move
/// selects a row. The move's score is the dot product of an output row with the ReLU of their sum.
template <int Width>
class PolicyNetwork {
  using Lanes [[gnu::vector_size(32)]] = std::int16_t;
  static constexpr int parts = Width / 16;

 public:
  static constexpr int width = Width;
  /// The weight that stands for 1. A move that scores `unit`² more is e times as likely best.
  static constexpr int unit = 256;

  class Accumulator {
   public:
    explicit Accumulator(const PolicyNetwork& policy) : weights_(policy.weights_) {}

    OXO_INLINE void operator()(int row) {
      const std::byte* const bytes = weights_ + row_size * row;
#pragma GCC unroll 16
      for (int i = 0; i < parts; ++i) {
        Lanes lanes;
        std::memcpy(&lanes, bytes + i * sizeof lanes, sizeof lanes);
        sums_[i] += lanes;
      }
    }

    OXO_INLINE int score(int row) const {
      std::int16_t sums[Width];
      std::int16_t weights[Width];
#pragma GCC unroll 16
      for (int i = 0; i < parts; ++i) {
        const Lanes positive = sums_[i] > 0 ? sums_[i] : Lanes{};
        std::memcpy(sums + 16 * i, &positive, sizeof positive);
      }
      std::memcpy(weights, weights_ + row_size * row, row_size);
      int total = 0;
      for (int i = 0; i < Width; ++i) total += sums[i] * weights[i];
      return total;
    }

   private:
    const std::byte* weights_;
    Lanes sums_[parts] = {};
  };

  /// `weights` are 16 bits each, the low byte first, and must outlive it.
  constexpr explicit PolicyNetwork(const std::byte* weights) : weights_(weights) {}

  /// Uses the weights in place, if the file has this many `rows` of the right kind.
  static std::optional<PolicyNetwork> in_file(std::span<const std::byte> file, int rows) {
    const auto tensor = find_tensor(file, "rows");
    if (!tensor || tensor->unit != unit || tensor->bytes.size() != rows * row_size) return {};
    return PolicyNetwork(tensor->bytes.data());
  }

 private:
  static constexpr std::size_t row_size = Width * sizeof(std::int16_t);

  const std::byte* weights_;
};

/// Hands out the rows of a PolicyNetwork, a block for each kind of input feature.
struct RowBlock {
  int first;
  int size;

  constexpr int end() const { return first + size; }
  constexpr RowBlock then(int next_size) const { return {end(), next_size}; }
  /// The last row serves for all greater numbers too.
  constexpr int operator[](int number) const { return first + (number < size ? number : size - 1); }
};

}  // namespace oxo
