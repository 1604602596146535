oxo_add_library(oxo_tactics
  SOURCES board.cpp patterns.cpp row_counter.cpp threat_search.cpp
  LIBRARIES oxo_core)
