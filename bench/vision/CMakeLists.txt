if(OXO_WITH_VISION)
  oxo_add_benchmark(vision_accuracy SOURCES accuracy.cpp samples.cpp LIBRARIES oxo_vision oxo_screens)
endif()
