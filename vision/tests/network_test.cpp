#include "vision/network/network.hpp"

#include <gmock/gmock.h>

#include "vision/network/matrix.hpp"
#include "vision/network/patches.hpp"
#include "vision/tests/noise.hpp"

namespace oxo::vision {
namespace {

// Whole numbers of this size add up exactly in floats, in any order.
TEST(Matrix, MultipliesAsTheTextbookDoesWithEitherInstructions) {
  constexpr int columns = 4 * column_block;
  const auto left = noise<float>(200);
  const auto right = noise<float>(6 * columns);
  for (int rows = 1; rows <= 13; ++rows) {
    std::vector<float> expected(rows * columns, 1);
    for (int at = 0; at < rows * columns; ++at) {
      for (int term = 0; term < 6; ++term) {
        expected[at] += left[at / columns * 5 + term / 3 * 70 + term % 3 * 2] *
                        right[term * columns + at % columns];
      }
    }
    for (const Instructions instructions : {Instructions::portable, Instructions::fastest}) {
      std::vector<float> sum(rows * columns, 1);
      add_product(sum.data(), {left.data(), rows, 5, 3, 2, 2, 70}, right.data(), columns,
                  instructions);
      EXPECT_EQ(sum, expected) << rows;
    }
  }
}

TEST(Network, SlidesOverALargeImageAsIfItRanOnEachPatch) {
  const Tensor<std::uint8_t> image{45, 40, 4, noise<std::uint8_t>(45 * 40 * 4)};
  const Tensor<float> outputs = scanner().run(image);
  ASSERT_EQ(std::pair(outputs.width, outputs.height), std::pair(4, 3));
  Patch patch{block_side, block_side, 4};
  for (int y = 0; y < block_side; ++y) {
    std::copy_n(image.at(3 * scanner_stride, 2 * scanner_stride + y), patch.row_length(),
                patch.at(0, y));
  }
  EXPECT_NEAR(outputs.at(3, 2)[0], scanner().run(patch).values[0], 0.001);
}

TEST(Symmetry, TurnsAPatchAsIfThePictureHadBeenTurned) {
  constexpr int side = 80;
  const Image picture{side, side, noise<std::uint8_t>(side * side * 3)};
  const auto patch_of = [](const Image& image) {
    Pyramid pyramid(image);
    return cell_patch(pyramid, onto(zoomed(Area{0, 0, side, side}, 1 / 1.2)));
  };
  for (int index = 0; index < Symmetry::count; ++index) {
    const Symmetry symmetry(index);
    Image turned = picture;
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) {
        std::copy_n(
            picture.at(symmetry.mirrored ? side - 1 - x : x, symmetry.flipped ? side - 1 - y : y),
            3, symmetry.transposed ? turned.at(y, x) : turned.at(x, y));
      }
    }
    EXPECT_EQ(symmetry.apply(patch_of(picture)).values, patch_of(turned).values) << index;
    const Point source = symmetry.undo(Point{10.5, 20.5} * (1.0 / side)) * side;
    EXPECT_EQ(*turned.at(10, 20),
              *picture.at(static_cast<int>(source.x), static_cast<int>(source.y)));
  }
}

}  // namespace
}  // namespace oxo::vision
