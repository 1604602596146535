oxo_add_library(oxo_engine
  SOURCES
    analysis.cpp choice.cpp count.cpp exact_search.cpp ladder.cpp level.cpp line_search.cpp
    root_moves.cpp searcher.cpp solver.cpp traps.cpp
  LIBRARIES oxo_book oxo_gravity oxo_heuristic oxo_prover oxo_verify)
add_library(oxo::engine ALIAS oxo_engine)
