#include "vision/network/network.hpp"

#include <algorithm>
#include <cassert>
#include <string>

#include "base/weights_file.hpp"
#include "vision/network/matrix.hpp"

namespace oxo::vision {

std::vector<float> numbers_in(std::span<const std::byte> file, std::string_view name) {
  const StoredTensor tensor = *find_tensor(file, name);
  std::vector<float> numbers(tensor.size());
  tensor.copy_to(numbers);
  return numbers;
}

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

Network::Network(std::span<const std::byte> file) {
  for (const float stride : numbers_in(file, "strides")) {
    const std::string layer = std::to_string(layers_.size());
    const StoredTensor weights = *find_tensor(file, layer + ".weight");
    assert(weights.shape[3] % column_block == 0);
    layers_.push_back({static_cast<int>(weights.shape[0]), static_cast<int>(stride),
                       numbers_in(file, layer + ".weight"), numbers_in(file, layer + ".bias")});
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
