# The library as the desktop sees it, for the strategy compiler and the tests. It is SYSTEM
# because the lint rules for C++20 cannot hold for it; its tests lint it as C++11.
add_library(oxo_arduino INTERFACE)
target_include_directories(oxo_arduino SYSTEM INTERFACE Oxo/src)

include(cmake/Firmware.cmake)

if(OXO_BUILD_TESTS)
  add_subdirectory(tests)
endif()
oxo_add_fuzzer(serial_lines LIBRARIES oxo_arduino)
