#include "bot/adb/replies.hpp"

#include <gmock/gmock.h>

namespace oxo::bot {
namespace {

using testing::HasSubstr;

TEST(Replies, ListsDevicesAmongTheDaemonsMessages) {
  EXPECT_EQ(parse_devices("* daemon not running; starting now at tcp:5037\r\n"
                          "List of devices attached\r\n"
                          "adb server version (40) doesn't match this client (41); killing...\r\n"
                          "* daemon started successfully\r\n"
                          "my phone\tdevice\r\nR58\tunauthorized\r\n\r\n"),
            (std::vector<Listing>{{"my phone", "device"}, {"R58", "unauthorized"}}));
  EXPECT_EQ(parse_devices("List of devices attached\n\n"), std::vector<Listing>{});
  EXPECT_EQ(parse_devices("usage: adb\n"), std::nullopt);
}

TEST(Replies, ChoosesTheOnlyDeviceThatIsThere) {
  EXPECT_EQ(choose_device({{"a", "offline"}, {"b", "device"}}, {})->serial, "b");
  EXPECT_EQ(choose_device({{"a", "device"}, {"b", "device"}}, "b")->serial, "b");
}

TEST(Replies, NamesTheFixForEachState) {
  const auto fix = [](const char* state) {
    return choose_device({{"a", state}}, {}).error().message;
  };
  EXPECT_THAT(fix("offline"), HasSubstr("check the cable"));
  EXPECT_THAT(fix("no permissions (user in plugdev group)"), HasSubstr("udev"));
  EXPECT_THAT(fix("recovery"), HasSubstr("start Android"));
}

TEST(Replies, TellsALostDeviceFromAFailedCommand) {
  EXPECT_THAT(connection_fault("error: device 'R58' not found")->message, HasSubstr("cable"));
  EXPECT_THAT(connection_fault("adb: more than one device/emulator")->message,
              HasSubstr("--serial"));
  EXPECT_FALSE(connection_fault("/system/bin/sh: wm: not found"));
  EXPECT_FALSE(connection_fault("error: closed"));
  EXPECT_FALSE(connection_fault("java.lang.SecurityException\n\tat checkPermissions"));
}

TEST(Replies, KnowsAFailedTapByItsStatusOrItsWords) {
  EXPECT_FALSE(tap_fault(0, "WARNING: linker: unused DT entry\n"));
  EXPECT_THAT(tap_fault(137, "")->message, HasSubstr("status 137"));
  EXPECT_THAT(tap_fault(0, "sh: input: not found\033[2J\r\n")->message,
              HasSubstr("not found?[2J)"));
}

TEST(Replies, RefusesASizeThatIsNone) {
  for (const char* text : {"", "wm: not found", "Physical size: 0x0", "Physical size: 1080",
                           "Physical size: 99999999999x2"}) {
    EXPECT_FALSE(parse_wm_size(text)) << text;
  }
}

TEST(Replies, MapsAPixelToTheTouchScreen) {
  const ScreenSize scaled =
      *parse_wm_size("Physical size: 1440x3200\r\nOverride size: 720x1600\r\n");
  EXPECT_EQ(to_touch_point({100, 3000}, {1440, 3200}, scaled), (Point{50, 1500}));
  EXPECT_EQ(to_touch_point({100, 1500}, {720, 1600}, scaled), (Point{100, 1500}));
  EXPECT_EQ(to_touch_point({3000, 100}, {3200, 1440}, scaled), (Point{1500, 50}));
  EXPECT_EQ(to_touch_point({300, 100}, {1800, 2000}, scaled), (Point{300, 100}));

  const ScreenSize letterboxed{{1080, 2400}, {1080, 1920}};
  EXPECT_EQ(to_touch_point({100, 340}, {1080, 2400}, letterboxed), (Point{100, 100}));
}

}  // namespace
}  // namespace oxo::bot
