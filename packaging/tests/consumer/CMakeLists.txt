# Somebody else's project, which gets the engine in one of the two documented ways.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(OXO_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(oxo GIT_REPOSITORY ${OXO_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(oxo)
else()
  find_package(oxo 1.0 REQUIRED)
endif()

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE oxo::engine)

# As a shared library, which needs the engine to be position-independent.
add_library(released SHARED released_program.cpp)
target_link_libraries(released PRIVATE oxo::engine)
file(GENERATE OUTPUT nothing.cpp CONTENT "")
add_executable(released_program nothing.cpp)
target_link_libraries(released_program PRIVATE released)
