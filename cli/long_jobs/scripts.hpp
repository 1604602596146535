#pragma once

// The scripts that drive a long job, and the commands that oxo suggests for it.

#include <string>
#include <vector>

#include "cli/io/path.hpp"
#include "jobs/plan.hpp"

namespace oxo::cli {

struct Script {
  std::string name;
  std::string text;
};

/// run.sh and slurm.sh, for the folder of `plan`.
std::vector<Script> scripts_for(const jobs::Plan& plan);

/// The command that takes the job in `folder` to its end.
std::string run_command(const Path& folder);

/// The same after a sentence that introduces it.
std::string run_advice(const Path& folder);

}  // namespace oxo::cli
