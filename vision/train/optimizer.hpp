#pragma once

#include <functional>
#include <vector>

#include "vision/network/network.hpp"

namespace oxo::vision {

/// Trains a network by backpropagation and AdamW.
class Optimizer {
 public:
  /// Gives the gradient of the loss at the network's output.
  using LossGradient = std::function<Network::Output(const Network::Output&)>;

  /// Starts from seeded random weights.
  explicit Optimizer(int channels);

  const Network& network() const { return network_; }

  /// Adds one example's gradient to the batch's.
  void backpropagate(const Tensor<std::uint8_t>& patch, const LossGradient& loss);

  /// Moves the weights against the batch's gradient, and starts the next batch.
  void update(float rate);

 private:
  void transpose_weights();

  Network network_;
  Network gradients_;  ///< These four hold a number for each weight.
  Network means_;
  Network squares_;
  Network transposed_;
  int updates_ = 0;
};

}  // namespace oxo::vision
