oxo_add_library(oxo_reference SOURCES forced_wins.cpp reference.cpp LIBRARIES oxo_rules)

# Only for its precompiled header, which the tests share.
file(CONFIGURE OUTPUT nothing.cpp CONTENT "")
add_library(oxo_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/nothing.cpp)
oxo_configure(oxo_test_headers)
target_link_libraries(oxo_test_headers PRIVATE GTest::gmock)
target_compile_options(oxo_test_headers PRIVATE -O0)
target_precompile_headers(oxo_test_headers PRIVATE <gmock/gmock.h> <filesystem> <functional> <random>)
