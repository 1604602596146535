oxo_add_benchmark(arduino_players SOURCES players.cpp LIBRARIES oxo_compiler oxo_uno)
target_compile_definitions(arduino_players PRIVATE OXO_FIRMWARE_DIR="${OXO_FIRMWARE_DIR}")
add_dependencies(arduino_players firmware)
