#pragma once

#include <cstddef>
#include <cstdint>

namespace oxo::vision {

/// The columns of a product come in whole blocks of this many, which fit the vector registers.
inline constexpr int column_block = 16;

/// A matrix that lies scattered in an array, as the windows of a convolution do in its input. Each
/// row is `runs` runs of `run_length` numbers.
struct StridedMatrix {
  const float* data;
  int rows;
  std::ptrdiff_t row_step;
  int run_length;
  std::ptrdiff_t step = 1;  ///< From one number of a run to the next.
  int runs = 1;
  std::ptrdiff_t run_step = 0;
};

enum class Instructions : std::uint8_t { portable, fastest };

/// Adds `left * right` to `sum`. Both of those are dense, with rows of `columns` numbers. Nearly
/// all of a network's time is spent here.
void add_product(float* sum, const StridedMatrix& left, const float* right, int columns,
                 Instructions instructions = Instructions::fastest);

}  // namespace oxo::vision
