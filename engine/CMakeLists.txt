# A library for each folder, so that a search is built and tested without the others.
foreach(folder rules core book tactics gravity placement prover heuristic verify solver)
  add_subdirectory(${folder})
endforeach()

if(OXO_BUILD_TESTS)
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()
