#pragma once

// Writing and checking the top of a ledger's tree.

#include "jobs/round.hpp"

namespace oxo::jobs {

/// The jobs' lines. Once the round is concluded it has the top too, which is checked.
Result<Ledger> ledger_of(const Results& results, const Round& round);

/// What follows for the root, if the jobs' claims are true. An error names the line.
Result<ValueRange> check_top(const Ledger& ledger);

}  // namespace oxo::jobs
