oxo_add_library(oxo_rules
  SOURCES
    board_check.cpp board_notation.cpp game.cpp game_notation.cpp geometry.cpp move_notation.cpp
    position.cpp position_notation.cpp requirements.cpp
  LIBRARIES oxo_base tl::expected)
target_include_directories(oxo_rules PUBLIC
  $<BUILD_INTERFACE:${oxo_SOURCE_DIR}/engine/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

oxo_add_fuzzer(games LIBRARIES oxo_rules)
oxo_add_fuzzer(positions LIBRARIES oxo_rules)
