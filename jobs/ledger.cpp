#include "jobs/ledger.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "jobs/fields.hpp"

namespace oxo::jobs {

void Ledger::read(std::string_view line, const std::string& place, Bookmark bookmark) {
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

void Ledger::read_result(std::string_view line, std::size_t last_start, const std::string& place) {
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

void Ledger::accept(JobResult result, const std::string& place) {
  if (!result.is_consistent) {
    contradictory.add(place + ", with itself");
    return;
  }
  const bool is_answer = result.job.window.is_answered_by(result.bounds);
  if (plan_.goal == Goal::proof) {
    if (is_answer && (!result.part || result.pieces != pieces_)) {
      unproved.add(place);
      return;
    }
    // Only what the proof shows may count, however much more the line says.
    result.bounds = search::any_score;
    if (is_answer) {
      result.bounds = result.bounds.given(result.part->score, result.part->is_reached);
      proofs_.emplace(result.job.position, Proved{*result.part, first_piece_, pieces_, place});
    }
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
  entry.gave_up = entry.gave_up || !is_answer;
  nodes_ = std::min<std::uint64_t>(nodes_ + result.nodes, INT64_MAX);
  seconds_ += result.seconds;
}

Ledger::Entry Ledger::about(const Position& position) const {
  const auto found = entries_.find(position);
  Entry entry = found == entries_.end() ? Entry{} : found->second;
  if (plan_.goal == Goal::proof && !position.is_over()) return entry;
  entry.bounds = search::tightened(entry.bounds & search::bounds_by_rules(position), position);
  return entry;
}

const Ledger::Proved* Ledger::proof_of(const Position& position, int score) const {
  for (auto [found, end] = proofs_.equal_range(position); found != end; ++found) {
    const ProofPart& part = found->second.part;
    if (part.is_reached ? part.score >= score : part.score <= score) return &found->second;
  }
  return nullptr;
}

}  // namespace oxo::jobs
