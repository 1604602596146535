#include "vision/train/optimizer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "testkit/screens/rng.hpp"
#include "vision/network/matrix.hpp"

namespace oxo::vision {
namespace {

/// Adds a layer's gradients to `total`, from the gradient at its output. Returns that at its input,
/// before the rectifier, if it is given the layer's `transposed` weights.
Tensor<float> backward(const Tensor<float>& input, const Tensor<float>& gradient, Layer& total,
                       const float* transposed) {
  const int run = total.kernel * input.channels;
  const int step = total.stride * input.channels;
  const int outputs = total.outputs();
  for (std::size_t at = 0; at < gradient.values.size(); at += outputs) {
    for (int output = 0; output < outputs; ++output)
      total.biases[output] += gradient.values[at + output];
  }
  for (int row = 0; row < total.kernel; ++row) {
    const StridedMatrix under_weights{input.at(0, row),
                                      run,
                                      1,
                                      gradient.width,
                                      step,
                                      gradient.height,
                                      total.stride * input.row_length()};
    add_product(&total.weights[row * run * outputs], under_weights, gradient.values.data(),
                outputs);
  }
  if (transposed == nullptr) return {};

  Tensor<float> windows{gradient.width, gradient.height, total.kernel * run};
  add_product(windows.values.data(),
              {gradient.values.data(), gradient.width * gradient.height, outputs, outputs},
              transposed, windows.channels);
  Tensor<float> sums{input.width, input.height, input.channels};
  const float* next = windows.values.data();
  for (int y = 0; y < gradient.height; ++y) {
    for (int x = 0; x < gradient.width; ++x) {
      for (int row = 0; row < total.kernel; ++row, next += run) {
        float* sum = sums.at(x * total.stride, y * total.stride + row);
        std::transform(next, next + run, sum, sum, std::plus());
      }
    }
  }
  std::ranges::transform(sums.values, input.values, sums.values.begin(),
                         [](float sum, float value) { return value > 0 ? sum : 0; });
  return sums;
}

}  // namespace

Optimizer::Optimizer(int channels)
    : network_(channels),
      gradients_(channels),
      means_(channels),
      squares_(channels),
      transposed_(channels) {
  screens::Rng rng(1);
  for (Layer& layer : network_.layers) {
    const double gain = &layer == &network_.layers.back() ? 0.1 : 2;  // He's initialization.
    const double reach = std::sqrt(3 * gain * layer.outputs() / std::ssize(layer.weights));
    for (float& weight : layer.weights) weight = static_cast<float>(rng.within(reach));
  }
  transpose_weights();
}

void Optimizer::transpose_weights() {
  for (std::size_t index = 0; index < network_.layers.size(); ++index) {
    const Layer& layer = network_.layers[index];
    auto next = transposed_.layers[index].weights.begin();
    for (int output = 0; output < layer.outputs(); ++output) {
      for (std::size_t at = output; at < layer.weights.size(); at += layer.outputs())
        *next++ = layer.weights[at];
    }
  }
}

void Optimizer::backpropagate(const Tensor<std::uint8_t>& patch, const LossGradient& loss) {
  // Most examples are soon answered well, and going back through them would teach nothing.
  constexpr double worth_learning = 0.004;
  std::vector<Tensor<float>> inputs;
  const Network::Output error = loss(network_.run(patch, &inputs));
  if (std::sqrt(std::inner_product(error.begin(), error.end(), error.begin(), 0.0)) <
      worth_learning)
    return;

  Tensor<float> gradient{1, 1, Network::outputs, {error.begin(), error.end()}};
  for (std::size_t index = inputs.size(); index-- > 0;) {
    gradient = backward(inputs[index], gradient, gradients_.layers[index],
                        index == 0 ? nullptr : transposed_.layers[index].weights.data());
  }
}

void Optimizer::update(float rate) {
  constexpr float mean_memory = 0.9F;
  constexpr float square_memory = 0.995F;
  constexpr float decay = 0.03F;
  constexpr float tiny = 1e-12F;  // Keeps idle averages from sinking into slow denormal numbers.
  const auto bias_correction =
      static_cast<float>(std::sqrt(1 - std::pow(square_memory, ++updates_)));
  for (std::size_t index = 0; index < network_.layers.size(); ++index) {
    for (const auto part : {&Layer::weights, &Layer::biases}) {
      const auto numbers = [&](Network& of) { return (of.layers[index].*part).data(); };
      float* weights = numbers(network_);
      float* gradients = numbers(gradients_);
      float* means = numbers(means_);
      float* squares = numbers(squares_);
      const std::size_t count = (network_.layers[index].*part).size();
      for (std::size_t at = 0; at < count; ++at) {
        const float gradient = std::exchange(gradients[at], 0) + tiny;
        means[at] += (1 - mean_memory) * (gradient - means[at]);
        squares[at] += (1 - square_memory) * (gradient * gradient - squares[at]);
        const float step = bias_correction * means[at] / (std::sqrt(squares[at]) + 1e-5F);
        weights[at] -= rate * (step + decay * weights[at]);
      }
    }
  }
  transpose_weights();
}

}  // namespace oxo::vision
