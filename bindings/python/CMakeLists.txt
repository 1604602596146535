# In a wheel, the package holds the C library and the command lies among the scripts.
if(SKBUILD)
  install(TARGETS oxo_c
    LIBRARY DESTINATION oxo/lib COMPONENT wheel
    RUNTIME DESTINATION oxo/lib COMPONENT wheel)
  install(TARGETS oxo DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT wheel)
  if(OXO_SITE)
    install(DIRECTORY ${OXO_SITE}/ DESTINATION ${SKBUILD_DATA_DIR}/share/oxo/web COMPONENT wheel)
  endif()
endif()

if(NOT OXO_BUILD_TESTS OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(run ${CMAKE_CURRENT_SOURCE_DIR}/tests/run ${oxo_BINARY_DIR})
add_test(NAME python.prepare COMMAND ${run} prepare)
set_tests_properties(python.prepare PROPERTIES FIXTURES_SETUP python)
foreach(check lint types tests exhaustive)
  add_test(NAME python.${check} COMMAND ${run} ${check})
  set_tests_properties(python.${check} PROPERTIES FIXTURES_REQUIRED python)
endforeach()
set_tests_properties(python.exhaustive PROPERTIES LABELS exhaustive COST 50)
# Both install the linters in the same environment.
set_tests_properties(python.lint python.types PROPERTIES LABELS lint RESOURCE_LOCK python_environment)
