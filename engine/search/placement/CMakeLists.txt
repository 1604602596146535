target_sources(oxo_engine PRIVATE placement.cpp prover/journal.cpp)

oxo_add_test(placement_tests ALSO sanitize
  SOURCES
    tests/method_test.cpp tests/pairing_test.cpp tests/proof_test.cpp tests/techniques_test.cpp
  LIBRARIES oxo_engine oxo_reference oxo_verify)
