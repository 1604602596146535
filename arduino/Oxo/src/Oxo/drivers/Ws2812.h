// Sends bytes to a chain of WS2812 LEDs. On a 16 MHz AVR that needs no other library, and no heap.
#pragma once

#include <Arduino.h>

#if defined(ARDUINO_ARCH_AVR) && F_CPU == 16000000

namespace Oxo {

template <uint8_t LEDS>
class Ws2812 {
 public:
  explicit Ws2812(uint8_t pin) : pin_(pin) {}

  void begin() {
    digitalWrite(pin_, LOW);
    pinMode(pin_, OUTPUT);
  }

  // Three bytes for each LED, and one more that is read but not sent. Interrupts are off for 31 us
  // an LED, so 2 ms for 64. The serial port holds two characters, which at 9600 baud take longer.
  void send(const uint8_t* bytes) {
    delayMicroseconds(LATCH_US);
    volatile uint8_t* const port = portOutputRegister(digitalPinToPort(pin_));
    const uint8_t mask = digitalPinToBitMask(pin_);
    noInterrupts();
    pulse(bytes, port, *port | mask, *port & ~mask);
    interrupts();
  }

 private:
  static_assert(LEDS <= 64, "A longer chain would lose serial input.");

  static constexpr uint16_t LATCH_US = 300;  // The silence that parts one frame from the last.

  // A zero is 5 cycles high and 15 low, a one 11 and 10, highest bit first. Only assembly keeps
  // such time. The comments count cycles; `rjmp .+0` waits for two.
  static void pulse(const uint8_t* bytes, volatile uint8_t* port, uint8_t high, uint8_t low) {
    const uint8_t* next = bytes + 1;
    uint8_t byte = bytes[0];
    uint8_t bytesLeft = 3 * LEDS;
    uint8_t eighths = 0;
    asm volatile(
        "1: st %a[port], %[high] \n"  // The pulse begins.
        "   lsl %[byte]          \n"  // 1
        "   nop                  \n"  // 2
        "   brcs 2f              \n"  // 3, or 4 for a one
        "   st %a[port], %[low]  \n"  // 5: a zero's pulse ends.
        "   nop                  \n"
        "   rjmp .+0             \n"
        "   rjmp 3f              \n"  // 5 of its 15 low
        "2: nop                  \n"  // 5
        "   rjmp .+0             \n"  // 7
        "   rjmp .+0             \n"  // 9
        "   st %a[port], %[low]  \n"  // 11: a one's pulse ends.
        "3: subi %[eighths], 32  \n"  // Either way, 10 more to the next pulse.
        "   breq 4f              \n"
        "   rjmp .+0             \n"
        "   rjmp .+0             \n"
        "   rjmp 1b              \n"
        "4: ld %[byte], %a[next]+ \n"
        "   dec %[bytesLeft]     \n"
        "   brne 1b              \n"
        : [byte] "+&r"(byte), [bytesLeft] "+&r"(bytesLeft), [eighths] "+&d"(eighths),
          [next] "+&e"(next)
        : [port] "e"(port), [high] "r"(high), [low] "r"(low)
        : "memory");
  }

  uint8_t pin_;
};

}  // namespace Oxo

#else

// If this is not found, install Adafruit NeoPixel with Tools > Manage Libraries. Take 1.12.4 or
// later: on an ESP32, the versions just before it put 96 bytes for each LED on the stack.
#include <Adafruit_NeoPixel.h>

namespace Oxo {

template <uint8_t LEDS>
class Ws2812 {
 public:
  // The bytes come in the LEDs' own order, which NEO_RGB leaves alone.
  explicit Ws2812(uint8_t pin) : pixels_(LEDS, pin, NEO_RGB + NEO_KHZ800) {}

  void begin() { pixels_.begin(); }

  void send(const uint8_t* bytes) {
    for (uint8_t led = 0; led < LEDS; ++led, bytes += 3) {
      pixels_.setPixelColor(led, bytes[0], bytes[1], bytes[2]);
    }
    pixels_.show();
  }

 private:
  Adafruit_NeoPixel pixels_;
};

}  // namespace Oxo

#endif
