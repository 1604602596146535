oxo_add_library(oxo_commands
  SOURCES
    commands/analyze.cpp commands/bench.cpp commands/commands.cpp commands/compile.cpp
    commands/count.cpp commands/merge.cpp commands/move.cpp commands/play.cpp commands/solve.cpp
    commands/explain.cpp commands/practice.cpp commands/puzzle.cpp commands/review.cpp
    commands/tree.cpp
    commands/ledger.cpp commands/split.cpp commands/verify.cpp
    brain/allowance.cpp brain/board.cpp brain/brain.cpp brain/inbox.cpp brain/settings.cpp
    brain/swap2.cpp brain/thoughts.cpp commands/brain.cpp
    display/coaching.cpp display/drawing.cpp display/proof_report.cpp display/terminal_game.cpp
    display/trainer.cpp
    io/console.cpp io/files.cpp io/line_reader.cpp io/scratch_file.cpp
    long_jobs/checked_job.cpp long_jobs/folder_lock.cpp long_jobs/job_folder.cpp
    long_jobs/scripts.cpp
    options/arguments.cpp options/batch.cpp options/options.cpp
    options/query.cpp failure.cpp run.cpp
  LIBRARIES oxo_compiler oxo_jobs oxo_service CLI11::CLI11)
target_compile_definitions(oxo_commands PUBLIC
  OXO_VERSION="${PROJECT_VERSION}" OXO_DESCRIPTION="${PROJECT_DESCRIPTION}")
oxo_add_system_source(oxo_commands io/system)
oxo_embed(oxo_commands long_jobs/run.sh)
oxo_embed(oxo_commands long_jobs/slurm.sh)

if(OXO_WITH_VISION)
  target_sources(oxo_commands PRIVATE
    commands/bot.cpp commands/follow.cpp commands/see.cpp display/bot_report.cpp
    io/screenshot.cpp)
  target_link_libraries(oxo_commands PRIVATE oxo_bot oxo_service_see oxo_vision)
  target_compile_definitions(oxo_commands PRIVATE OXO_WITH_VISION)
endif()

if(OXO_WITH_SERVER)
  oxo_add_library(oxo_http SOURCES http/response.cpp http/server.cpp LIBRARIES oxo_rules asio::asio)
  # Left to itself, Asio would use what C++20 has dropped.
  target_compile_definitions(oxo_http PRIVATE ASIO_HAS_STD_INVOKE_RESULT)
  target_compile_options(oxo_http PRIVATE -O1)
  target_link_libraries(oxo_http PRIVATE $<$<BOOL:${WIN32}>:ws2_32$<SEMICOLON>mswsock>)
  target_sources(oxo_commands PRIVATE commands/serve.cpp)
  target_link_libraries(oxo_commands PRIVATE oxo_http)
  target_compile_definitions(oxo_commands PRIVATE OXO_WITH_SERVER)
endif()

oxo_add_executable(oxo SOURCES main.cpp LIBRARIES oxo_commands)
oxo_add_executable(pbrain-oxo SOURCES pbrain.cpp LIBRARIES oxo_commands)
set_target_properties(oxo pbrain-oxo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})
if(WIN32)
  # A target of its own, which the C++ compiler's options do not reach.
  add_library(oxo_manifest OBJECT windows/oxo.rc)
  target_link_libraries(oxo PRIVATE oxo_manifest)
  target_link_libraries(pbrain-oxo PRIVATE oxo_manifest)
endif()

# Nothing here is hot, and a first build should be quick.
target_compile_options(oxo_commands PRIVATE -O1)
target_compile_options(oxo PRIVATE -O1)

oxo_add_test(cli_tests
  SOURCES
    tests/answers_test.cpp tests/batch_test.cpp tests/boundary_test.cpp tests/coach_test.cpp
    tests/brain_test.cpp tests/renju_test.cpp
    tests/endings_test.cpp tests/http_test.cpp tests/ledger_test.cpp tests/long_jobs_test.cpp
    tests/play_test.cpp tests/positions_test.cpp
    tests/refusals_test.cpp tests/stored_test.cpp
  LIBRARIES oxo_commands oxo_process oxo_reference)
