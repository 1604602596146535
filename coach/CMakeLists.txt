oxo_add_library(oxo_coach
  SOURCES
    coach_json.cpp explain.cpp json.cpp level.cpp likely_mistakes.cpp match.cpp puzzle.cpp
    reason.cpp review.cpp timeline.cpp winning_plan.cpp words.cpp
    tree/drawing.cpp tree/exercise.cpp tree/figure.cpp tree/svg.cpp tree/tree.cpp tree/words.cpp
  LIBRARIES oxo_engine nlohmann_json::nlohmann_json)

# Its time is spent in the engine, and a first build should be quick.
target_compile_options(oxo_coach PRIVATE -O1)

if(OXO_BUILD_TESTS)
  add_subdirectory(tests)
endif()
