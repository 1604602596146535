oxo_add_library(oxo_commands
  SOURCES
    commands/analyze.cpp commands/bench.cpp commands/compile.cpp commands/count.cpp
    commands/merge.cpp commands/move.cpp commands/play.cpp commands/solve.cpp commands/split.cpp
    commands/verify.cpp
    display/drawing.cpp display/terminal_game.cpp
    io/console.cpp io/files.cpp io/job_folder.cpp io/line_reader.cpp
    options/arguments.cpp options/command.cpp options/options.cpp options/query.cpp
    failure.cpp hand_over.cpp
  LIBRARIES oxo_compiler oxo_jobs oxo_match CLI11::CLI11)
target_compile_definitions(oxo_commands PUBLIC
  OXO_VERSION="${PROJECT_VERSION}" OXO_DESCRIPTION="${PROJECT_DESCRIPTION}")

# Every command, with those that need heavy libraries. hand_over.hpp says why they stand apart.
oxo_add_library(oxo_all_commands SOURCES commands/commands.cpp LIBRARIES oxo_commands)
if(OXO_WITH_VISION)
  target_sources(oxo_all_commands PRIVATE
    commands/bot.cpp commands/see.cpp display/bot_report.cpp io/screenshot.cpp)
  target_link_libraries(oxo_all_commands PRIVATE oxo_bot oxo_vision)
  target_compile_definitions(oxo_all_commands PRIVATE OXO_WITH_VISION)
endif()
if(OXO_WITH_SERVER)
  target_sources(oxo_all_commands PRIVATE commands/serve.cpp)
  target_link_libraries(oxo_all_commands PRIVATE PkgConfig::httplib)
  target_compile_definitions(oxo_all_commands PRIVATE OXO_WITH_SERVER)
endif()

oxo_add_executable(oxo SOURCES commands/commands.cpp main.cpp LIBRARIES oxo_commands)
oxo_add_executable(oxo-full SOURCES main.cpp LIBRARIES oxo_all_commands)
add_dependencies(oxo oxo-full)
set_target_properties(oxo oxo-full PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})

# Nothing here is hot, and a first build should be quick.
foreach(target oxo_commands oxo_all_commands oxo oxo-full)
  target_compile_options(${target} PRIVATE -O1)
endforeach()

oxo_add_test(cli_tests
  SOURCES
    tests/answers_test.cpp tests/batch_test.cpp tests/boundary_test.cpp
    tests/endings_test.cpp tests/long_jobs_test.cpp
    tests/play_test.cpp tests/positions_test.cpp
    tests/refusals_test.cpp tests/stored_test.cpp commands/commands.cpp
  LIBRARIES oxo_commands oxo_process oxo_reference)
