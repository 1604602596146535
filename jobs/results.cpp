#include "jobs/results.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "jobs/fields.hpp"

namespace oxo::jobs {

void Results::read(std::string_view line, const std::string& place, Bookmark bookmark) {
  // A restarted worker appends its first line to a half-written one. The appended line is valid.
  const std::size_t start = std::min(line.rfind('{'), line.size());
  if (const auto piece = Piece::parse(line.substr(start))) {
    if (!normalized(line.substr(0, start)).empty()) torn.add(place);
    if (piece->number == 0) first_piece_ = {bookmark.file, bookmark.offset + start};
    pieces_ = piece->number == 0 || piece->number == pieces_ ? piece->number + 1 : 0;
    return;
  }
  read_result(line, start, place);
  pieces_ = 0;
}

void Results::read_result(std::string_view line, std::size_t last_start, const std::string& place) {
  if (normalized(line).empty()) return;
  if (!is_whole(line)) {
    torn.add(place);
    line = line.substr(last_start);
    if (!is_whole(line)) return;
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

void Results::restore(const Ledger& ledger, const std::string& name) {
  for (const Ledger::Line& line : ledger.lines) {
    if (!line.work) continue;
    const Job job = plan_.job(canonical(line.position), search::at_least(line.score));
    JobResult result{job, search::any_score, line.work->nodes, line.work->seconds};
    if (line.is_reached) result.bounds = result.bounds.given(line.score, *line.is_reached);
    result.fingerprint = line.work->fingerprint;
    accept(result, fmt::format("{}:{}", name, line.number), true);
  }
}

Ledger Results::ledger() const {
  std::map<std::string, Ledger::Line> sorted;
  for (const auto& [id, line] : ledger_lines_) sorted.emplace(to_line(line), line);
  Ledger ledger{plan_.root};
  for (const auto& [text, line] : sorted) ledger.lines.push_back(line);
  return ledger;
}

bool Results::has_proof(const JobResult& result) const {
  if (plan_.goal == Goal::ledger) return result.fingerprint.has_value();
  return result.part && result.pieces == pieces_;
}

void Results::accept(JobResult result, const std::string& place, bool is_restored) {
  if (!result.is_consistent) {
    contradictory.add(place + ", with itself");
    return;
  }
  const bool is_answer = result.job.window.is_answered_by(result.bounds);
  const int score = result.job.window.beta;
  const bool is_reached = result.bounds.lower >= score;
  if (plan_.needs_proofs()) {
    if (is_answer && !has_proof(result)) {
      unproved.add(place);
      return;
    }
    // Only what the proof shows may count, however much more the line says.
    result.bounds = search::any_score;
    if (is_answer) {
      result.bounds = result.bounds.given(score, is_reached);
      const ProofPart part = result.part.value_or(ProofPart{score, is_reached});
      proofs_.emplace(result.job.position, Proved{part, first_piece_, pieces_, place});
    }
  }
  Entry& entry = entries_[result.job.position];
  const search::Bounds bounds = entry.bounds & result.bounds;
  if (bounds.lower > bounds.upper) {
    contradictory.add(place + ", with " + entry.place);
    return;
  }
  const bool is_new = ids_.insert(result.job.id).second;
  if (plan_.goal == Goal::ledger && !ledger_lines_[result.job.id].is_reached) {
    ledger_lines_[result.job.id] = line_of(result);
  }
  if (bounds != entry.bounds) entry.place = place;
  entry.bounds = bounds;
  entry.nodes = std::max(entry.nodes, result.nodes);
  entry.gave_up = entry.gave_up || !is_answer;
  if (!is_new && is_restored) return;
  if (!is_new) duplicate.add(place);
  nodes_ = std::min<std::uint64_t>(nodes_ + result.nodes, INT64_MAX);
  seconds_ += result.seconds;
}

Results::Entry Results::about(const Position& position) const {
  const auto found = entries_.find(position);
  Entry entry = found == entries_.end() ? Entry{} : found->second;
  if (plan_.needs_proofs() && !position.is_over()) return entry;
  entry.bounds = search::tightened(entry.bounds & search::bounds_by_rules(position), position);
  return entry;
}

const Results::Proved* Results::proof_of(const Position& position, int score) const {
  for (auto [found, end] = proofs_.equal_range(position); found != end; ++found) {
    const ProofPart& part = found->second.part;
    if (part.is_reached ? part.score >= score : part.score <= score) return &found->second;
  }
  return nullptr;
}

}  // namespace oxo::jobs
