oxo_add_library(oxo_prover
  SOURCES policy_ordering.cpp proof_format.cpp proof_search.cpp proof_writer.cpp prover.cpp
  LIBRARIES oxo_placement)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  oxo_embed(oxo_prover defence.weights)
endif()

oxo_add_test(prover_tests HOT ALSO sanitize
  SOURCES
    tests/method_test.cpp tests/pairing_test.cpp tests/proof_test.cpp tests/techniques_test.cpp
  LIBRARIES oxo_prover oxo_reference oxo_verify)
oxo_add_test(prover_thread_tests ALSO threads
  SOURCES tests/threads_test.cpp
  LIBRARIES oxo_prover oxo_reference oxo_verify)
