#include "vision/turn.hpp"

#include <gmock/gmock.h>

#include <oxo/notation.hpp>

namespace oxo::vision {
namespace {

constexpr Rgb red_in_warm_light{235, 95, 25};
constexpr Rgb yellow_disc{230, 200, 40};

std::string side_of(std::string_view name, DiscColours colours) {
  const auto side = side_named(name, {.gravity = true, .disc_colours = colours});
  return side ? to_string(*side) : side.error().message;
}

TEST(Turn, NamesColoursAsPeopleDo) {
  EXPECT_EQ(colour_name({150, 20, 30}), "red");
  EXPECT_EQ(colour_name(yellow_disc), "yellow");
  EXPECT_EQ(colour_name({40, 130, 200}), "blue");
  EXPECT_EQ(colour_name({25, 28, 35}), "black");
  EXPECT_EQ(colour_name({240, 235, 220}), "white");
}

TEST(Turn, GoesToTheColourThatSuitsTheName) {
  EXPECT_EQ(side_of(" Red", {yellow_disc, red_in_warm_light}), "o");
  EXPECT_EQ(side_of("yellow", {yellow_disc, red_in_warm_light}), "x");
  EXPECT_EQ(side_of("o", {yellow_disc, red_in_warm_light}), "o");
  EXPECT_EQ(side_of("red", {yellow_disc, std::nullopt}), "o");
  EXPECT_EQ(side_of("red", {}), "x");
}

TEST(Turn, RefusesAColourThatSuitsNeitherSideOrBoth) {
  using testing::HasSubstr;
  EXPECT_THAT(side_of("blue", {yellow_disc, Rgb{200, 0, 0}}),
              HasSubstr("x looks yellow and o looks red"));
  EXPECT_THAT(side_of("red", {Rgb{90, 0, 0}, Rgb{250, 60, 60}}), HasSubstr("not clearly one side"));
  EXPECT_THAT(side_of("mine", {}), HasSubstr("give x, o or a colour"));
}

}  // namespace
}  // namespace oxo::vision
