# The desktop builds the library too, so that the linter reads it.
oxo_add_library(oxo_binding
  SOURCES
    answer.cpp coach_answer.cpp command_answer.cpp game_answer.cpp read_answer.cpp
    search_answer.cpp tree_answer.cpp
  LIBRARIES oxo_coach)

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

oxo_add_executable(oxo_wasm SOURCES exports.cpp LIBRARIES oxo_binding)
set_target_properties(oxo_wasm PROPERTIES
  OUTPUT_NAME oxo SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})
# With the stack first, an overflow traps and cannot overwrite data.
target_link_options(oxo_wasm PRIVATE
  -mexec-model=reactor LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=4194304)

# Every visitor downloads this, and only the search has to be fast.
foreach(cold oxo_base oxo_rules oxo_core oxo_book oxo_engine oxo_coach oxo_binding oxo_wasm)
  target_compile_options(${cold} PRIVATE -Oz)
endforeach()
target_compile_options(oxo_gravity PRIVATE -msimd128)
set_source_files_properties(${oxo_SOURCE_DIR}/engine/gravity/connect_four.cpp
  TARGET_DIRECTORY oxo_gravity PROPERTIES COMPILE_OPTIONS -O3)
