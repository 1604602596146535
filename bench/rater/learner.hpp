#pragma once

// Learns the weights of a PolicyNetwork from choices among moves whose costs were measured.

#include <cstdint>
#include <vector>

#include "base/random.hpp"

namespace oxo {

/// The cost of a move that fails.
inline constexpr float never = 1e30F;

/// The rows that some facts name.
struct Rows : std::vector<std::uint16_t> {
  void operator()(int row) { push_back(static_cast<std::uint16_t>(row)); }
};

struct Lesson {
  struct Move {
    Rows facts;
    int output;
    float prior;  ///< What the search adds to its rating, as a logarithm of odds.
    float nodes;  ///< What its proof costs, or `never`.
  };

  Rows position;
  std::vector<Move> moves;
};

class Learner {
 public:
  Learner(int rows, int width, float sharpness, Random& random);

  /// One step of Adagrad towards odds that fall with the cost to the power `sharpness`. Returns the
  /// regret: how many times the favourite's cost must be halved to match the best, up to 3.
  double learn(const Lesson& lesson, float rate);

  /// As a PolicyNetwork with this `unit` reads them.
  std::vector<std::int16_t> weights(int unit) const;

 private:
  float* row(int number) { return &weights_[static_cast<std::size_t>(number) * width_]; }
  void add_rows(const Rows& rows, float* sums);
  float square_of(const float* slopes) const;
  void descend(int number, const float* slopes, float square, float rate);

  int width_;
  float sharpness_;
  std::vector<float> weights_;
  std::vector<float> squares_;  ///< Of each row's slopes so far.
  std::vector<float> scratch_;
};

}  // namespace oxo
