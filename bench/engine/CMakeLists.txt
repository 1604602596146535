oxo_add_benchmark(gomoku_openings SOURCES gomoku_openings.cpp LIBRARIES oxo_heuristic)
oxo_add_benchmark(engine_ladder SOURCES ladder.cpp LIBRARIES oxo_coach oxo_reference)
oxo_add_benchmark(engine_coach SOURCES coach.cpp LIBRARIES oxo_service oxo_reference)
oxo_add_benchmark(engine_defence SOURCES defence.cpp LIBRARIES oxo_coach oxo_reference)
