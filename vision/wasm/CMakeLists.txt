oxo_add_executable(oxo_reader_wasm SOURCES exports.cpp LIBRARIES oxo_reading_json)
set_target_properties(oxo_reader_wasm PROPERTIES
  OUTPUT_NAME reader SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})
target_link_options(oxo_reader_wasm PRIVATE
  -mexec-model=reactor LINKER:--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)
target_compile_options(oxo_reader PRIVATE -O2 -msimd128)
