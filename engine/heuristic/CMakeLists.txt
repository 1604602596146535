oxo_add_library(oxo_heuristic
  SOURCES heuristic.cpp line_board.cpp shallow_search.cpp threats.cpp LIBRARIES oxo_core)
