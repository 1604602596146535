#include "vision/network/matrix.hpp"

#include <array>
#include <cstring>

#include "base/processor.hpp"

namespace oxo::vision {
namespace {

struct Product {
  float* sum;
  StridedMatrix left;
  const float* right;
  int columns;
};

struct Narrow {
  using Lanes [[gnu::vector_size(16)]] = float;
  Lanes lanes;
};
struct Wide {
  using Lanes [[gnu::vector_size(32)]] = float;
  Lanes lanes;
};

/// One tile of the product, whose running totals stay in registers.
template <class Vector, int rows, int columns>
[[gnu::always_inline]] inline void add_tile(const Product& p, int row, int column) {
  using Lanes = typename Vector::Lanes;
  constexpr int lanes = sizeof(Lanes) / sizeof(float);
  constexpr int vectors = columns / lanes;
  std::array<std::array<Vector, vectors>, rows> totals{};
  const float* right = p.right + column;
  for (int run = 0; run < p.left.runs; ++run) {
    const float* left = p.left.data + row * p.left.row_step + run * p.left.run_step;
    for (int at = 0; at < p.left.run_length; ++at, right += p.columns) {
#pragma GCC unroll 6
      for (int r = 0; r < rows; ++r) {
        const float factor = left[r * p.left.row_step + at * p.left.step];
#pragma GCC unroll 12
        for (int v = 0; v < vectors; ++v) {
          Lanes terms;
          std::memcpy(&terms, right + v * lanes, sizeof terms);
          totals[r][v].lanes += factor * terms;
        }
      }
    }
  }
#pragma GCC unroll 6
  for (int r = 0; r < rows; ++r) {
    float* sum = p.sum + (row + r) * p.columns + column;
#pragma GCC unroll 12
    for (int v = 0; v < vectors; ++v) {
      Lanes total;
      std::memcpy(&total, sum + v * lanes, sizeof total);
      total += totals[r][v].lanes;
      std::memcpy(sum + v * lanes, &total, sizeof total);
    }
  }
}

/// A band of `rows` rows, which are at most `most_rows`.
template <class Vector, int most_rows>
[[gnu::always_inline]] inline void add_band(const Product& p, int row, int rows) {
  int column = 0;
  if constexpr (most_rows > 1) {
    if (rows < most_rows) return add_band<Vector, most_rows - 1>(p, row, rows);
  } else {
    // A single row needs a wider tile to keep the processor busy.
    for (; column + 3 * column_block <= p.columns; column += 3 * column_block) {
      add_tile<Vector, 1, 3 * column_block>(p, row, column);
    }
  }
  for (; column < p.columns; column += column_block) {
    add_tile<Vector, most_rows, column_block>(p, row, column);
  }
}

template <class Vector, int most_rows>
[[gnu::always_inline]] inline void add_bands(const Product& p) {
  for (int row = 0, bands = (p.left.rows + most_rows - 1) / most_rows; bands > 0; --bands) {
    const int rows = (p.left.rows - row) / bands;
    add_band<Vector, most_rows>(p, row, rows);
    row += rows;
  }
}

#ifdef __x86_64__
[[gnu::target("avx2,fma")]] void add_with_avx2(const Product& p) { add_bands<Wide, 6>(p); }
#endif

}  // namespace

void add_product(float* sum, const StridedMatrix& left, const float* right, int columns,
                 [[maybe_unused]] Instructions instructions) {
  const Product product{sum, left, right, columns};
#ifdef __x86_64__
  if (instructions == Instructions::fastest && processor.has_avx2) {
    add_with_avx2(product);
    return;
  }
#endif
  add_bands<Narrow, 2>(product);
}

}  // namespace oxo::vision
