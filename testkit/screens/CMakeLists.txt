if(NOT OXO_WITH_VISION)
  return()
endif()

# OpenCV draws, and the formats' reference libraries encode. None of them is in the product.
# OpenCV's own CMake package would need every module installed.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(library opencv_core opencv_imgproc png turbojpeg)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  list(APPEND libraries ${${library}_LIBRARY})
endforeach()

oxo_add_library(oxo_screens
  SOURCES board.cpp colours.cpp files.cpp widgets.cpp marks.cpp paint.cpp paths.cpp pieces.cpp
          random_scene.cpp screens.cpp theme.cpp wallpaper.cpp
          photos/camera.cpp photos/film.cpp photos/hand.cpp photos/paper.cpp photos/photos.cpp photos/rack.cpp photos/room.cpp
  LIBRARIES ${libraries})
target_include_directories(oxo_screens SYSTEM PUBLIC ${OPENCV_INCLUDE_DIR})

oxo_add_benchmark(screens_draw SOURCES draw.cpp LIBRARIES oxo_screens)
