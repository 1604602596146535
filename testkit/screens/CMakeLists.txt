if(NOT OXO_WITH_VISION)
  return()
endif()

oxo_add_library(oxo_screens
  SOURCES board.cpp colours.cpp files.cpp furniture.cpp marks.cpp paint.cpp paths.cpp
          random_scene.cpp screens.cpp theme.cpp wallpaper.cpp
  LIBRARIES OpenCV::imgproc OpenCV::core PNG::PNG TurboJPEG::TurboJPEG)

oxo_add_benchmark(screens_draw SOURCES draw.cpp LIBRARIES oxo_screens)
oxo_add_test(screens_tests SOURCES tests/screens_test.cpp LIBRARIES oxo_screens)
