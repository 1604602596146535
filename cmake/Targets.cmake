# The kinds of target that oxo is made of. Each takes SOURCES and LIBRARIES.

if(OXO_BUILD_TESTS)
  include(GoogleTest)
  add_custom_target(checks_sanitize)
  add_custom_target(checks_threads)
endif()
if(OXO_BUILD_TESTS OR OXO_BUILD_TRAINING)
  add_custom_target(benchmarks)
endif()

function(oxo_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD_BATCH_SIZE 0)
  oxo_use_own_headers(${target})
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wshadow -Wno-missing-field-initializers
    # clang reports a call inside libstdc++ 12's own stable_sort.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>
    $<$<BOOL:${OXO_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

function(oxo_add_library target)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_library(${target} STATIC ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC ${arg_LIBRARIES})
  # As one file, a library compiles in a fraction of the time.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  # It may end up in a shared library. With its symbols hidden, that costs no speed.
  if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    set_target_properties(${target} PROPERTIES
      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
  oxo_configure(${target})
endfunction()

function(oxo_add_executable target)
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  oxo_configure(${target})
endfunction()

# A GoogleTest program. ALSO sanitize, or ALSO threads, runs it under that preset too. The frameworks'
# headers cost more to compile than most tests take to run, so it is one file, with those headers
# precompiled, and is optimised only if it is HOT. EXHAUSTIVE names its long tests, as GoogleTest
# filters; scripts/test leaves those to scripts/test-extended.
function(oxo_add_test target)
  if(NOT OXO_BUILD_TESTS)
    return()
  endif()
  cmake_parse_arguments(arg "HOT" "ALSO" "SOURCES;LIBRARIES;EXHAUSTIVE" ${ARGN})
  oxo_add_executable(${target} SOURCES ${arg_SOURCES}
    LIBRARIES ${arg_LIBRARIES} GTest::gmock GTest::gtest_main)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
  if(arg_HOT)
    target_compile_options(${target} PRIVATE -O1)
  else()
    target_compile_options(${target} PRIVATE -O0)
    target_precompile_headers(${target} REUSE_FROM oxo_test_headers)
  endif()
  target_compile_definitions(${target} PRIVATE OXO_SOURCE_DIR="${oxo_SOURCE_DIR}")
  if(arg_ALSO)
    add_dependencies(checks_${arg_ALSO} ${target})
  else()
    set(arg_ALSO plain)
  endif()
  set(discover ${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  list(JOIN arg_EXHAUSTIVE : exhaustive)
  gtest_discover_tests(${discover} TEST_FILTER *-${exhaustive} PROPERTIES LABELS ${arg_ALSO})
  if(exhaustive)
    # Discovery can give a test only one label. The presets match any part of it.
    gtest_discover_tests(${discover} TEST_FILTER ${exhaustive}
      PROPERTIES LABELS ${arg_ALSO}-exhaustive)
  endif()
endfunction()

# Built by the target `benchmarks`, into build/release/bench. Its name is PART_JOB.
function(oxo_add_benchmark target)
  oxo_add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES
    EXCLUDE_FROM_ALL ON UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR}/bench)
  add_dependencies(benchmarks ${target})
endfunction()

# The libFuzzer program fuzz_NAME, from fuzz/NAME.cpp, and as a test a short run of it from the
# inputs in the folder fuzz/NAME. The LIBRARIES are instrumented, so name the parser's own.
function(oxo_add_fuzzer name)
  if(NOT OXO_BUILD_FUZZERS)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "LIBRARIES" ${ARGN})
  set(target fuzz_${name})
  oxo_add_executable(${target} SOURCES fuzz/${name}.cpp LIBRARIES ${arg_LIBRARIES})
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR}/fuzz)
  foreach(instrumented IN LISTS target arg_LIBRARIES)
    get_target_property(type ${instrumented} TYPE)
    if(NOT type STREQUAL INTERFACE_LIBRARY)
      target_compile_options(${instrumented} PRIVATE -fsanitize=fuzzer-no-link)
    endif()
  endforeach()
  target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  add_dependencies(checks_sanitize ${target})

  set(corpus ${oxo_BINARY_DIR}/fuzz/${target}.corpus)
  file(COPY fuzz/${name}/ DESTINATION ${corpus})
  add_test(NAME ${target} COMMAND ${target} -seed=1 -runs=20000 -max_total_time=20 ${corpus})
  set_tests_properties(${target} PROPERTIES LABELS sanitize)
endfunction()
