#pragma once

#include <stdint.h>

namespace Oxo {

// Who moves first. In a demo the Arduino plays both sides.
enum class Start : uint8_t { Human, Arduino, Demo };

inline const char* nameOf(Start start) {
  if (start == Start::Demo) return "demo";
  return start == Start::Human ? "human" : "arduino";
}

}  // namespace Oxo
