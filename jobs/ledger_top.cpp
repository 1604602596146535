#include "jobs/ledger_top.hpp"

#include <fmt/core.h>

#include <oxo/internal/tree_checker.hpp>

#include "jobs/top.hpp"

namespace oxo::jobs {

Result<Ledger> ledger_of(const Results& results, const Round& round) {
  Ledger ledger = results.ledger();
  if (!round.jobs.empty()) return ledger;

  for (const auto& [position, score, is_reached] : top_of(ledger.root, results, round)) {
    if (position.is_over() || results.proof_of(position, score) != nullptr) continue;
    ledger.lines.push_back({position, score, is_reached, {}, std::ssize(ledger.lines) + 2});
  }
  return check_top(ledger).and_then([&](ValueRange range) -> Result<Ledger> {
    if (range.value() == round.evaluation.value) return ledger;
    return fail(ErrorCode::false_proof, "the ledger's claims do not show the value");
  });
}

Result<ValueRange> check_top(const Ledger& ledger) {
  TreeChecker checker(ledger.root.game());
  for (const Ledger::Line& line : ledger.lines) {
    if (!line.is_reached) continue;
    const Result<void> added = line.work ? checker.assume(line.position, line.range())
                                         : checker.derive(line.position, line.range());
    if (added) continue;
    return fail(added.error().code, fmt::format("line {}: {}", line.number, added.error().message));
  }
  return checker.known(ledger.root);
}

}  // namespace oxo::jobs
