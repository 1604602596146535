#pragma once

#include <stdint.h>

#include "Grid.h"

namespace Oxo {
namespace connect4 {

// A search's allowance of work. A limit by time would not do: the chip must choose just as the
// desktop did when it walked the games.
class Budget {
 public:
  // About a fifth of a second on an Uno.
  static constexpr uint16_t MOST_WORK = 3000;

  // `onProgress`, unless it is null, is called a few thousand times a second.
  explicit Budget(void (*onProgress)() = nullptr) : onProgress_(onProgress) {}

  uint16_t work() const { return work_; }
  bool spent() const { return work_ >= MOST_WORK; }

  // A unit of work is one pass over the board's lines.
  OXO_INLINE void count() { ++work_; }

  void reportProgress() const {
    if (onProgress_ != nullptr) onProgress_();
  }

 private:
  void (*onProgress_)();
  uint16_t work_ = 0;
};

}  // namespace connect4
}  // namespace Oxo
