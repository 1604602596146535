#include <cstdint>
#include <cstdlib>

#include "base/text.hpp"
#include "jobs/round.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::jobs;
  const Plan plan{oxo::Position(), Goal::distance, 1};
  Ledger ledger(plan);
  for (const auto line : oxo::split({reinterpret_cast<const char*>(data), size}, "\n")) {
    if (const auto job = parse_job(line); job && !parse_job(to_line(*job))) std::abort();
    if (const auto read = parse_plan(line); read && !parse_plan(to_line(*read))) std::abort();
    ledger.read(line, "input");
  }
  if (!next_round(plan, ledger)) std::abort();
  return 0;
}
