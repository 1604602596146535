#include "bench/rater/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oxo {
namespace {

constexpr float decay = 1e-4F;

void normalize(std::vector<float>& odds) {
  const float total = std::reduce(odds.begin(), odds.end());
  for (float& share : odds) share /= total;
}

}  // namespace

Learner::Learner(int rows, int width, float sharpness, Random& random)
    : width_(width),
      sharpness_(sharpness),
      weights_(static_cast<std::size_t>(rows) * width),
      squares_(rows, 0.01F) {
  for (float& weight : weights_) weight = static_cast<float>(random.below(201) - 100) / 2000;
}

void Learner::add_rows(const Rows& rows, float* sums) {
  for (const int number : rows) std::transform(sums, sums + width_, row(number), sums, std::plus());
}

float Learner::square_of(const float* slopes) const {
  return std::inner_product(slopes, slopes + width_, slopes, 0.0F) / static_cast<float>(width_);
}

void Learner::descend(int number, const float* slopes, float square, float rate) {
  const float step = rate / std::sqrt(squares_[number] += square);
  float* const weights = row(number);
  for (int i = 0; i < width_; ++i) weights[i] -= step * (slopes[i] + decay * weights[i]);
}

double Learner::learn(const Lesson& lesson, float rate) {
  const auto& moves = lesson.moves;
  scratch_.assign((moves.size() + 3) * width_, 0);
  float* const position = scratch_.data();
  float* const position_slopes = position + width_;
  float* const slopes = position_slopes + width_;
  const auto sums_of = [&](std::size_t move) { return slopes + (move + 1) * width_; };

  add_rows(lesson.position, position);
  float least = moves[0].nodes;
  for (const Lesson::Move& move : moves) least = std::min(least, move.nodes);
  std::vector<float> odds(moves.size());
  std::vector<float> wanted(moves.size());
  for (std::size_t move = 0; move < moves.size(); ++move) {
    float* const sums = sums_of(move);
    std::copy_n(position, width_, sums);
    add_rows(moves[move].facts, sums);
    for (int i = 0; i < width_; ++i) sums[i] = std::max(sums[i], 0.0F);
    odds[move] =
        std::inner_product(sums, sums + width_, row(moves[move].output), moves[move].prior);
    wanted[move] = std::pow(least / moves[move].nodes, sharpness_);
  }
  const auto favourite = std::ranges::max_element(odds);
  const double regret = std::min(std::log2(moves[favourite - odds.begin()].nodes / least), 3.0F);
  std::ranges::transform(odds, odds.begin(),
                         [top = *favourite](float rating) { return std::exp(rating - top); });
  normalize(odds);
  normalize(wanted);

  for (std::size_t move = 0; move < moves.size(); ++move) {
    const float error = odds[move] - wanted[move];
    if (std::abs(error) < 0.002F) continue;
    float* const sums = sums_of(move);
    const float* const output = row(moves[move].output);
    for (int i = 0; i < width_; ++i) {
      slopes[i] = sums[i] > 0 ? error * output[i] : 0;
      position_slopes[i] += slopes[i];
      sums[i] *= error;
    }
    descend(moves[move].output, sums, square_of(sums), rate);
    const float square = square_of(slopes);
    for (const int number : moves[move].facts) descend(number, slopes, square, rate);
  }
  const float square = square_of(position_slopes);
  for (const int number : lesson.position) descend(number, position_slopes, square, rate);
  return regret;
}

std::vector<std::int16_t> Learner::weights(int unit) const {
  std::vector<std::int16_t> whole(weights_.size());
  std::ranges::transform(weights_, whole.begin(), [&](float weight) {
    return std::lround(weight * static_cast<float>(unit));
  });
  return whole;
}

}  // namespace oxo
