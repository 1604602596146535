#include "jobs/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <oxo/notation.hpp>

#include "base/checksum.hpp"
#include "jobs/fields.hpp"
#include "service/json.hpp"

namespace oxo::jobs {
namespace {

constexpr std::array<std::string_view, 5> goal_names{"value", "distance", "book", "proof",
                                                     "ledger"};

std::string in_full(const Position& position) {
  return fmt::format("{} {}:{}", to_string(position.game()), to_string(position.turn()),
                     to_string(position));
}

}  // namespace

Job Plan::job(const Position& position, search::Window window) const {
  const std::string question =
      fmt::format("{} {} {} {}", in_full(root), in_full(position), window.alpha, window.beta);
  Job job{hash_text(checksum(question)), position, window};
  if (needs_proofs()) job.proof = goal == Goal::proof ? ProofUse::sent : ProofUse::checked;
  return job;
}

std::string to_line(const Plan& plan) {
  service::Json json{{"oxo_plan", format_version(plan.goal == Goal::ledger)},
                     {"goal", goal_names[static_cast<int>(plan.goal)]}};
  json.update(service::board_json(plan.root));
  json["plies"] = plan.plies;
  json["slow_nodes"] = plan.slow_nodes;
  json["jobs_per_file"] = plan.jobs_per_file;
  return service::to_line(json);
}

Result<Plan> parse_plan(std::string_view line) {
  return Fields::parse(line, "plan").and_then([](const Fields& fields) {
    return fields.position().and_then([&](const Position& root) -> Result<Plan> {
      const auto goal = std::ranges::find(goal_names, fields.text("goal"));
      const auto plies = fields.number("plies").value_or(-1);
      const auto slow_nodes = fields.number("slow_nodes").value_or(0);
      const auto jobs_per_file = fields.number("jobs_per_file").value_or(0);
      if (goal == goal_names.end() || plies < 0 || plies > Plan::max_plies || slow_nodes < 1 ||
          jobs_per_file < 1 || jobs_per_file > Plan::max_jobs) {
        return fail("the plan is damaged; delete it and run the same `oxo split` again");
      }
      return Plan{root, static_cast<Goal>(goal - goal_names.begin()), static_cast<int>(plies),
                  slow_nodes, static_cast<int>(jobs_per_file)};
    });
  });
}

}  // namespace oxo::jobs
