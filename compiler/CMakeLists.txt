oxo_add_library(oxo_compiler
  SOURCES chip_board.cpp estimate.cpp header.cpp limits.cpp strategy.cpp table.cpp walk.cpp
    connect4/move_chooser.cpp connect4/move_table.cpp connect4/proof.cpp
    connect4/strategy.cpp connect4/walk.cpp
  LIBRARIES oxo::engine oxo_arduino oxo_base fmt::fmt)

oxo_add_test(compiler_tests ALSO sanitize
  SOURCES tests/compiler_test.cpp tests/connect4_test.cpp LIBRARIES oxo_compiler oxo_reference)

oxo_add_test(compiler_long_tests HOT EXHAUSTIVE Shipped*5x5*
  SOURCES tests/command_test.cpp tests/shipped_test.cpp LIBRARIES oxo_compiler oxo_process)
