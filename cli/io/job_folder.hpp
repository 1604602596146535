#pragma once

#include <filesystem>
#include <vector>

#include "cli/io/path.hpp"
#include "jobs/ledger.hpp"
#include "jobs/round.hpp"

namespace oxo::cli {

/// The folder of a long computation:
///
///     plan.json          what it is for
///     jobs/*.jobs        the jobs that are still open
///     results/           whatever the workers wrote, which oxo only ever reads
class JobFolder {
 public:
  explicit JobFolder(Path path) : path_(std::move(path)) {}

  /// Refuses a folder that already has a plan.
  void create(const jobs::Plan& plan) const;

  jobs::Plan read_plan() const;
  jobs::Ledger read_results(const jobs::Plan& plan) const;

  /// The jobs that were written, and have no result.
  jobs::Notices missing(const jobs::Ledger& ledger) const;

  /// Makes `open` the jobs of the next round, and returns the number of files.
  int replace_jobs(const jobs::Plan& plan, const std::vector<jobs::Job>& open) const;

  /// A command that answers the open jobs.
  std::string worker_command(const jobs::Plan& plan) const;
  std::string merge_command() const;

  std::filesystem::path book_path() const { return path_ / "opening.book"; }

 private:
  std::vector<std::filesystem::path> files_in(const char* folder) const;
  std::vector<std::filesystem::path> job_files() const;

  std::filesystem::path path_;
};

}  // namespace oxo::cli
