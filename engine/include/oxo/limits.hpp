#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <oxo/estimate.hpp>
#include <oxo/evaluation.hpp>
#include <span>

namespace oxo {

struct Progress {
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// During an analysis, what is known of each move so far.
  std::span<const MoveEvaluation> moves;
  std::span<const Estimate> estimates;
};

/// When a search gives up and returns what it has. By default, never.
struct Limits {
  std::optional<double> seconds;
  std::optional<std::uint64_t> nodes;

  /// Set this flag from another thread or a signal handler to stop the search.
  const std::atomic<bool>* cancel = nullptr;

  /// Called about ten times a second, on the thread that started the search.
  std::function<void(const Progress&)> on_progress;
};

}  // namespace oxo
