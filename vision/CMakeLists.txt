oxo_add_library(oxo_vision
  SOURCES
    annotate.cpp cells.cpp discs.cpp finder.cpp ghosts.cpp image.cpp marks.cpp matrix.cpp
    network.cpp pyramid.cpp reading.cpp reread.cpp rims.cpp search.cpp survey.cpp views.cpp
    weights.cpp
  LIBRARIES oxo_rules OpenCV::imgproc OpenCV::core PNG::PNG TurboJPEG::TurboJPEG)
oxo_embed(oxo_vision networks/finder.bin)
oxo_embed(oxo_vision networks/classifier.bin)
# cv::Mat reads its bytes as any type, and g++ 12 at -O3 has dropped stores near such code.
target_compile_options(oxo_vision PRIVATE -fno-math-errno -fno-strict-aliasing)
# OpenCV's assertions name their file, which must not give away where it was built.
target_compile_options(oxo_vision PRIVATE -fmacro-prefix-map=${oxo_SOURCE_DIR}/=)

if(OXO_BUILD_TESTS)
  oxo_add_benchmark(vision_train
    SOURCES train/examples.cpp train/learner.cpp train/main.cpp
    LIBRARIES oxo_vision oxo_screens)
  target_compile_options(vision_train PRIVATE -fno-math-errno)
endif()

oxo_add_test(vision_tests
  SOURCES tests/image_test.cpp tests/network_test.cpp tests/reading_test.cpp tests/reread_test.cpp
          tests/see_test.cpp
  LIBRARIES oxo_vision oxo_screens oxo_process)
oxo_add_fuzzer(images LIBRARIES oxo_vision)
