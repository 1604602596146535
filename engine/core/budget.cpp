#include <algorithm>
#include <cmath>
#include <limits>
#include <oxo/internal/budget.hpp>

namespace oxo::search {

Budget::Budget(const Limits& limits)
    : limits_(limits),
      max_seconds_(limits.seconds.value_or(std::numeric_limits<double>::infinity())),
      max_nodes_(limits.nodes.value_or(UINT64_MAX)) {}

Budget::Budget(Budget& whole, double share, std::uint64_t max_nodes)
    : limits_(whole.limits_),
      whole_(&whole),
      max_seconds_(whole.seconds_left() * share),
      max_nodes_(max_nodes) {
  if (whole.max_nodes_ == UINT64_MAX) return;
  const double part = std::min(static_cast<double>(whole.nodes_left()) * share, 0x1p63);
  max_nodes_ = std::min(max_nodes, static_cast<std::uint64_t>(part));
}

bool Budget::is_unlimited() const { return std::isinf(max_seconds_) && max_nodes_ == UINT64_MAX; }

bool Budget::spend(std::uint64_t nodes, bool report) {
  constexpr double report_interval = 0.1;
  const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  const bool may_report = report && total > 0 && whole_ == nullptr && limits_.on_progress;
  // Reading the clock would dominate the shortest searches.
  const double now = std::isinf(max_seconds_) && !may_report ? 0 : seconds();
  const bool within = total < max_nodes_ && now < max_seconds_;
  if (whole_ != nullptr) return whole_->spend(nodes, report) && within;

  if (may_report && now >= last_report_ + report_interval) {
    last_report_ = now;
    limits_.on_progress({total, now, moves_, estimates_});
  }
  return within && (limits_.cancel == nullptr || !limits_.cancel->load(std::memory_order_relaxed));
}

}  // namespace oxo::search
