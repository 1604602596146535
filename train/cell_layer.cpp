// The gomoku network's features of each cell, in floats and with their gradients, for
// cell_layer.py. Made of PyTorch's own operations, they take several times as long on a CPU.
// engine/heuristic/gomoku_weights.hpp has the formulas.

#include <cstdint>
#include <utility>

#include "engine/heuristic/gomoku_weights.hpp"

#ifdef __x86_64__
#define OXO_KERNEL extern "C" [[gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define OXO_KERNEL extern "C"
#endif

namespace oxo::heuristic {

using Half = std::array<float, half_features>;

/// The cells of several positions, one position after another.
struct CellBatch {
  std::int64_t positions;
  const std::int64_t* starts;  ///< Of each position, and then the end.
  const std::array<std::int16_t, 8>* rows;
  const std::int16_t* places;
  Features* features;

  std::pair<int, int> cells_of(int position) const {
    return {starts[position], starts[position + 1]};
  }
};

namespace {

OXO_INLINE void add(Features& sum, const Features& more, float times = 1) {
  for (int i = 0; i < feature_count; ++i) sum[i] += more[i] * times;
}

// A half of the features on each cell of one position.
class Plane {
 public:
  OXO_INLINE void set(int place, const Features& features, int first) {
    std::copy_n(&features[first], half_features, halves_[place].begin());
  }
  OXO_INLINE void clear(int place) { halves_[place] = {}; }

  OXO_INLINE Half around(int place) const {
    Half sum{};
#pragma GCC unroll 8
    for (const int step : Grid::neighbours) {
      for (int i = 0; i < half_features; ++i) sum[i] += halves_[place + step][i];
    }
    return sum;
  }

 private:
  alignas(64) std::array<Half, Grid::size> halves_{};
};

OXO_INLINE float clip(float sum) {
  const float above = sum > 0 ? sum : 0;
  return above < feature_limit ? above : feature_limit;
}

OXO_INLINE float through_clip(float gradient, float clipped) {
  const float above = clipped > 0 ? gradient : 0;
  return clipped < feature_limit ? above : 0;
}

}  // namespace

/// Fills the batch's features, and sums those of each position.
OXO_KERNEL void pool(const CellBatch& batch, const Features* table, const Half& weights,
                     Features* pooled) {
  const Half mixing = weights;
  Plane own;
  for (int position = 0; position < batch.positions; ++position) {
    const auto [first, end] = batch.cells_of(position);
    for (int cell = first; cell < end; ++cell) {
      Features sum{};
#pragma GCC unroll 8
      for (const int row : batch.rows[cell]) add(sum, table[row]);
      for (int i = 0; i < half_features; ++i) sum[i] = clip(sum[i]);
      own.set(batch.places[cell], sum, 0);
      batch.features[cell] = sum;
    }
    Features total{};
    for (int cell = first; cell < end; ++cell) {
      const Half around = own.around(batch.places[cell]);
      Features& features = batch.features[cell];
      for (int i = 0; i < half_features; ++i)
        features[half_features + i] = clip(features[half_features + i] + mixing[i] * around[i]);
      add(total, features);
    }
    pooled[position] = total;
    for (int cell = first; cell < end; ++cell) own.clear(batch.places[cell]);
  }
}

/// Each cell's features times those that its position wants.
OXO_KERNEL void score(const CellBatch& batch, const Features* wanted, float* scores) {
  for (int position = 0; position < batch.positions; ++position) {
    const auto [first, end] = batch.cells_of(position);
    for (int cell = first; cell < end; ++cell)
      scores[cell] = dot(batch.features[cell], wanted[position]);
  }
}

// Below, `by_name` is the gradient of the loss with respect to `name`.

OXO_KERNEL void score_gradient(const CellBatch& batch, const float* by_scores,
                               Features* by_wanted) {
  for (int position = 0; position < batch.positions; ++position) {
    const auto [first, end] = batch.cells_of(position);
    Features sum{};
    for (int cell = first; cell < end; ++cell) add(sum, batch.features[cell], by_scores[cell]);
    by_wanted[position] = sum;
  }
}

/// Through both uses of the features. `by_table` must be zero.
OXO_KERNEL void feature_gradient(const CellBatch& batch, const Half& weights,
                                 const Features* by_pooled, const Features* wanted,
                                 const float* by_scores, Features* by_table, Half& by_weights) {
  const Half mixing = weights;
  Half by_mixing{};
  Plane by_mixed;
  alignas(64) std::array<Features, Game::max_cells> by_features;
  for (int position = 0; position < batch.positions; ++position) {
    const auto [first, end] = batch.cells_of(position);
    for (int cell = first; cell < end; ++cell) {
      Features gradient = by_pooled[position];
      add(gradient, wanted[position], by_scores[cell]);
      for (int i = half_features; i < feature_count; ++i)
        gradient[i] = through_clip(gradient[i], batch.features[cell][i]);
      by_mixed.set(batch.places[cell], gradient, half_features);
      by_features[cell - first] = gradient;
    }
    for (int cell = first; cell < end; ++cell) {
      const Half around = by_mixed.around(batch.places[cell]);
      Features gradient = by_features[cell - first];
      for (int i = 0; i < half_features; ++i) {
        const float own = batch.features[cell][i];
        by_mixing[i] += around[i] * own;
        gradient[i] = through_clip(gradient[i] + mixing[i] * around[i], own);
      }
      for (const int row : batch.rows[cell]) add(by_table[row], gradient);
    }
    for (int cell = first; cell < end; ++cell) by_mixed.clear(batch.places[cell]);
  }
  by_weights = by_mixing;
}

}  // namespace oxo::heuristic
