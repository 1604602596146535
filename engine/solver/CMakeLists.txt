oxo_add_library(oxo_engine
  SOURCES
    analysis.cpp best_line.cpp choice.cpp count.cpp exact_search.cpp ladder.cpp level.cpp
    line_search.cpp ranked_moves.cpp root_moves.cpp solver.cpp unsolved.cpp
  LIBRARIES oxo_book oxo_gravity oxo_heuristic oxo_prover oxo_verify)
add_library(oxo::engine ALIAS oxo_engine)
