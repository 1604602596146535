oxo_add_library(oxo_compiler
  SOURCES chip_board.cpp header.cpp strategy.cpp table.cpp walk.cpp
  LIBRARIES oxo::engine oxo_arduino fmt::fmt)

oxo_add_test(compiler_tests ALSO sanitize
  SOURCES tests/compiler_test.cpp LIBRARIES oxo_compiler oxo_reference)

oxo_add_test(compiler_long_tests
  SOURCES tests/command_test.cpp tests/shipped_test.cpp LIBRARIES oxo_compiler oxo_process)
