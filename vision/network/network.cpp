#include "vision/network/network.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

#include "vision/network/matrix.hpp"

namespace oxo::vision {
namespace {

constexpr std::uint8_t stored_version = 1;

struct LayerShape {
  int kernel;
  int stride;
  int outputs;
};

// A patch's side shrinks from 36 to 17, 8, 6 and 1.
constexpr std::array<LayerShape, 6> layer_shapes{
    {{4, 2, 16}, {3, 2, 32}, {3, 1, 32}, {6, 1, 48}, {1, 1, 48}, {1, 1, Network::outputs}}};

// A finite 16-bit float is a 32-bit one with 13 bits less of mantissa, and an exponent 112 lower.
float from_half(std::uint32_t half) {
  return std::bit_cast<float>((half & 0x8000) << 16 | (half & 0x7fff) << 13) * 0x1p112F;
}

std::uint32_t to_half(float value) {
  const auto bits = std::bit_cast<std::uint32_t>(value * 0x1p-112F);
  return (bits >> 16 & 0x8000) | ((bits + 0x1000) >> 13 & 0x7fff);
}

}  // namespace

Tensor<float> Layer::convolve(const Tensor<float>& input) const {
  Tensor<float> sums{output_side(input.width), output_side(input.height), outputs()};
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
    add_product(sums.at(0, y), windows, weights.data(), outputs());
  }
  return sums;
}

Network::Network(int channels) {
  for (const LayerShape& shape : layer_shapes) {
    layers.push_back({shape.kernel, shape.stride,
                      std::vector<float>(shape.kernel * shape.kernel * channels * shape.outputs),
                      std::vector<float>(shape.outputs)});
    channels = shape.outputs;
  }
}

Network::Network(int channels, std::span<const std::uint8_t> stored) : Network(channels) {
  assert(stored.front() == stored_version);
  std::size_t at = 1;
  for (Layer& layer : layers) {
    for (std::vector<float>* numbers : {&layer.weights, &layer.biases}) {
      assert(at + 2 * numbers->size() <= stored.size());
      for (float& number : *numbers) {
        number = from_half(stored[at] | stored[at + 1] << 8);
        at += 2;
      }
    }
  }
}

std::vector<std::uint8_t> Network::store() const {
  std::vector<std::uint8_t> stored{stored_version};
  for (const Layer& layer : layers) {
    for (const std::vector<float>* numbers : {&layer.weights, &layer.biases}) {
      for (const float number : *numbers) {
        for (const int shift : {0, 8}) stored.push_back(to_half(number) >> shift);
      }
    }
  }
  return stored;
}

Tensor<float> Network::slide(const Tensor<std::uint8_t>& image,
                             std::vector<Tensor<float>>* activations) const {
  Tensor<float> tensor{image.width, image.height, image.channels};
  // About centred, and about 1 in size.
  std::ranges::transform(image.values, tensor.values.begin(),
                         [](float byte) { return byte * (1.0F / 96) - 0.4F; });
  for (const Layer& layer : layers) {
    if (activations != nullptr) activations->push_back(tensor);
    tensor = layer.convolve(tensor);
    if (&layer == &layers.back()) break;
    for (float& value : tensor.values) value = value > 0 ? value : 0;
  }
  return tensor;
}

Network::Output Network::run(const Tensor<std::uint8_t>& patch,
                             std::vector<Tensor<float>>* activations) const {
  Output output;
  std::copy_n(slide(patch, activations).values.begin(), outputs, output.begin());
  return output;
}

}  // namespace oxo::vision
