// Trains the finder and the classifier on generated screens alone, and writes their weights.
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>
#include <numbers>
#include <utility>

#include "vision/train/examples.hpp"
#include "vision/train/learner.hpp"

namespace oxo::vision {
namespace {

constexpr int screen_count = 16'000;
constexpr std::uint64_t first_seed = 1'000'000'000;  // Far from the tests' and the benchmark's.

/// Cross-entropy for the verdict, and for a true block the Huber loss of the correction.
Network::Answer slope_of(const BlockExample& example, Symmetry symmetry,
                         const Network::Answer& answer) {
  Network::Answer slope;
  slope[0] = static_cast<float>(probability_of(answer[0]) - (example.correction ? 1 : 0));
  if (!example.correction) return slope;
  const Correction wanted = symmetry.apply(*example.correction);
  for (int part = 0; part < Correction::channels; ++part) {
    slope[part + 1] = static_cast<float>(std::clamp(answer[part + 1] - wanted[part], -0.25, 0.25));
  }
  return slope;
}

Network::Answer slope_of(const CellExample& example, Symmetry, const Network::Answer& answer) {
  ContentOdds odds = probabilities_of(answer.val);
  odds[static_cast<int>(example.content)] -= 1;
  Network::Answer slope;
  std::ranges::copy(odds.val, slope.val);
  return slope;
}

/// One network's schooling. Drawing a screen costs more than studying it, so recent examples are
/// kept and studied several times, in different symmetries.
template <class Example>
class Course {
 public:
  Course(int channels, int batch) : learner_(channels), batch_(batch) {}

  const Network& network() const { return learner_.network(); }

  void take(const std::vector<Example>& examples) {
    constexpr std::size_t kept = 60'000;
    for (const Example& example : examples) {
      recent_.push_back(example);
      if (recent_.size() > kept) recent_.pop_front();
    }
    if (examples.empty()) return;
    const Example& unseen = examples[random_(examples.size())];
    const auto slope = slope_of(unseen, Symmetry(0), learner_.network().run(unseen.view)(0, 0));
    mistakes_ += cv::norm(slope, cv::NORM_INF) > 0.5;
    ++trials_;
  }

  void study(float rate) {
    for (int left = batch_; left > 0; --left) {
      const Example& example = recent_[random_(recent_.size())];
      const Symmetry symmetry(random_.uniform(0, Symmetry::count));
      learner_.study(symmetry.apply(example.view), [&](const Network::Answer& answer) {
        return slope_of(example, symmetry, answer);
      });
    }
    learner_.update(rate);
  }

  /// The percentage of examples answered wrongly before they were studied, since the last call.
  double error() { return 100.0 * std::exchange(mistakes_, 0) / std::exchange(trials_, 0); }

  bool save(const std::filesystem::path& path) const {
    const auto bytes = learner_.network().store();
    std::ofstream file(path, std::ios::binary);
    return !file.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
                .flush()
                .fail();
  }

 private:
  Learner learner_;
  int batch_;
  std::deque<Example> recent_;
  cv::RNG random_{1};
  int mistakes_ = 0;
  int trials_ = 0;
};

/// Rises quickly, and then falls to zero along a cosine.
float learning_rate(double progress) {
  const double fall = (1 + std::cos(std::numbers::pi * progress)) / 2;
  return static_cast<float>(0.002 * std::min(progress * 50, fall));
}

bool train(const std::filesystem::path& folder) {
  constexpr int head_start = 500;  // Screens that are drawn before any is studied.
  Course<BlockExample> finder(block_channels, 48);
  Course<CellExample> classifier(cell_channels, 52);
  for (int screen = 1 - head_start; screen <= screen_count; ++screen) {
    const Examples examples = examples_from(first_seed + screen, finder.network());
    finder.take(examples.blocks);
    classifier.take(examples.cells);
    if (screen <= 0) continue;
    const float rate = learning_rate(static_cast<double>(screen) / screen_count);
    finder.study(rate);
    classifier.study(rate);
    if (screen % 1000 != 0) continue;
    fmt::print(stderr, "{:5} screens: finder {:.1f}% wrong, classifier {:.1f}% wrong\n", screen,
               finder.error(), classifier.error());
  }
  return finder.save(folder / "finder.bin") && classifier.save(folder / "classifier.bin");
}

}  // namespace
}  // namespace oxo::vision

int main(int count, char** arguments) {
  cv::setNumThreads(0);
  if (count == 2 && oxo::vision::train(arguments[1])) return 0;
  std::fputs("usage: vision_train FOLDER, where FOLDER exists and can be written to\n", stderr);
  return 1;
}
