oxo_add_library(oxo_jobs
  SOURCES
    book_tree.cpp fields.cpp job.cpp joiner.cpp ledger.cpp ledger_top.cpp plan.cpp proof_lines.cpp
    proof_tree.cpp results.cpp round.cpp top.cpp worker.cpp
  LIBRARIES oxo_service)
# The work is the workers', and the JSON library is slow to optimise.
target_compile_options(oxo_jobs PRIVATE -O1)

oxo_add_test(jobs_tests ALSO sanitize
  SOURCES
    tests/book_test.cpp tests/joiner_test.cpp tests/ledger_test.cpp tests/results_test.cpp
    tests/round_test.cpp
  LIBRARIES oxo_jobs oxo_reference)
oxo_add_fuzzer(job_lines LIBRARIES oxo_jobs)
