oxo_add_library(oxo_heuristic
  SOURCES heuristic.cpp line_board.cpp threats.cpp LIBRARIES oxo_core)
