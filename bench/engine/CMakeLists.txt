oxo_add_benchmark(engine_gomoku SOURCES gomoku.cpp LIBRARIES oxo_engine oxo_reference)
oxo_add_benchmark(engine_book_games SOURCES book_games.cpp LIBRARIES oxo_match oxo_reference)
oxo_add_benchmark(engine_threat_searches
  SOURCES threat_searches.cpp LIBRARIES oxo_heuristic oxo_prover oxo_reference)
oxo_add_benchmark(engine_ladder SOURCES ladder.cpp LIBRARIES oxo_match oxo_reference)
oxo_add_benchmark(engine_coach SOURCES coach.cpp LIBRARIES oxo_match oxo_reference)
