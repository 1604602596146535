#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "vision/imgproc/tensor.hpp"

namespace oxo::vision {

/// A small, fully convolutional network that turns a patch into a few numbers. Given a larger
/// image, it slides over every patch in it, and shares their work.
class Network {
 public:
  /// From a weights file that train/vision.py wrote.
  explicit Network(std::span<const std::byte> file);

  Tensor<float> run(const Tensor<std::uint8_t>& image) const;

 private:
  /// A convolution without padding. All but the last are followed by a ReLU.
  struct Layer {
    int kernel;
    int stride;
    /// A row for each number under the kernel, and a column for each output.
    std::vector<float> weights;
    std::vector<float> biases;

    Tensor<float> convolve(const Tensor<float>& input) const;
  };

  std::vector<Layer> layers_;
};

/// The trained networks. patches.hpp says what each is asked.
const Network& scanner();
const Network& verifier();

/// The numbers of a tensor that a built-in weights file is known to hold.
std::vector<float> numbers_in(std::span<const std::byte> file, std::string_view name);

}  // namespace oxo::vision
