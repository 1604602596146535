# The generators of samples, which the target `generators` builds into build/release/bench.

oxo_add_library(oxo_generator
  SOURCES generators/command.cpp generators/shard.cpp LIBRARIES oxo_base CLI11::CLI11)
set_target_properties(oxo_generator PROPERTIES EXCLUDE_FROM_ALL ON)
target_compile_options(oxo_generator PRIVATE -O0)
add_custom_target(generators)

function(oxo_add_generator recipe)
  oxo_add_benchmark(train_${recipe} SOURCES generators/${recipe}.cpp LIBRARIES oxo_generator ${ARGN})
  add_dependencies(generators train_${recipe})
endfunction()

oxo_add_generator(connect4 oxo_gravity)
oxo_use_headers(train_connect4 PRIVATE bench)
oxo_add_generator(defence oxo_prover)
oxo_add_generator(gomoku oxo_heuristic)
oxo_add_generator(rack oxo_engine oxo_heuristic)
if(OXO_WITH_VISION)
  oxo_add_generator(vision oxo_vision oxo_screens)
  target_sources(train_vision PRIVATE
    generators/vision/blocks.cpp generators/vision/cells.cpp generators/vision/shot.cpp)
endif()

# cell_layer.py loads it from beside the generators.
add_library(train_cell_layer MODULE EXCLUDE_FROM_ALL cell_layer.cpp)
target_link_libraries(train_cell_layer PRIVATE oxo_heuristic)
oxo_configure(train_cell_layer)
target_compile_options(train_cell_layer PRIVATE -ffp-contract=off)
set_target_properties(train_cell_layer PROPERTIES
  PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${oxo_BINARY_DIR}/bench)
add_dependencies(generators train_cell_layer)
