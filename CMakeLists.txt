cmake_minimum_required(VERSION 3.25)
project(oxo VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Perfect play for tic-tac-toe, m,n,k games and Connect Four")

option(OXO_BUILD_APPS "Build the oxo command, and not only the engine" ${PROJECT_IS_TOP_LEVEL})
option(OXO_BUILD_TESTS "Build the tests and benchmarks" OFF)
option(OXO_WARNINGS_AS_ERRORS "Fail on any compiler warning" OFF)

include(GNUInstallDirs)
include(cmake/Boundaries.cmake)
include(cmake/Targets.cmake)
include(cmake/Embed.cmake)
include(cmake/Dependencies.cmake)

if(OXO_BUILD_TESTS)
  enable_testing()
  add_subdirectory(testkit/reference)
endif()

add_subdirectory(base)
add_subdirectory(engine)

# The JavaScript package's build compiles this tree again, to WebAssembly.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  add_subdirectory(match)
  add_subdirectory(bindings/js/wasm)
  return()
endif()

if(OXO_BUILD_APPS)
  add_subdirectory(api)
  add_subdirectory(match)
  add_subdirectory(jobs)
  add_subdirectory(arduino)
  add_subdirectory(compiler)
  if(OXO_WITH_VISION)
    add_subdirectory(vision)
    add_subdirectory(bot)
  endif()
  add_subdirectory(cli)
  add_subdirectory(bindings/python)
  add_subdirectory(bindings/js js)
  add_subdirectory(web web-build)  # The build's folder `web` holds the site alone.
endif()

if(OXO_BUILD_APPS AND OXO_BUILD_TESTS)
  foreach(kit phone process screens uno)
    add_subdirectory(testkit/${kit})
  endforeach()
  foreach(part arduino bot engine gravity placement vision web)
    add_subdirectory(bench/${part})
  endforeach()
  add_subdirectory(docs/tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
