#pragma once

#include <cstddef>
#include <oxo/internal/budget.hpp>
#include <oxo/internal/score.hpp>
#include <oxo/position.hpp>
#include <span>

namespace oxo::search {

/// What a Method may use.
struct Resources {
  /// For its tables: all zero, aligned to 64 bytes, and at least 1 KiB. A page costs nothing until
  /// it is touched, so an easy problem should touch few.
  std::span<std::byte> memory;
  int threads = 1;
};

/// An exact solver for one game. Each kind has a `supports`, which says where it is sound.
class Method {
 public:
  Method() = default;
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Requires that `position` is not over and that its score lies within `known`. Returns proved
  /// bounds on it. They answer `window`, unless `budget` runs out first.
  virtual Bounds solve(const Position& position, Bounds known, Window window, Budget& budget) = 0;

  /// Forgets all earlier work.
  virtual void clear() = 0;
};

}  // namespace oxo::search
