oxo_add_test(engine_tests ALSO sanitize
  EXHAUSTIVE Solver.AnalyzesAndChoosesWithAll* Heuristic.EveryThreatSequence*
  SOURCES
    errors_test.cpp exact_game_test.cpp heuristic_test.cpp level_test.cpp minimax_test.cpp
    network_test.cpp processor_test.cpp renju_test.cpp solver_test.cpp
  LIBRARIES oxo_engine oxo_reference)

# Millions of positions each: too slow to repeat under the sanitizers.
oxo_add_test(engine_long_tests
  EXHAUSTIVE Count.CountsTheFourByFourGames BuiltInBook.AgreesWithSolvingASampleAgain
  SOURCES built_in_book_test.cpp count_test.cpp headline_test.cpp public_data_test.cpp
  LIBRARIES oxo_engine oxo_reference)
