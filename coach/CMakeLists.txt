oxo_add_library(oxo_coach
  SOURCES
    explain.cpp likely_mistakes.cpp match.cpp practice.cpp puzzle.cpp reason.cpp review.cpp
    review_text.cpp sample.cpp strategy.cpp strategy_reason.cpp timeline.cpp winning_plan.cpp
    words.cpp
    tree/drawing.cpp tree/exercise.cpp tree/figure.cpp tree/sheet_size.cpp tree/svg.cpp
    tree/tree.cpp tree/words.cpp
  LIBRARIES oxo_engine)

# Its time is spent in the engine, and a first build should be quick.
target_compile_options(oxo_coach PRIVATE -O1)

if(OXO_BUILD_TESTS)
  add_subdirectory(tests)
endif()
