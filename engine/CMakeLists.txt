add_subdirectory(rules)
add_subdirectory(search)
add_subdirectory(verify)

if(OXO_BUILD_TESTS)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
