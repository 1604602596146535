#pragma once

// The dense layers that the networks share.

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "base/weights_file.hpp"
#include "engine/tactics/evaluator.hpp"

namespace oxo::heuristic {

inline constexpr int feature_count = 64;
inline constexpr int hidden_count = 32;

using Features = std::array<float, feature_count>;

/// In sixteen sums of a fixed order, so that vectors of any width give the same result.
OXO_INLINE float dot(const Features& a, const Features& b) {
  std::array<float, 16> sums{};
  for (int first = 0; first < feature_count; first += 16) {
    for (int i = 0; i < 16; ++i) sums[i] += a[first + i] * b[first + i];
  }
  for (int half = 8; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) sums[i] += sums[half + i];
  }
  return sums[0];
}

/// Of an array of floats, of any dimensions.
std::span<float> numbers_of(auto& array) {
  return {reinterpret_cast<float*>(&array), sizeof array / sizeof(float)};
}

/// Fills such an array. False if `file` has no such tensor of that size.
bool read_tensor(std::span<const std::byte> file, const std::string& name, auto& array) {
  const std::span numbers = numbers_of(array);
  const auto tensor = find_tensor(file, name);
  if (!tensor || tensor->size() != numbers.size()) return false;
  tensor->copy_to(numbers);
  return true;
}

template <int Inputs, int Outputs>
struct Layer {
  std::array<std::array<float, Outputs>, Inputs> weights;
  std::array<float, Outputs> biases;

  /// The sums keep their order, so vectors of any width give the same result. There are two of
  /// them because each addition must wait for the one before.
  OXO_INLINE std::array<float, Outputs> operator()(const std::array<float, Inputs>& inputs) const {
    constexpr int block = std::min(Outputs, 32);  // More would not stay in registers.
    std::array<float, Outputs> outputs;
    for (int first = 0; first < Outputs; first += block) {
      std::array<float, block> even;
      std::array<float, block> odd{};
      for (int out = 0; out < block; ++out) even[out] = biases[first + out];
#pragma GCC unroll 1
      for (int in = 0; in < Inputs; in += 2) {
#pragma GCC unroll 1
        for (int out = 0; out < block; ++out) {
          even[out] += inputs[in] * weights[in][first + out];
          odd[out] += inputs[in + 1] * weights[in + 1][first + out];
        }
      }
      for (int out = 0; out < block; ++out) outputs[first + out] = even[out] + odd[out];
    }
    return outputs;
  }

  bool read(std::span<const std::byte> file, const std::string& name) {
    return read_tensor(file, name + ".weight", weights) &&
           read_tensor(file, name + ".bias", biases);
  }
};

template <std::size_t Count>
OXO_INLINE std::array<float, Count> relu(std::array<float, Count> values) {
  for (float& value : values) value = value > 0 ? value : 0;
  return values;
}

/// From the sum of the features of a board's parts, its value and what to look for in a move.
///
///     first = relu(layer(sum)),  second = relu(layer(first))
///     the value:  layer(second), the logit of the mover's expected score
///     a move:     its features . layer(first), the logit of its being the best
struct Head {
  Layer<feature_count, hidden_count> first;
  Layer<hidden_count, hidden_count> second;
  Layer<hidden_count, feature_count> policy;
  Layer<hidden_count, 1> value;

  OXO_INLINE int value_of(const std::array<float, hidden_count>& after_first) const {
    using tactics::max_evaluation;
    const float odds = value(relu(second(after_first)))[0] * tactics::logit;
    return static_cast<int>(std::clamp<float>(odds, -max_evaluation, max_evaluation));
  }

  bool read(std::span<const std::byte> file, const std::string& prefix) {
    return first.read(file, prefix + "first") && second.read(file, prefix + "second") &&
           policy.read(file, prefix + "policy") && value.read(file, prefix + "value");
  }
};

}  // namespace oxo::heuristic
