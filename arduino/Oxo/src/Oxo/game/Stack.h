// Nothing stops an AVR's stack from growing into the variables, and the compiler counts only those.
// So a player that needs a deep stack declares STACK_BYTES, and Game looks before it searches.
#pragma once

#include <stdint.h>

#include "Flash.h"

#ifdef __AVR__
#include <avr/io.h>

extern "C" {
extern char __heap_start;
extern char* __brkval __attribute__((weak));  // The heap's end. It exists only if malloc() does.
}
#endif

namespace Oxo {

// What a player declares, or 0. Call it with 0.
template <class Player>
constexpr auto stackNeededBy(int) -> decltype(static_cast<int>(Player::STACK_BYTES)) {
  return Player::STACK_BYTES;
}

template <class Player>
constexpr int stackNeededBy(long) {
  return 0;
}

// By how many bytes the stack, from the caller on, falls short of `needed`. Only an AVR can tell.
inline int stackShortfall(int needed) {
#ifdef __AVR__
  const char* const heapEnd =
      &__brkval != nullptr && __brkval != nullptr ? __brkval : &__heap_start;
  const int missing = needed - static_cast<int>(SP - reinterpret_cast<uint16_t>(heapEnd));
  return missing > 0 ? missing : 0;
#else
  static_cast<void>(needed);
  return 0;
#endif
}

// Spells out the protocol's error line for a shortfall, a character at a time.
template <class Put>
void spellShortfall(int bytes, Put put) {
  static const uint8_t LINE[] OXO_FLASH =
      "error too little RAM for the search; free # more bytes of variables or heap\r\n";
  for (const uint8_t* next = LINE; fromFlash(next) != '\0'; ++next) {
    if (fromFlash(next) != '#') {
      put(fromFlash(next));
      continue;
    }
    for (int unit = 1000; unit > 0; unit /= 10) {
      if (bytes >= unit) put(static_cast<uint8_t>('0' + bytes / unit % 10));
    }
  }
}

// Says it to the Serial Monitor, on an Uno, a Nano or a Mega. The registers are used directly, as
// Serial would cost RAM and may not have begun. A port that is off is borrowed at 9600 baud.
inline void reportShortfall(int bytes) {
#if defined(__AVR__) && defined(UDR0) && defined(F_CPU)
  const uint8_t control = UCSR0B;
  if (bit_is_clear(control, TXEN0)) {
    UCSR0A = 0;
    UBRR0 = F_CPU / 16 / 9600 - 1;
    UCSR0B = control | _BV(TXEN0);
  }
  while (bit_is_set(SREG, SREG_I) && bit_is_set(UCSR0B, UDRIE0)) continue;  // Serial is sending.
  spellShortfall(bytes, [](uint8_t letter) {
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
    UCSR0A = (UCSR0A & _BV(U2X0)) | _BV(TXC0);  // Clears the flag that says all is sent.
  });
  loop_until_bit_is_set(UCSR0A, TXC0);
  if (bit_is_clear(control, TXEN0)) UCSR0B = control;
#else
  static_cast<void>(bytes);
#endif
}

}  // namespace Oxo
