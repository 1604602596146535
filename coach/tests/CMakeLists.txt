oxo_add_test(coach_tests ALSO sanitize
  SOURCES
    exercise_test.cpp match_test.cpp practice_test.cpp puzzle_test.cpp reason_test.cpp
    sentence_test.cpp review_test.cpp tree_test.cpp
  LIBRARIES oxo_coach oxo_reference)
