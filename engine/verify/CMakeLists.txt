oxo_add_library(oxo_verify
  SOURCES board.cpp step_checker.cpp tree_checker.cpp verify.cpp walker.cpp
  LIBRARIES oxo_rules)

oxo_add_test(verify_tests ALSO sanitize
  SOURCES
    tests/board_test.cpp tests/mutation_test.cpp tests/step_test.cpp tests/tree_test.cpp
    tests/walk_test.cpp
  LIBRARIES oxo_verify oxo_prover oxo_reference)
oxo_add_fuzzer(proofs LIBRARIES oxo_verify)
