// One player on a bare chip, built with -DPLAYER=its name. It takes questions and gives answers
// through the chip's spare registers, whose other side is ../probe.cpp.

#include <Oxo.h>
#include <Oxo4x4.h>
#include <Oxo5x5.h>
#include <OxoConnectFour.h>
#include <avr/io.h>

#include "baselines.h"

using namespace Oxo;

struct Question {
  uint64_t mine;
  uint64_t theirs;
  Level level;
  uint8_t luck;
};

// Kept whole, so that none of the thinking can move outside the timed stretch.
__attribute__((noinline, noclone)) uint8_t answer(const Question& question) {
  return PLAYER::choose(question.mine, question.theirs, question.level, question.luck);
}

int main() {
  for (;;) {
    while (GPIOR0 == 0) continue;
    Question question;
    for (uint8_t i = 0; i < sizeof question; ++i) reinterpret_cast<uint8_t*>(&question)[i] = GPIOR1;
    GPIOR2 = answer(question);
  }
}
