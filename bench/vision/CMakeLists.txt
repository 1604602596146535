if(OXO_WITH_VISION)
  oxo_add_benchmark(vision_accuracy SOURCES accuracy.cpp LIBRARIES oxo_labelled_screenshots oxo_screens)
  oxo_add_benchmark(vision_follow SOURCES follow.cpp LIBRARIES oxo_labelled_screenshots oxo_screens)
endif()
