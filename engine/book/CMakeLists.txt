oxo_add_library(oxo_book
  SOURCES book.cpp built_in_book.cpp version_one.cpp writer.cpp LIBRARIES oxo_core)

# The page fetches the smaller connect4.book when it needs it.
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  oxo_embed(oxo_book connect4-deep.book)
endif()

oxo_add_fuzzer(books LIBRARIES oxo_book)
