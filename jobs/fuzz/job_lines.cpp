#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "jobs/ledger_top.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::jobs;
  const Plan plan{oxo::Position(), Goal::distance, 1};
  Results results(plan);
  for (const auto line : oxo::split({reinterpret_cast<const char*>(data), size}, "\n")) {
    if (const auto job = parse_job(line); job && !parse_job(to_line(*job))) std::abort();
    if (const auto read = parse_plan(line); read && !parse_plan(to_line(*read))) std::abort();
    results.read(line, "input");
  }
  if (const auto ledger = parse_ledger({reinterpret_cast<const char*>(data), size})) {
    if (!parse_ledger(to_text(*ledger))) std::abort();
    if (const auto range = check_top(*ledger); range && range->least > range->most) std::abort();
  }
  if (!next_round(plan, results)) std::abort();
  return 0;
}
