oxo_add_library(oxo_prover
  SOURCES proof_format.cpp proof_search.cpp proof_writer.cpp prover.cpp
  LIBRARIES oxo_placement)

oxo_add_test(prover_tests HOT ALSO sanitize
  SOURCES
    tests/method_test.cpp tests/pairing_test.cpp tests/proof_test.cpp tests/techniques_test.cpp
  LIBRARIES oxo_prover oxo_reference oxo_verify)
