oxo_add_library(oxo_engine
  SOURCES
    analysis.cpp book.cpp budget.cpp built_in_book.cpp census.cpp choice.cpp oracle.cpp platform.cpp
    score.cpp solver.cpp study.cpp
    heuristic/glance.cpp heuristic/heuristic.cpp heuristic/line_board.cpp heuristic/threats.cpp
  LIBRARIES oxo_rules Threads::Threads)
add_library(oxo::engine ALIAS oxo_engine)
# The exact methods compile apart, so that no other code changes how they are inlined.
set_source_files_properties(gravity/gravity.cpp placement/placement.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The book's bytes become a string literal. The page fetches the book when it needs it instead.
set(book ${CMAKE_CURRENT_SOURCE_DIR}/connect4.book)
set(book_bytes "")
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book})
  file(READ ${book} book_hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" book_bytes "${book_hex}")
endif()
file(CONFIGURE OUTPUT book_bytes.inc CONTENT "\"@book_bytes@\"\n" @ONLY)
target_include_directories(oxo_engine SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(gravity)
add_subdirectory(placement)
