oxo_add_library(oxo_process SOURCES process.cpp LIBRARIES fmt::fmt)
target_compile_definitions(oxo_process PRIVATE OXO_BINARY_DIR="${oxo_BINARY_DIR}")
add_dependencies(oxo_process oxo pbrain-oxo)
