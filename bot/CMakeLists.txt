oxo_add_library(oxo_bot
  SOURCES
    acts.cpp adb/adb_device.cpp adb/capture.cpp adb/process.cpp adb/replies.cpp bot.cpp course.cpp
    pixels.cpp strategy.cpp waits.cpp watcher.cpp
  LIBRARIES oxo_match oxo_vision)

if(OXO_BUILD_TESTS)
  oxo_add_library(oxo_bot_rig SOURCES tests/rig.cpp LIBRARIES oxo_bot oxo_phone)
  target_compile_options(oxo_bot_rig PRIVATE -O1)
endif()

oxo_add_test(bot_unit_tests ALSO sanitize
  SOURCES
    tests/capture_test.cpp tests/course_test.cpp tests/process_test.cpp tests/replies_test.cpp
    tests/strategy_test.cpp
  LIBRARIES oxo_bot)
oxo_add_test(bot_tests
  SOURCES
    tests/adb_test.cpp tests/cover_test.cpp tests/sense_test.cpp tests/series_test.cpp
    tests/turn_test.cpp
  LIBRARIES oxo_bot_rig)
oxo_add_test(bot_command_tests SOURCES tests/command_test.cpp LIBRARIES oxo_bot_rig oxo_process)

oxo_add_fuzzer(adb_replies LIBRARIES oxo_bot)
oxo_add_fuzzer(captures LIBRARIES oxo_bot)
