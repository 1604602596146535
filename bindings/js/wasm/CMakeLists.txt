# The desktop builds the library too, so that the linter reads it.
oxo_add_library(oxo_binding
  SOURCES
    answer.cpp game_view.cpp read_view.cpp timeline_view.cpp tree_view.cpp
  LIBRARIES oxo_service)

if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  return()
endif()

# Clang runs it after linking, but only if it is installed.
find_program(WASM_OPT wasm-opt REQUIRED)

function(oxo_add_module target name stack_bytes)
  oxo_add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})
  # With the stack first, an overflow traps and cannot overwrite data.
  target_link_options(${target} PRIVATE -mexec-model=reactor
    LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=${stack_bytes})
endfunction()

oxo_add_module(oxo_wasm oxo 4194304 SOURCES exports.cpp LIBRARIES oxo_binding)
oxo_add_module(oxo_reader_wasm reader 1048576 SOURCES reader_exports.cpp LIBRARIES oxo_service_see)
target_compile_options(oxo_reader PRIVATE -O2 -msimd128)

# Every visitor downloads this, and only the search has to be fast.
foreach(cold oxo_base oxo_rules oxo_core oxo_book oxo_engine oxo_coach oxo_service oxo_binding
    oxo_wasm)
  target_compile_options(${cold} PRIVATE -Oz)
endforeach()
foreach(vectorized oxo_gravity oxo_heuristic oxo_tactics)
  target_compile_options(${vectorized} PRIVATE -msimd128)
endforeach()
set_source_files_properties(${oxo_SOURCE_DIR}/engine/gravity/connect_four.cpp
  TARGET_DIRECTORY oxo_gravity PROPERTIES COMPILE_OPTIONS -O3)
