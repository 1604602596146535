#pragma once

#include <optional>

#include "engine/core/techniques.hpp"
#include "engine/gravity/input_features.hpp"
#include "engine/gravity/node.hpp"
#include "engine/gravity/weights.hpp"

namespace oxo::gravity {

/// The policy network for this game, if there is one.
std::optional<Policy> shipped_policy(Game game);

/// The search is a template on a configuration, which gives it its shape and what follows here.
struct Shipped {
  /// A constant, so asking for a technique costs nothing.
  static constexpr Techniques techniques{};
  static constexpr const FeatureWeights& weights() { return learned_weights; }

  std::optional<Policy> policy;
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

  explicit AnySize(Game game)
      : Shipped{shipped_policy(game)}, shape_(game.columns(), game.rows(), game.k()) {}
  static constexpr bool fits(Game game) { return game.columns() * (game.rows() + 1) <= 64 * N; }
  const Shape<N>& shape() const { return shape_; }

 private:
  Shape<N> shape_;
};

/// Enough for any game.
inline constexpr int max_words = (Game::max_side * (Game::max_side + 1) + 63) / 64;

/// With the shape known to the compiler, every shift and mask is a constant. That saves only
/// about 4% on x86-64, so no other size has it.
class ConnectFour : public Shipped {
 public:
  static constexpr int words = 1;

  explicit ConnectFour(Game game) : Shipped{shipped_policy(game)} {}
  static constexpr bool fits(Game game) {
    return game.columns() == known.columns && game.rows() == known.rows && game.k() == known.k;
  }
  static constexpr const Shape<1>& shape() { return known; }

 private:
  static constexpr Shape<1> known{7, 6, 4};
};

}  // namespace oxo::gravity
