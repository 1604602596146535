// Trains the detector and the classifier on generated screens alone, and writes their weights.
#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <opencv2/core.hpp>
#include <utility>

#include "testkit/screens/rng.hpp"
#include "vision/train/examples.hpp"
#include "vision/train/optimizer.hpp"

namespace oxo::vision {
namespace {

constexpr int screen_count = 16'000;
constexpr std::uint64_t first_seed = 1'000'000'000;  // Far from the tests' and the benchmark's.

/// Cross-entropy for the decision, and for a true block the Huber loss of the delta.
Network::Output gradient_of(const BlockExample& example, Symmetry symmetry,
                            const Network::Output& output) {
  Network::Output gradient{};
  gradient[0] = static_cast<float>(sigmoid(output[0]) - (example.delta ? 1 : 0));
  if (!example.delta) return gradient;
  const BoxDelta wanted = symmetry.apply(*example.delta);
  for (int part = 0; part < std::ssize(wanted); ++part) {
    gradient[part + 1] =
        static_cast<float>(std::clamp(output[part + 1] - wanted[part], -0.25, 0.25));
  }
  return gradient;
}

Network::Output gradient_of(const CellExample& example, Symmetry, const Network::Output& output) {
  Probabilities odds = softmax(output);
  odds[static_cast<int>(example.content)] -= 1;
  Network::Output gradient{};
  std::ranges::copy(odds, gradient.begin());
  return gradient;
}

/// One network's training. Drawing a screen costs more than learning from it, so recent examples
/// are kept in a replay buffer, and used several times in different symmetries.
template <class Example>
class Training {
 public:
  Training(int channels, int batch) : optimizer_(channels), batch_(batch) {}

  const Network& network() const { return optimizer_.network(); }

  void take(const std::vector<Example>& examples) {
    constexpr std::size_t kept = 60'000;
    for (const Example& example : examples) {
      recent_.push_back(example);
      if (recent_.size() > kept) recent_.pop_front();
    }
    if (examples.empty()) return;
    const Example& unseen = examples[rng_.below(std::ssize(examples))];
    const auto gradient = gradient_of(unseen, Symmetry(0), optimizer_.network().run(unseen.patch));
    mistakes_ += std::ranges::any_of(gradient, [](float part) { return std::abs(part) > 0.5; });
    ++trials_;
  }

  void train_batch(float rate) {
    for (int left = batch_; left > 0; --left) {
      const Example& example = recent_[rng_.below(std::ssize(recent_))];
      const Symmetry symmetry(rng_.below(Symmetry::count));
      optimizer_.backpropagate(symmetry.apply(example.patch), [&](const Network::Output& output) {
        return gradient_of(example, symmetry, output);
      });
    }
    optimizer_.update(rate);
  }

  /// The percentage of examples answered wrongly before they were trained on, since the last call.
  double error() { return 100.0 * std::exchange(mistakes_, 0) / std::exchange(trials_, 0); }

  bool save(const std::filesystem::path& path) const {
    const auto bytes = optimizer_.network().store();
    std::ofstream file(path, std::ios::binary);
    return !file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
                .flush()
                .fail();
  }

 private:
  Optimizer optimizer_;
  int batch_;
  std::deque<Example> recent_;
  screens::Rng rng_{1};
  int mistakes_ = 0;
  int trials_ = 0;
};

/// Rises quickly, and then falls to zero along a cosine.
float learning_rate(double progress) {
  const double fall = (1 + std::cos(std::numbers::pi * progress)) / 2;
  return static_cast<float>(0.002 * std::min(progress * 50, fall));
}

bool train(const std::filesystem::path& folder) {
  constexpr int head_start = 500;  // Screens that are drawn before training starts.
  Training<BlockExample> detector(block_channels, 48);
  Training<CellExample> classifier(cell_channels, 52);
  for (int screen = 1 - head_start; screen <= screen_count; ++screen) {
    const Examples examples = examples_from(first_seed + screen, detector.network());
    detector.take(examples.blocks);
    classifier.take(examples.cells);
    if (screen <= 0) continue;
    const float rate = learning_rate(static_cast<double>(screen) / screen_count);
    detector.train_batch(rate);
    classifier.train_batch(rate);
    if (screen % 1000 != 0) continue;
    fmt::print(stderr, "{:5} screens: detector {:.1f}% wrong, classifier {:.1f}% wrong\n", screen,
               detector.error(), classifier.error());
  }
  return detector.save(folder / "detector.bin") && classifier.save(folder / "classifier.bin");
}

}  // namespace
}  // namespace oxo::vision

int main(int count, char** arguments) {
  cv::setNumThreads(0);
  if (count == 2 && oxo::vision::train(arguments[1])) return 0;
  std::fputs("usage: vision_train FOLDER, where FOLDER exists and can be written to\n", stderr);
  return 1;
}
