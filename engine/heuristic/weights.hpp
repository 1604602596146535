#pragma once

// The learned evaluation of five in a row, as it is trained and stored.
//
//   each empty cell that sees a stone:  features = clip(sum of its 8 patterns' rows)
//   the board:   first = relu(layer(sum of all cells' features)),  second = relu(layer(first))
//   its value:   layer(second), the logit of the mover's expected score
//   each move:   features . layer(first), the logit of its being the best

#include <algorithm>
#include <array>
#include <cstddef>
#include <oxo/result.hpp>
#include <span>
#include <string_view>

#include "engine/tactics/patterns.hpp"

namespace oxo::heuristic {

using namespace tactics;

inline constexpr int feature_count = 64;
inline constexpr int hidden_count = 32;
inline constexpr float feature_limit = 8;
inline constexpr float pooling_scale = 1.0F / 16;

/// No weight is larger, so that the sums fit their integers.
inline constexpr float weight_limit = 1.99F;

template <int Inputs, int Outputs>
struct Layer {
  std::array<std::array<float, Outputs>, Inputs> weights;
  std::array<float, Outputs> biases;

  /// The sums keep their order, so vectors of any width give the same result. There are two of
  /// them because each addition must wait for the one before.
  std::array<float, Outputs> operator()(const std::array<float, Inputs>& inputs) const {
    std::array<float, Outputs> even = biases;
    std::array<float, Outputs> odd{};
    for (int in = 0; in < Inputs; in += 2) {
#pragma GCC unroll 1
      for (int out = 0; out < Outputs; ++out) {
        even[out] += inputs[in] * weights[in][out];
        odd[out] += inputs[in + 1] * weights[in + 1][out];
      }
    }
    for (int out = 0; out < Outputs; ++out) even[out] += odd[out];
    return even;
  }
};

template <std::size_t Count>
std::array<float, Count> relu(std::array<float, Count> values) {
  for (float& value : values) value = value > 0 ? value : 0;
  return values;
}

struct Head {
  Layer<feature_count, hidden_count> first;
  Layer<hidden_count, hidden_count> second;
  Layer<hidden_count, feature_count> policy;
  Layer<hidden_count, 1> value;
};

/// A pattern and its mirror image share a row.
inline constexpr int mirrored_count = half_count * (half_count + 1) / 2;
constexpr int mirrored_index(int pattern) {
  const int low = std::min(pattern / half_count, pattern % half_count);
  const int high = std::max(pattern / half_count, pattern % half_count);
  return high * (high + 1) / 2 + low;
}

struct Weights {
  using Row = std::array<float, feature_count>;

  /// For the mover's patterns, then the opponent's. A pattern's row is its own plus its shape's,
  /// which carries what was learned to rare patterns, and to the exact game.
  std::array<std::array<Row, mirrored_count>, 2> by_pattern;
  std::array<std::array<Row, shape_count>, 2> by_shape;
  Head head;

  std::span<float> all() { return {reinterpret_cast<float*>(this), sizeof *this / sizeof(float)}; }

  /// Refuses a file that is damaged, or of a later version. The tensors' names begin with `prefix`.
  Result<void> read(std::span<const std::byte> file, std::string_view prefix = "");
};

}  // namespace oxo::heuristic
