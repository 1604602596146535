oxo_add_library(oxo_engine
  SOURCES
    analysis.cpp book.cpp built_in_book.cpp choice.cpp count.cpp exact_search.cpp level.cpp
    best_line.cpp ladder.cpp
    plain_search.cpp ranked_moves.cpp root_moves.cpp solver.cpp unsolved.cpp
  LIBRARIES oxo_gravity oxo_heuristic oxo_prover oxo_verify)
add_library(oxo::engine ALIAS oxo_engine)

# The page fetches the book when it needs it.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  oxo_embed(oxo_engine connect4.book)
endif()

oxo_add_fuzzer(books LIBRARIES oxo_engine)
