#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "vision/imgproc/tensor.hpp"

namespace oxo::vision {

/// A convolution without padding.
struct Layer {
  int kernel;
  int stride;
  std::vector<float>
      weights;  ///< A row for each number under the kernel, a column for each output.
  std::vector<float> biases;

  int outputs() const { return static_cast<int>(biases.size()); }
  int output_side(int input_side) const { return (input_side - kernel) / stride + 1; }
  Tensor<float> convolve(const Tensor<float>& input) const;
};

/// A small, fully convolutional network that turns a patch into a few numbers. Given a larger
/// image, it slides over every patch in it, `stride` pixels apart, and shares their work.
class Network {
 public:
  static constexpr int stride = 4;
  static constexpr int outputs = 16;
  using Output = std::array<float, outputs>;

  /// A network whose weights are all zero.
  explicit Network(int channels);

  /// The stored form is the version byte 1, and then each layer's weights and biases as
  /// little-endian 16-bit floats.
  Network(int channels, std::span<const std::uint8_t> stored);
  std::vector<std::uint8_t> store() const;

  /// `activations` receives each layer's input, which training needs.
  Tensor<float> slide(const Tensor<std::uint8_t>& image,
                      std::vector<Tensor<float>>* activations = nullptr) const;
  Output run(const Tensor<std::uint8_t>& patch,
             std::vector<Tensor<float>>* activations = nullptr) const;

  std::vector<Layer> layers;
};

/// The two trained networks. patches.hpp says what each is asked.
const Network& detector_network();
const Network& classifier_network();

}  // namespace oxo::vision
