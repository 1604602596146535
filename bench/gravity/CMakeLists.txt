oxo_add_benchmark(gravity_positions SOURCES positions.cpp LIBRARIES oxo_engine)
oxo_add_benchmark(gravity_techniques SOURCES techniques.cpp LIBRARIES oxo_engine)
oxo_add_benchmark(gravity_tune SOURCES tune.cpp LIBRARIES oxo_engine)
