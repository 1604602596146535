#pragma once

#include <cstdint>
#include <oxo/internal/geometry.hpp>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "jobs/ledger.hpp"
#include "jobs/plan.hpp"

namespace oxo::jobs {

/// Rejected lines of one kind: how many, and where the first is.
struct Notices {
  std::int64_t count = 0;
  std::string first_place;

  void add(const std::string& place) {
    if (count++ == 0) first_place = place;
  }
};

/// Where a line begins, so that it can be read again.
struct Bookmark {
  std::size_t file = 0;
  std::uint64_t offset = 0;
};

/// Everything that the workers have proved for a plan, and what was wrong among their lines.
class Results {
 public:
  struct Entry {
    search::Bounds bounds = search::any_score;
    std::uint64_t nodes = 0;
    bool gave_up = false;  ///< A worker reached its limits without an answer.
    std::string place;     ///< Of the latest result that narrowed the bounds.
  };

  /// A result's proof. If it was sent, nobody has checked it yet.
  struct Proved {
    ProofPart part;
    Bookmark start;
    int pieces;
    std::string place;
  };

  explicit Results(const Plan& plan) : plan_(plan) {}

  /// Takes in a line of results. `place` names its file and number.
  void read(std::string_view line, const std::string& place, Bookmark bookmark = {});

  /// Takes in the jobs of a ledger from the file `name`. They may have been read as lines already.
  void restore(const Ledger& ledger, const std::string& name);

  /// For a ledger's plan, a line for each job that has a result, in an order that never changes.
  Ledger ledger() const;

  /// What results and the rules say of a position in canonical form. For a proof the rules speak
  /// only of a finished game.
  Entry about(const Position& position) const;

  /// What shows whether such a position reaches `score`, or null.
  const Proved* proof_of(const Position& position, int score) const;

  bool has_result(const std::string& id) const { return ids_.contains(id); }
  std::int64_t count() const { return std::ssize(ids_); }
  std::uint64_t nodes() const { return nodes_; }
  double seconds() const { return seconds_; }

  Notices duplicate;
  Notices torn;
  Notices foreign;
  Notices newer;  ///< Of a later version of the format.
  Notices unproved;
  Notices contradictory;

 private:
  void read_result(std::string_view line, std::size_t last_start, const std::string& place);
  void accept(JobResult result, const std::string& place, bool is_restored = false);
  bool has_proof(const JobResult& result) const;

  Plan plan_;
  std::unordered_map<Position, Entry, PositionHash> entries_;
  std::unordered_set<std::string> ids_;
  std::unordered_multimap<Position, Proved, PositionHash> proofs_;
  std::unordered_map<std::string, Ledger::Line> ledger_lines_;  ///< By the job's id.
  Bookmark first_piece_;
  int pieces_ = 0;  ///< That have come in order, just before the current line.
  std::uint64_t nodes_ = 0;
  double seconds_ = 0;
};

}  // namespace oxo::jobs
