// A stand-in for the cores' EEPROM libraries.
#pragma once

#include <Arduino.h>

#ifdef ARDUINO_ARCH_MBED
#error "The Mbed cores have no EEPROM library."
#endif

class EEPROMClass {
 public:
  uint8_t read(int address);
  void write(int address, uint8_t byte);
  size_t length();
#ifdef ARDUINO_ARCH_RENESAS
  void update(int address, uint8_t byte);
#else
  void begin(size_t size);
  bool commit();
#endif
};

extern EEPROMClass EEPROM;
