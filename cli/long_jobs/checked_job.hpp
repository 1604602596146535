#pragma once

// The files and memory behind a ledger's jobs.

#include "cli/io/path.hpp"
#include "cli/options/options.hpp"
#include "jobs/ledger.hpp"

namespace oxo::cli {

/// With one thread and an empty table, whatever the `options` say, so that the proof can be made
/// again. It goes to `copy` too. A failure ends the command.
jobs::JobResult prove_and_check(
    const jobs::Job& job, SearchOptions options, const ByteSink& copy = [](auto) {});

/// Bad input ends the command.
jobs::Ledger read_ledger(const Path& file);

}  // namespace oxo::cli
