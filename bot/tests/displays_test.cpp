#include "bot/adb/displays.hpp"

#include <gmock/gmock.h>

namespace oxo::bot {
namespace {

const Display dark_default{"0", "52", false};
const Display lit_cover{"1", "53", true};

TEST(Displays, AreTheValidViewportsOfPanels) {
  EXPECT_THAT(
      parse_displays(
          "  mViewports=[DisplayViewport{type=INTERNAL, valid=true, isActive=false, displayId=0, "
          "uniqueId='local:52', logicalFrame=Rect(0, 0 - 1080, 2640)}, "
          "DisplayViewport{type=VIRTUAL, "
          "valid=true, isActive=true, displayId=7, uniqueId='virtual:recorder'}, "
          "DisplayViewport{type=EXTERNAL, valid=false, displayId=2, uniqueId='local:54'}, "
          "DisplayViewport{type=EXTERNAL, valid=true, displayId=1, uniqueId='local:53'}]\r\n"),
      testing::ElementsAre(dark_default, lit_cover));
  EXPECT_THAT(parse_displays("mDefaultViewport=DisplayViewport{valid=true, displayId=0}"),
              testing::IsEmpty());
}

TEST(Displays, AreSeveralOnlyIfTwoPanelsAreNamed) {
  EXPECT_FALSE(has_several_panels("uniqueId='local:52' uniqueId=\"local:52\" virtual:7 local:"));
  EXPECT_TRUE(has_several_panels("uniqueId='local:52' uniqueId=\"local:53\""));
}

TEST(Displays, ALitOneIsChosenAndOfEqualsTheDefault) {
  const Display lit_default{"0", "52", true};
  EXPECT_EQ(choose_display({dark_default, lit_cover}, {}).value(), lit_cover);
  EXPECT_EQ(choose_display({lit_cover, lit_default}, {}).value(), lit_default);
  EXPECT_EQ(choose_display({}, {}).value(), std::nullopt);
}

TEST(Displays, OneThatIsNamedByEitherIdIsChosenThoughDark) {
  for (const char* id : {"0", "52"}) {
    EXPECT_EQ(choose_display({dark_default, lit_cover}, id).value(), dark_default);
  }
  EXPECT_EQ(
      choose_display({dark_default, lit_cover}, "2").error().message,
      "the device lists no display '2'; leave out --display, or give one of 0 (dark), 1 (lit)");
}

}  // namespace
}  // namespace oxo::bot
