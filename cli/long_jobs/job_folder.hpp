#pragma once

#include <filesystem>
#include <vector>

#include "cli/io/path.hpp"
#include "cli/long_jobs/folder_lock.hpp"
#include "jobs/joiner.hpp"
#include "jobs/results.hpp"
#include "jobs/round.hpp"

namespace oxo::cli {

/// The folder of a long computation:
///
///     plan.json          what it is for
///     jobs/*.jobs        the jobs that are still open
///     results/           whatever the workers wrote, which oxo only ever reads
///     value.ledger       in a run for a ledger, the results again, compactly
///     run.sh, slurm.sh   the scripts that drive it
///
/// Nothing is deleted from it but the plan's own jobs.
class JobFolder {
 public:
  explicit JobFolder(Path path) : path_(std::move(path)) {}

  /// Refuses a folder that has a plan, or somebody else's file where this plan needs the place.
  void refuse_if_taken(const jobs::Plan& plan) const;

  /// Writes the plan, and keeps other commands out until the lock goes.
  FolderLock create(const jobs::Plan& plan) const;

  jobs::Plan read_plan() const;

  /// Those of the workers, and of any ledger.
  jobs::Results read_results(const jobs::Plan& plan);

  /// Reads again some lines of those results.
  std::function<std::string()> lines_from(jobs::Bookmark bookmark) const;

  /// The jobs that were written, and have no result.
  jobs::Notices missing(const jobs::Plan& plan, const jobs::Results& results) const;

  /// Makes `open` the jobs of the next round, and returns the number of files. Also makes any
  /// folder or script that is missing.
  int replace_jobs(const jobs::Plan& plan, const std::vector<jobs::Job>& open) const;

  const Path& path() const { return path_; }

  /// The book, the proof or the ledger that `plan` makes, if it makes one.
  std::optional<Path> product(const jobs::Plan& plan) const;

 private:
  std::vector<Path> files_in(const char* folder) const;
  std::vector<Path> job_files(const jobs::Plan& plan) const;
  void furnish(const jobs::Plan& plan) const;
  int next_round_number() const;

  Path path_;
  std::vector<Path> result_files_;
};

}  // namespace oxo::cli
