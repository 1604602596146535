add_library(oxo_c SHARED
  boards.cpp convert.cpp follow.cpp positions.cpp questions.cpp see.cpp solver_lock.cpp solvers.cpp
  status.cpp)
add_library(oxo::c ALIAS oxo_c)
oxo_configure(oxo_c)
target_link_libraries(oxo_c PRIVATE oxo_service)
if(OXO_WITH_VISION)
  target_link_libraries(oxo_c PRIVATE oxo_service_see oxo_vision)
  target_compile_definitions(oxo_c PRIVATE OXO_WITH_VISION)
endif()
target_include_directories(oxo_c PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Its users may have no C++ compiler at all.
set_target_properties(oxo_c PROPERTIES INTERFACE_COMPILE_FEATURES ""
  OUTPUT_NAME oxo EXPORT_NAME c UNITY_BUILD ON
  LIBRARY_OUTPUT_DIRECTORY ${oxo_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${oxo_BINARY_DIR})
target_compile_definitions(oxo_c PRIVATE OXO_VERSION="${PROJECT_VERSION}")

# It exports the header's functions and nothing else, not even the standard library's templates.
if(WIN32)
  target_compile_definitions(oxo_c PRIVATE "OXO_API=__declspec(dllexport)")
  set_target_properties(oxo_c PROPERTIES PREFIX "")
elseif(APPLE)
  target_link_options(oxo_c PRIVATE LINKER:-exported_symbol,_oxo_*)
else()
  target_link_options(oxo_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

oxo_add_test(api_tests ALSO sanitize SOURCES tests/api_test.cpp LIBRARIES oxo_c)
if(OXO_BUILD_TESTS AND NOT CMAKE_CROSSCOMPILING)
  foreach(check c csharp exports)
    add_test(NAME CLibrary.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/use_library
      ${check} ${CMAKE_CURRENT_SOURCE_DIR} ${oxo_BINARY_DIR})
  endforeach()
  set_tests_properties(CLibrary.csharp PROPERTIES LABELS mono)
endif()
