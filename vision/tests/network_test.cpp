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
  const Tensor<std::uint8_t> image{49, 44, 4, noise<std::uint8_t>(49 * 44 * 4)};
  const Tensor<float> outputs = detector_network().slide(image);
  ASSERT_EQ(std::pair(outputs.width, outputs.height), std::pair(4, 3));
  Patch patch{patch_side, patch_side, 4};
  for (int y = 0; y < patch_side; ++y) {
    std::copy_n(image.at(3 * Network::stride, 2 * Network::stride + y), patch.row_length(),
                patch.at(0, y));
  }
  EXPECT_NEAR(outputs.at(3, 2)[0], detector_network().run(patch)[0], 0.001);
}

TEST(Network, IsStoredAsRoundedHalfFloats) {
  Network network(block_channels);
  network.layers[0].weights[0] = -1.5F;
  network.layers[0].weights[1] = 0.09999F;
  const std::vector<std::uint8_t> stored = network.store();
  EXPECT_THAT(std::vector(stored.begin(), stored.begin() + 5),
              testing::ElementsAre(1, 0, 0xbe, 0x66, 0x2e));
  EXPECT_EQ(Network(block_channels, stored).layers[0].weights[0], -1.5F);
  EXPECT_EQ(Network(cell_channels, classifier_network().store()).layers[3].weights,
            classifier_network().layers[3].weights);
}

TEST(Symmetry, TurnsAPatchAsIfThePictureHadBeenTurned) {
  constexpr int side = 2 * patch_side;
  const Image picture{side, side, noise<std::uint8_t>(side * side * 3)};
  const auto patch_of = [](const Image& image) {
    Pyramid pyramid(image);
    return cell_patch(pyramid, {4, 4, side - 8, side - 8});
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
    const BoxDelta delta{1, 2, 3, 4};
    EXPECT_EQ(symmetry.undo(symmetry.apply(delta)), delta);
  }
}

}  // namespace
}  // namespace oxo::vision
