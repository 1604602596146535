#include "cli/io/job_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/line_reader.hpp"

namespace oxo::cli {
namespace {

using std::filesystem::path;

void for_each_line(const std::vector<path>& files,
                   const std::function<void(std::string_view, const std::string&)>& take) {
  for (const path& file : files) {
    const InputFile input = open_file(file);
    LineReader reader(input.get());
    while (const auto line = reader.next()) {
      take(*line, fmt::format("{}:{}", file.generic_string(), reader.line_number()));
    }
  }
}

// Files are named ROUND-NUMBER.jobs, so that a new round never appends to an old round's results.
int round_of(const path& file) {
  return parse_number(split(file.filename().string(), "-")[0]).value_or(0) % 1'000'000;
}

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) || c == '/' || c == '.' || c == '_' || c == '-';
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
  return word + "'";
}

// A program that was started by its path, as from a checkout, may not be on PATH.
std::string own_command() {
  const path name = Path(std::string(invocation_name));
  return shell_word((name.has_parent_path() ? program_path() : name).generic_string());
}

}  // namespace

void JobFolder::create(const jobs::Plan& plan) const {
  if (exists(path_ / "plan.json")) {
    throw Failure{Status::bad_input,
                  fmt::format("{} already holds a plan; go on with `{}`, or give another --out",
                              path_.string(), merge_command())};
  }
  create_directories(path_ / "results");
  OutputFile(path_ / "plan.json").commit(to_line(plan) + "\n");
}

jobs::Plan JobFolder::read_plan() const {
  const path file = path_ / "plan.json";
  if (!exists(file)) {
    throw Failure{Status::bad_input,
                  fmt::format("there is no {}; name the folder that `oxo split` made",
                              file.generic_string())};
  }
  return need(about_file(file, jobs::parse_plan(read_text(file, 1))));
}

std::vector<path> JobFolder::files_in(const char* folder) const {
  std::vector<path> files;
  if (!exists(path_ / folder)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(path_ / folder)) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::vector<path> JobFolder::job_files() const {
  std::vector<path> files = files_in("jobs");
  std::erase_if(files, [](const path& file) { return file.extension() != ".jobs"; });
  return files;
}

jobs::Ledger JobFolder::read_results(const jobs::Plan& plan) const {
  jobs::Ledger ledger(plan);
  for_each_line(files_in("results"),
                [&](std::string_view line, const std::string& place) { ledger.read(line, place); });
  return ledger;
}

jobs::Notices JobFolder::missing(const jobs::Ledger& ledger) const {
  jobs::Notices notices;
  for_each_line(job_files(), [&](std::string_view line, const std::string& place) {
    const auto job = jobs::parse_job(line);
    if (job && !ledger.has_result(job->id)) notices.add(place);
  });
  return notices;
}

int JobFolder::replace_jobs(const jobs::Plan& plan, const std::vector<jobs::Job>& open) const {
  const std::vector<path> old_files = job_files();
  int round = 1;
  for (const path& file : old_files) round = std::max(round, round_of(file) + 1);

  create_directories(path_ / "jobs");
  int files = 0;
  std::string lines;
  for (std::size_t index = 0; index < open.size(); ++index) {
    lines += to_line(open[index]) + "\n";
    if ((index + 1) % plan.jobs_per_file != 0 && index + 1 != open.size()) continue;
    stop_if_interrupted();
    OutputFile(path_ / "jobs" / fmt::format("{:03}-{:05}.jobs", round, ++files)).commit(lines);
    lines.clear();
  }
  for (const path& file : old_files) remove(file);
  return files;
}

std::string JobFolder::worker_command(const jobs::Plan& plan) const {
  // A book tells its slow positions by their nodes, which an earlier job's table would hide.
  const std::string worker =
      fmt::format("{} solve --batch{} < {{}} >> results/{{/.}}.results", own_command(),
                  plan.goal == jobs::Goal::book ? " --fresh --no-book" : "");
  return fmt::format("(cd {} && parallel {} ::: jobs/*.jobs)", shell_word(path_.string()),
                     shell_word(worker));
}

std::string JobFolder::merge_command() const {
  return own_command() + " merge " + shell_word(path_.string());
}

}  // namespace oxo::cli
