# From pixels to a board. The page's build has this alone, since a browser decodes pictures itself.
oxo_add_library(oxo_reader
  SOURCES
    reading.cpp turn.cpp
    imgproc/edges.cpp imgproc/flatten.cpp imgproc/homography.cpp imgproc/pyramid.cpp
    imgproc/resample.cpp
    network/board_network.cpp network/matrix.cpp network/network.cpp network/patches.cpp
    network/weights.cpp
    detect/detector.cpp detect/lattice_fit.cpp detect/search.cpp
    cells/cells.cpp cells/evidence.cpp cells/likeliest.cpp
    track/board_tracker.cpp track/changes.cpp track/follower.cpp track/mark_memory.cpp
    track/moves.cpp
  LIBRARIES oxo_rules)
foreach(network scanner verifier board)
  oxo_embed(oxo_reader network/${network}.weights)
endforeach()
target_compile_options(oxo_reader PRIVATE -fno-math-errno)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

oxo_add_library(oxo_stb SOURCES codec/stb.cpp LIBRARIES stb::stb)
# On a damaged file stb lets numbers overflow that only become pixels.
target_compile_options(oxo_stb PRIVATE -fwrapv -fno-sanitize=undefined)

oxo_add_library(oxo_vision
  SOURCES
    annotate.cpp
    codec/bmp.cpp codec/codec.cpp codec/gif.cpp codec/jpeg.cpp codec/orientation.cpp codec/png.cpp
  LIBRARIES oxo_reader oxo_stb)
if(TARGET webp::webp)
  target_sources(oxo_vision PRIVATE codec/webp.cpp)
  target_link_libraries(oxo_vision PUBLIC webp::webp)
  target_compile_definitions(oxo_vision PRIVATE OXO_WITH_WEBP)
endif()
target_compile_options(oxo_vision PRIVATE
  $<$<BOOL:${OXO_BUILD_FUZZERS}>:-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION>)

if(OXO_BUILD_TESTS)
  oxo_add_library(oxo_labelled_screenshots
    SOURCES tests/filmed_game.cpp tests/labelled.cpp LIBRARIES oxo_screens oxo_vision)
  target_compile_options(oxo_labelled_screenshots PRIVATE -O1)
endif()

oxo_add_test(vision_tests HOT
  SOURCES
    tests/board_tracker_test.cpp tests/follower_test.cpp tests/image_test.cpp tests/imgproc_test.cpp
    tests/likeliest_test.cpp tests/network_test.cpp tests/reading_test.cpp
    tests/real_pictures_test.cpp tests/screens_test.cpp tests/see_test.cpp tests/turn_test.cpp
  LIBRARIES oxo_labelled_screenshots oxo_screens oxo_process)
oxo_add_fuzzer(images LIBRARIES oxo_vision oxo_reader oxo_stb)
