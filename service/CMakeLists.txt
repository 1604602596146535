oxo_add_library(oxo_service
  SOURCES
    analyze.cpp errors.cpp explain.cpp json.cpp move.cpp option.cpp position.cpp
    practice.cpp puzzle.cpp review.cpp service.cpp solve.cpp tree.cpp
  LIBRARIES oxo_coach nlohmann_json::nlohmann_json)

if(TARGET oxo_reader)
  oxo_add_library(oxo_service_see SOURCES follow.cpp see.cpp LIBRARIES oxo_service oxo_reader)
endif()

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  # Its time is spent in the engine, and a first build should be quick.
  target_compile_options(oxo_service PRIVATE -O1)
  if(TARGET oxo_service_see)
    target_compile_options(oxo_service_see PRIVATE -O1)
  endif()
endif()

oxo_add_test(service_tests ALSO sanitize SOURCES tests/service_test.cpp LIBRARIES oxo_service)
