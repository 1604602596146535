oxo_add_library(oxo_verify SOURCES step.cpp verify.cpp LIBRARIES oxo_rules)

oxo_add_test(verify_tests ALSO sanitize
  SOURCES tests/mutation_test.cpp tests/step_test.cpp
  LIBRARIES oxo_verify oxo_engine oxo_reference)
oxo_add_fuzzer(proofs LIBRARIES oxo_verify)
