oxo_add_library(oxo_engine
  SOURCES
    analysis.cpp book.cpp budget.cpp built_in_book.cpp census.cpp choice.cpp oracle.cpp platform.cpp
    score.cpp solver.cpp study.cpp
    heuristic/glance.cpp heuristic/heuristic.cpp heuristic/line_board.cpp heuristic/threats.cpp
  LIBRARIES oxo_rules Threads::Threads)
add_library(oxo::engine ALIAS oxo_engine)
# The exact methods compile apart, so that no other code changes how they are inlined.
set(exact_methods gravity/gravity.cpp placement/placement.cpp)
set_source_files_properties(${exact_methods} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The page fetches the book when it needs it.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  oxo_embed(oxo_engine connect4.book)
endif()

add_subdirectory(gravity)
add_subdirectory(placement)

oxo_add_fuzzer(books LIBRARIES oxo_engine)
if(OXO_BUILD_FUZZERS)
  # No fuzzer reaches the exact methods, and its counters would make them slow to build and test.
  set_source_files_properties(${exact_methods} PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
