#include "vision/network/network.hpp"

#include <algorithm>
#include <bit>
#include <cassert>

#include "vision/network/matrix.hpp"

namespace oxo::vision {
namespace {

// A finite 16-bit float is a 32-bit one with 13 bits less of mantissa, and an exponent 112 lower.
float from_half(std::uint32_t half) {
  return std::bit_cast<float>((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112F;
}

}  // namespace

Tensor<float> Network::Layer::convolve(const Tensor<float>& input) const {
  const auto output_side = [&](int side) { return (side - kernel) / stride + 1; };
  const int outputs = static_cast<int>(biases.size());
  Tensor<float> sums{output_side(input.width), output_side(input.height), outputs};
  for (auto next = sums.values.begin(); next != sums.values.end();) {
    next = std::ranges::copy(biases, next).out;
  }
  for (int y = 0; y < sums.height; ++y) {
    const StridedMatrix windows{.data = input.at(0, y * stride),
                                .rows = sums.width,
                                .row_step = stride * input.channels,
                                .run_length = kernel * input.channels,
                                .runs = kernel,
                                .run_step = input.row_length()};
    add_product(sums.at(0, y), windows, weights.data(), outputs);
  }
  return sums;
}

Network::Network(std::span<const std::uint8_t> stored) {
  assert(stored[0] == 2);
  std::size_t at = 2;
  const auto halves = [&](int count) {
    std::vector<float> numbers(count);
    for (float& number : numbers) {
      number = from_half(stored[at] | stored[at + 1] << 8);
      at += 2;
    }
    return numbers;
  };
  while (layers_.size() < stored[1]) {
    const int kernel = stored[at++];
    const int stride = stored[at++];
    const int inputs = stored[at++];
    const int outputs = stored[at++];
    assert(outputs % column_block == 0);
    layers_.push_back(
        {kernel, stride, halves(kernel * kernel * inputs * outputs), halves(outputs)});
  }
}

Tensor<float> Network::run(const Tensor<std::uint8_t>& image) const {
  Tensor<float> tensor{image.width, image.height, image.channels};
  // About centred, and about 1 in size.
  std::ranges::transform(image.values, tensor.values.begin(),
                         [](float byte) { return byte * (1.0F / 96) - 0.4F; });
  for (const Layer& layer : layers_) {
    tensor = layer.convolve(tensor);
    if (&layer == &layers_.back()) break;
    for (float& value : tensor.values) value = value > 0 ? value : 0;
  }
  return tensor;
}

}  // namespace oxo::vision
