oxo_add_library(oxo_gravity SOURCES connect_four.cpp gravity.cpp policies.cpp LIBRARIES oxo_core)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  foreach(network connect4 connect4-7x7 connect4-8x6 connect4-9x5)
    oxo_embed(oxo_gravity ${network}.weights)
  endforeach()
endif()

# Vectors pass only between functions that are inlined into one, so their ABI does not matter.
target_compile_options(oxo_gravity PUBLIC $<BUILD_INTERFACE:-Wno-psabi>)

oxo_add_test(gravity_tests HOT ALSO sanitize
  SOURCES tests/follow_up_test.cpp tests/guards_test.cpp tests/method_test.cpp tests/node_test.cpp
    tests/table_test.cpp
  LIBRARIES oxo_gravity oxo_reference)
oxo_add_test(gravity_thread_tests ALSO threads
  SOURCES tests/threads_test.cpp
  LIBRARIES oxo_gravity oxo_reference)
