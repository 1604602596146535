oxo_add_library(oxo_stb SOURCES codec/deflate.cpp codec/stb.cpp LIBRARIES stb::stb)
# On a damaged file stb lets numbers overflow that only become pixels.
target_compile_options(oxo_stb PRIVATE -fwrapv -fno-sanitize=undefined)

oxo_add_library(oxo_vision
  SOURCES
    annotate.cpp reading.cpp
    codec/codec.cpp codec/jpeg.cpp codec/orientation.cpp codec/png.cpp
    imgproc/edges.cpp imgproc/pyramid.cpp imgproc/resample.cpp
    network/matrix.cpp network/network.cpp network/patches.cpp network/weights.cpp
    detect/detector.cpp detect/lattice_fit.cpp detect/search.cpp
    cells/cells.cpp cells/discs.cpp cells/faint_marks.cpp cells/marks.cpp
    track/borders.cpp track/reread.cpp
  LIBRARIES oxo_rules oxo_stb)
oxo_embed(oxo_vision network/detector.bin)
oxo_embed(oxo_vision network/classifier.bin)
target_compile_options(oxo_vision PRIVATE -fno-math-errno
  $<$<BOOL:${OXO_BUILD_FUZZERS}>:-DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION>)

if(OXO_BUILD_TESTS)
  oxo_add_library(oxo_labelled_screenshots SOURCES tests/labelled.cpp LIBRARIES oxo_vision)
  target_compile_options(oxo_labelled_screenshots PRIVATE -O1)
  oxo_add_benchmark(vision_train
    SOURCES train/examples.cpp train/main.cpp train/optimizer.cpp
    LIBRARIES oxo_vision oxo_screens)
  target_compile_options(vision_train PRIVATE -fno-math-errno)
endif()

oxo_add_test(vision_tests HOT
  SOURCES
    tests/image_test.cpp tests/imgproc_test.cpp tests/network_test.cpp tests/reading_test.cpp
    tests/real_screenshots_test.cpp tests/reread_test.cpp tests/screens_test.cpp tests/see_test.cpp
  LIBRARIES oxo_labelled_screenshots oxo_screens oxo_process)
oxo_add_fuzzer(images LIBRARIES oxo_vision oxo_stb)
