#pragma once

#include <atomic>

#include "base/platform.hpp"

namespace oxo {

/// A lock for a few instructions' work. WebAssembly has no std::mutex.
class SpinLock {
 public:
  class [[nodiscard]] Guard {
   public:
    explicit Guard(SpinLock& lock) : is_held_(lock.is_held_) {
      constexpr int tries_per_yield = 2000;  // By then the holder has probably been descheduled.
      for (int tries = 0; is_held_.exchange(true, std::memory_order_acquire);) {
        while (is_held_.load(std::memory_order_relaxed)) {
          if (++tries % tries_per_yield == 0) yield_thread();
        }
      }
    }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() { is_held_.store(false, std::memory_order_release); }

   private:
    std::atomic<bool>& is_held_;
  };

 private:
  std::atomic<bool> is_held_ = false;
};

}  // namespace oxo
