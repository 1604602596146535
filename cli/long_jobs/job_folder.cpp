#include "cli/long_jobs/job_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/line_reader.hpp"
#include "cli/long_jobs/checked_job.hpp"
#include "cli/long_jobs/scripts.hpp"

namespace oxo::cli {
namespace {

void for_each_line(const std::vector<Path>& files, const auto& take) {
  for (std::size_t index = 0; index < files.size(); ++index) {
    const InputFile input = open_file(files[index]);
    LineReader reader(input.get());
    while (const auto line = reader.next()) {
      take(*line, fmt::format("{}:{}", files[index].generic_string(), reader.line_number()),
           jobs::Bookmark{index, reader.offset()});
    }
  }
}

// Files are named ROUND-NUMBER, so that a new round never appends to an old round's results.
std::optional<int> round_of(const Path& file) {
  const std::string name = file.filename().string();
  const std::vector<std::string_view> parts = split(name, "-.");
  if (parts.size() < 3 || !parse_number(parts[1])) return std::nullopt;
  const auto round = parse_number(parts[0]);
  return round < 1'000'000 ? round : std::nullopt;
}

// Or what a killed merge left of such a file.
bool holds_jobs_of(const jobs::Plan& plan, const Path& file) {
  if (!round_of(file)) return false;
  if (file.extension() == ".part") return has(file.filename().string(), ".jobs.");
  if (file.extension() != ".jobs") return false;
  const InputFile input = open_file(file);
  const auto job = jobs::parse_job(LineReader(input.get()).next().value_or(""));
  return job && plan.has(*job);
}

}  // namespace

void JobFolder::refuse_if_taken(const jobs::Plan& plan) const {
  if (exists(path_ / "plan.json")) {
    throw Failure{Status::bad_input,
                  fmt::format("{} already holds a plan; go on with `{}`, or give another --out",
                              path_.string(), run_command(path_))};
  }
  const auto refuse = [](const Path& file) {
    throw Failure{Status::bad_input, fmt::format("{} is in the way; move it, or give another --out",
                                                 file.generic_string())};
  };
  for (const Path& file : files_in("jobs")) {
    if (!holds_jobs_of(plan, file)) refuse(file);
  }
  for (const auto& [name, text] : scripts_for(plan)) {
    if (exists(path_ / name) && read_text(path_ / name, 1) != text) refuse(path_ / name);
  }
  if (const auto file = product(plan); file && exists(*file)) refuse(*file);
}

std::optional<Path> JobFolder::product(const jobs::Plan& plan) const {
  if (plan.goal == jobs::Goal::book) return path_ / "opening.book";
  if (plan.goal == jobs::Goal::proof) return path_ / "value.proof";
  if (plan.goal == jobs::Goal::ledger) return path_ / "value.ledger";
  return std::nullopt;
}

FolderLock JobFolder::create(const jobs::Plan& plan) const {
  make_folder(path_);
  FolderLock lock(path_, Access::write);
  refuse_if_taken(plan);
  OutputFile(path_ / "plan.json").commit(to_line(plan) + "\n");
  return lock;
}

jobs::Plan JobFolder::read_plan() const {
  const Path file = path_ / "plan.json";
  if (!exists(file)) {
    throw Failure{Status::bad_input,
                  fmt::format("there is no {}; name the folder that `oxo split` made",
                              file.generic_string())};
  }
  return need(about_file(file, jobs::parse_plan(read_text(file, 1))));
}

std::vector<Path> JobFolder::files_in(const char* folder) const {
  std::vector<Path> files;
  if (!exists(path_ / folder)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path_ / folder)) {
    if (entry.is_regular_file()) files.emplace_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<Path> JobFolder::job_files(const jobs::Plan& plan) const {
  std::vector<Path> files = files_in("jobs");
  std::erase_if(files, [&](const Path& file) {
    return file.parent_path() != path_ / "jobs" || !holds_jobs_of(plan, file);
  });
  return files;
}

jobs::Results JobFolder::read_results(const jobs::Plan& plan) {
  jobs::Results results(plan);
  result_files_ = files_in("results");
  for_each_line(result_files_, std::bind_front(&jobs::Results::read, &results));
  if (plan.goal != jobs::Goal::ledger || !exists(*product(plan))) return results;

  const std::string name = product(plan)->generic_string();
  const jobs::Ledger ledger = read_ledger(*product(plan));
  if (ledger.root != plan.root) {
    throw Failure{Status::bad_input, name + " is about another position than the plan; move it"};
  }
  results.restore(ledger, name);
  return results;
}

std::function<std::string()> JobFolder::lines_from(jobs::Bookmark bookmark) const {
  const std::shared_ptr<std::FILE> input = open_file(result_files_[bookmark.file]);
  seek_to(fileno(input.get()), bookmark.offset);
  return [input, reader = LineReader(input.get())]() mutable { return reader.next().value_or(""); };
}

jobs::Notices JobFolder::missing(const jobs::Plan& plan, const jobs::Results& results) const {
  jobs::Notices notices;
  for_each_line(job_files(plan),
                [&](std::string_view line, const std::string& place, jobs::Bookmark) {
                  const auto job = jobs::parse_job(line);
                  if (job && !results.has_result(job->id)) notices.add(place);
                });
  return notices;
}

void JobFolder::furnish(const jobs::Plan& plan) const {
  for (const char* folder : {"jobs", "results"}) make_folder(path_ / folder);
  for (const auto& [name, text] : scripts_for(plan)) {
    if (exists(path_ / name)) continue;
    OutputFile(path_ / name).commit(text);
    std::error_code ignored;  // The advice runs it through bash, so this is only a convenience.
    permissions(path_ / name, std::filesystem::perms::owner_exec,
                std::filesystem::perm_options::add, ignored);
  }
}

int JobFolder::next_round_number() const {
  int latest = 0;
  for (const char* folder : {"jobs", "results"}) {
    for (const Path& file : files_in(folder)) latest = std::max(latest, round_of(file).value_or(0));
  }
  return latest + 1;
}

int JobFolder::replace_jobs(const jobs::Plan& plan, const std::vector<jobs::Job>& open) const {
  furnish(plan);
  const std::vector<Path> old_files = job_files(plan);
  const int round = next_round_number();
  int files = 0;
  std::string lines;
  for (std::size_t index = 0; index < open.size(); ++index) {
    lines += to_line(open[index]) + "\n";
    if ((index + 1) % plan.jobs_per_file != 0 && index + 1 != open.size()) continue;
    stop_if_interrupted();
    OutputFile(path_ / "jobs" / fmt::format("{:03}-{:05}.jobs", round, ++files)).commit(lines);
    lines.clear();
  }
  for (const Path& file : old_files) remove(file);
  return files;
}

}  // namespace oxo::cli
