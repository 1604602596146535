#include "jobs/ledger.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/fields.hpp"

namespace oxo::jobs {

void Ledger::read(std::string_view line, const std::string& place) {
  if (normalized(line).empty()) return;
  if (!is_whole(line)) {
    torn.add(place);
    // A restarted worker appends its first result to the torn line, and that one is good.
    const auto start = line.rfind(result_opening);
    if (start == std::string_view::npos || !is_whole(line.substr(start))) return;
    line = line.substr(start);
  }
  const auto result = parse_result(line);
  if (result && plan_.has(result->job)) {
    accept(*result, place);
  } else if (!result && result.error().code == ErrorCode::newer_format) {
    newer.add(place);
  } else {
    foreign.add(place);
  }
}

void Ledger::accept(const JobResult& result, const std::string& place) {
  if (!result.is_consistent) {
    contradictory.add(place + ", with itself");
    return;
  }
  Entry& entry = entries_[result.job.position];
  const search::Bounds bounds = entry.bounds & result.bounds;
  if (bounds.lower > bounds.upper) {
    contradictory.add(place + ", with " + entry.place);
    return;
  }
  if (!ids_.insert(result.job.id).second) duplicate.add(place);
  if (bounds != entry.bounds) entry.place = place;
  entry.bounds = bounds;
  entry.nodes = std::max(entry.nodes, result.nodes);
  entry.gave_up = entry.gave_up || !result.job.window.is_answered_by(result.bounds);
  nodes_ = std::min<std::uint64_t>(nodes_ + result.nodes, INT64_MAX);
  seconds_ += result.seconds;
}

Ledger::Entry Ledger::about(const Position& position) const {
  const auto found = entries_.find(position);
  Entry entry = found == entries_.end() ? Entry{} : found->second;
  entry.bounds = search::tightened(entry.bounds & search::bounds_by_rules(position), position);
  return entry;
}

}  // namespace oxo::jobs
