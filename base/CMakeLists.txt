oxo_add_library(oxo_base
  SOURCES platform.cpp text.cpp weights_file.cpp LIBRARIES fmt::fmt Threads::Threads)
oxo_add_system_source(oxo_base memory)

oxo_add_test(base_tests ALSO sanitize SOURCES tests/weights_file_test.cpp LIBRARIES oxo_base)
oxo_add_fuzzer(weights LIBRARIES oxo_base)
