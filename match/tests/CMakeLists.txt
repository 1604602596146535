oxo_add_test(match_tests ALSO sanitize
  SOURCES
    exercise_test.cpp level_test.cpp match_test.cpp puzzle_test.cpp reason_test.cpp sentence_test.cpp
    review_test.cpp tree_test.cpp
  LIBRARIES oxo_match oxo_reference)
