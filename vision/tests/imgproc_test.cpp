#include <gmock/gmock.h>

#include <cmath>

#include "vision/imgproc/edges.hpp"
#include "vision/imgproc/resample.hpp"
#include "vision/tests/noise.hpp"

namespace oxo::vision {
namespace {

using testing::ElementsAre;

TEST(Resample, HalvesByRoundedMeansAndDropsWhatIsOdd) {
  const Image image{7, 5, noise<std::uint8_t>(7 * 5 * 3)};
  const Image half = halved(image);
  ASSERT_EQ(half.rgb.size(), 3U * 2 * 3);
  for (int channel = 0; channel < 3; ++channel) {
    const int sum = image.at(4, 2)[channel] + image.at(5, 2)[channel] + image.at(4, 3)[channel] +
                    image.at(5, 3)[channel];
    EXPECT_EQ(half.at(2, 1)[channel], std::lround(sum / 4.0));
  }
}

TEST(Resample, InterpolatesBetweenPixelsAndRepeatsTheBorder) {
  const Image image{2, 1, {0, 100, 8, 200, 100, 16}};
  EXPECT_THAT(sample_bilinear(image, {0, -3, 2, 1}, {4, 1}).rgb,
              ElementsAre(0, 100, 8, 50, 100, 10, 150, 100, 14, 200, 100, 16));
}

TEST(Resample, WarpsAnUprightViewAsItSamplesIt) {
  const Image image{9, 9, noise<std::uint8_t>(9 * 9 * 3)};
  const Area area{1.5, 2, 5, 4};
  EXPECT_EQ(warp_bilinear(image, onto(area), {10, 8}).rgb,
            sample_bilinear(image, area, {10, 8}).rgb);
}

TEST(Homography, TakesFourCornersToFourAndBack) {
  const Area cells{0, 0, 7, 6};
  const Quad quad{{{40, 60}, {900, 10}, {800, 700}, {90, 520}}};
  const Homography plane = between(cells, quad);
  for (int at = 0; at < 4; ++at) {
    EXPECT_LT(length_of(plane(cells)[at] - quad[at]), 1e-6);
    EXPECT_LT(length_of(plane.inverse()(quad[at]) - corners_of(cells)[at]), 1e-6);
  }
}

TEST(Resample, SumsFractionsOfPixelsAndNothingOutside) {
  const Tensor<std::int16_t> tensor{2, 2, 4, {8, 0, 0, 0, 0, 8, 0, 0, 0, 0, 8, 0, 0, 0, 0, 8}};
  EXPECT_THAT(sample_sums(tensor, {-0.25, 0.5, 3, 4}, {2, 1}).values,
              ElementsAre(4, 1, 8, 2, 0, 3, 0, 6));
  EXPECT_THAT(sample_sums(tensor, {5, 5, 1, 1}, {1, 1}).values, ElementsAre(0, 0, 0, 0));
}

TEST(Edges, FallIntoTheBinOfTheirDirectionInTheColourThatChangesMost) {
  const auto bins_of_ramp = [](int across, int down) {
    Image image = blank_image(6, 6);
    for (int y = 0; y < 6; ++y) {
      for (int x = 0; x < 6; ++x) {
        image.at(x, y)[0] = y;
        image.at(x, y)[1] = 128 + across * x + down * y;
      }
    }
    const Tensor<std::int16_t> edges = oriented_edges(image);
    return std::vector(edges.at(1, 1), edges.at(2, 1));
  };
  EXPECT_THAT(bins_of_ramp(10, 0), ElementsAre(80, 0, 0, 0));
  EXPECT_THAT(bins_of_ramp(0, -10), ElementsAre(0, 80, 0, 0));
  EXPECT_THAT(bins_of_ramp(10, 10), ElementsAre(0, 0, 113, 0));
  EXPECT_THAT(bins_of_ramp(-10, 5), ElementsAre(40, 0, 0, 57));
}

TEST(Edges, AreScaledAsByTheLibrarysLogarithm) {
  for (int edge = 0; edge < 4000; ++edge) {
    EXPECT_NEAR(log_scaled({1, 1, 1, {static_cast<float>(edge)}}).values[0],
                std::min(42 * std::log1p(edge / 6.0), 255.0), 0.501);
  }
}

}  // namespace
}  // namespace oxo::vision
