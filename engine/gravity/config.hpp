#pragma once

#include "engine/core/techniques.hpp"
#include "engine/gravity/input_features.hpp"
#include "engine/gravity/node.hpp"
#include "engine/gravity/weights.hpp"

namespace oxo::gravity {

/// The search is a template on a configuration, which gives it its shape and what follows here.
/// These are constants, so asking for a technique costs nothing.
struct Shipped {
  static constexpr Techniques techniques{};
  static constexpr const FeatureWeights& weights() { return learned_weights; }
};

/// For tests and benchmarks.
template <class Config>
struct Switchable : Config {
  Techniques techniques;
};

/// Learns the shape at run time.
template <int N>
class AnySize : public Shipped {
 public:
  static constexpr int words = N;

  explicit AnySize(Game game) : shape_(game.columns(), game.rows(), game.k()) {}
  static constexpr bool fits(Game game) { return game.columns() * (game.rows() + 1) <= 64 * N; }
  const Shape<N>& shape() const { return shape_; }

 private:
  Shape<N> shape_;
};

/// Enough for any game.
inline constexpr int max_words = (Game::max_side * (Game::max_side + 1) + 63) / 64;

/// With the shape known to the compiler, every shift and mask is a constant.
class ConnectFour : public Shipped {
 public:
  static constexpr int words = 1;

  explicit ConnectFour(Game /*game*/) {}
  static constexpr bool fits(Game game) {
    return game.columns() == known.columns && game.rows() == known.rows && game.k() == known.k;
  }
  static constexpr const Shape<1>& shape() { return known; }

#ifndef __wasm__  // The page would have to load it before its first move.
  /// For training.
  explicit ConnectFour(ConnectFourPolicy policy) : policy_(policy) {}
  const ConnectFourPolicy& policy() const { return policy_; }

 private:
  static ConnectFourPolicy shipped_policy();

  ConnectFourPolicy policy_ = shipped_policy();
#endif

 private:
  static constexpr const Shape<1>& known = InputFeatures::shape;
};

}  // namespace oxo::gravity
