#include "cli/long_jobs/scripts.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"

namespace oxo::cli {
namespace {

constexpr std::string_view run_script =
#include "run.sh.inc"
    ;
constexpr std::string_view slurm_script =
#include "slurm.sh.inc"
    ;

std::string shell_word(const std::string& text) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) || c == '/' || c == '.' || c == '_' || c == '-';
  };
  if (std::ranges::all_of(text, is_plain)) return text;
  if (escaped(text) == text) return "'" + replaced(text, "'", R"('\'')") + "'";
  // In $'...' bash turns \xNN back into its byte.
  return "$'" + escaped(replaced(replaced(text, R"(\)", R"(\\)"), "'", R"(\')")) + "'";
}

// A program that was started by its path, as from a checkout, may not be on PATH.
std::string own_command() {
  const Path name = std::string(invocation_name);
  return shell_word((name.has_parent_path() ? Path(program_path()) : name).generic_string());
}

std::string_view worker_options(const jobs::Plan& plan) {
  // A book finds its slow positions by their node counts, so each job needs an empty table.
  return plan.goal == jobs::Goal::book ? "--batch --fresh --no-book" : "--batch";
}

}  // namespace

std::vector<Script> scripts_for(const jobs::Plan& plan) {
  // The program's path goes in last, so that nothing in it is taken for a placeholder.
  const std::string run = replaced(run_script, "@OPTIONS@", worker_options(plan));
  return {{"run.sh", replaced(run, "@OXO@", own_command())},
          {"slurm.sh", std::string(slurm_script)}};
}

std::string run_command(const Path& folder) {
  const std::string script = (folder / "run.sh").generic_string();
  return "bash " + shell_word(script.starts_with('-') ? "./" + script : script);
}

std::string run_advice(const Path& folder) {
  return "This command answers the open jobs, and goes on to the end.\n"
         "For other machines, add --ssh HOST or --slurm.\n  " +
         run_command(folder);
}

}  // namespace oxo::cli
