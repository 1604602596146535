#pragma once

#include <cstdint>
#include <oxo/internal/geometry.hpp>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>

#include "jobs/plan.hpp"

namespace oxo::jobs {

/// Lines of one unwelcome kind: how many, and where the first is.
struct Notices {
  std::int64_t count = 0;
  std::string first_place;

  void add(const std::string& place) {
    if (count++ == 0) first_place = place;
  }
};

/// Everything that the workers have proved for a plan, and what was wrong among their lines.
class Ledger {
 public:
  struct Entry {
    search::Bounds bounds = search::any_score;
    std::uint64_t nodes = 0;
    bool gave_up = false;  ///< A worker reached its limits without an answer.
    std::string place;     ///< Of the latest result that narrowed the bounds.
  };

  explicit Ledger(const Plan& plan) : plan_(plan) {}

  /// Takes in a line of results. `place` names its file and number.
  void read(std::string_view line, const std::string& place);

  /// What results and the rules say of a position in canonical form.
  Entry about(const Position& position) const;

  bool has_result(const std::string& id) const { return ids_.contains(id); }
  std::int64_t results() const { return std::ssize(ids_); }
  std::uint64_t nodes() const { return nodes_; }
  double seconds() const { return seconds_; }

  Notices duplicate;
  Notices torn;
  Notices foreign;
  Notices newer;  ///< Of a later version of the format.
  Notices contradictory;

 private:
  void accept(const JobResult& result, const std::string& place);

  Plan plan_;
  std::unordered_map<Position, Entry, PositionHash> entries_;
  std::unordered_set<std::string> ids_;
  std::uint64_t nodes_ = 0;
  double seconds_ = 0;
};

}  // namespace oxo::jobs
