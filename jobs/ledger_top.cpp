#include "jobs/ledger_top.hpp"

#include <fmt/core.h>

#include <oxo/internal/tree_checker.hpp>

namespace oxo::jobs {
namespace {

/// Adds each claim after those that it rests on.
class TopWriter {
 public:
  TopWriter(const Results& results, const Round& round, Ledger& ledger)
      : results_(results), round_(round), ledger_(ledger) {}

  void add(const Position& any_image, int score, bool is_reached) {
    const Position position = canonical(any_image);
    if (position.is_over() || results_.proof_of(position, score) != nullptr) return;
    if (!added_[score].insert(position).second) return;
    if (is_reached) {
      add(position.play(round_.good_moves[score].at(position)), 1 - score, false);
    } else {
      for (const Move move : position.moves()) add(position.play(move), 1 - score, true);
    }
    ledger_.lines.push_back({position, score, is_reached, {}, std::ssize(ledger_.lines) + 2});
  }

 private:
  const Results& results_;
  const Round& round_;
  Ledger& ledger_;
  std::array<std::unordered_set<Position, PositionHash>, 2> added_;  ///< By score.
};

}  // namespace

Result<Ledger> ledger_of(const Results& results, const Round& round) {
  Ledger ledger = results.ledger();
  if (!round.jobs.empty()) return ledger;

  const Value value = round.evaluation.value;
  TopWriter top(results, round, ledger);
  top.add(ledger.root, value == Value::loss ? 0 : 1, value == Value::win);
  if (value == Value::draw && ledger.root.stones() > 0) top.add(ledger.root, 0, true);
  return check_top(ledger).and_then([&](ValueRange range) -> Result<Ledger> {
    if (range.value() == value) return ledger;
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
