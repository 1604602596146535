oxo_add_library(oxo_rules
  SOURCES
    board_check.cpp game.cpp game_notation.cpp geometry.cpp move_notation.cpp move_order.cpp
    position.cpp position_notation.cpp renju.cpp requirements.cpp threats.cpp turn.cpp
    readers/array.cpp readers/drawn_board.cpp readers/grid.cpp readers/link.cpp
    readers/literal.cpp readers/move_list.cpp readers/number_groups.cpp readers/object.cpp
    readers/pgn.cpp readers/psq.cpp readers/record.cpp readers/remark.cpp readers/rif.cpp
    readers/saved_game.cpp readers/sgf.cpp readers/sgf_meaning.cpp readers/sgf_syntax.cpp
    readers/symbols.cpp
  LIBRARIES oxo_base tl::expected)
target_include_directories(oxo_rules PUBLIC
  $<BUILD_INTERFACE:${oxo_SOURCE_DIR}/engine/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

oxo_add_fuzzer(games LIBRARIES oxo_rules)
oxo_add_fuzzer(positions LIBRARIES oxo_rules)
oxo_add_fuzzer(saved_games LIBRARIES oxo_rules)

oxo_add_test(rules_tests ALSO sanitize
  SOURCES
    tests/notation_test.cpp tests/pasted_test.cpp tests/renju_test.cpp tests/round_trip_test.cpp
    tests/saved_game_test.cpp tests/turn_test.cpp
  LIBRARIES oxo_reference)
