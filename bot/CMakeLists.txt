oxo_add_library(oxo_bot
  SOURCES
    actions.cpp bot.cpp comparison.cpp dimming.cpp game_tracker.cpp screen.cpp strategy.cpp
    waits.cpp
    adb/adb_device.cpp adb/capture.cpp adb/displays.cpp adb/process.cpp adb/replies.cpp
  LIBRARIES oxo_coach oxo_vision)
oxo_add_system_source(oxo_bot adb/process)

if(OXO_BUILD_TESTS)
  oxo_add_library(oxo_bot_rig SOURCES tests/rig.cpp LIBRARIES oxo_bot oxo_phone)
  target_compile_options(oxo_bot_rig PRIVATE -O1)
endif()

oxo_add_test(bot_unit_tests ALSO sanitize
  SOURCES
    tests/capture_test.cpp tests/displays_test.cpp tests/game_tracker_test.cpp
    tests/process_test.cpp tests/replies_test.cpp tests/strategy_test.cpp
  LIBRARIES oxo_bot)
oxo_add_test(bot_tests EXHAUSTIVE BotAdb.TwoHundredSeededGames*
  SOURCES
    tests/adb_test.cpp tests/command_test.cpp tests/cover_test.cpp tests/marks_test.cpp
    tests/odd_screens_test.cpp tests/series_test.cpp tests/turn_test.cpp
  LIBRARIES oxo_bot_rig oxo_process)

oxo_add_fuzzer(adb_replies LIBRARIES oxo_bot)
oxo_add_fuzzer(captures LIBRARIES oxo_bot)
