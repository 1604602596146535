// The few bytes that outlast a reset: in EEPROM, or in the flash that a core passes off as one.
#pragma once

#include <Arduino.h>

// The IDE finds a library only by a plain #include, so the boards that have one must be named.
#if defined(__AVR__)
#include <avr/eeprom.h>
#elif defined(ARDUINO_ARCH_ESP32) || defined(ARDUINO_ARCH_ESP8266) || \
    (defined(ARDUINO_ARCH_RP2040) && !defined(ARDUINO_ARCH_MBED))
#include <EEPROM.h>
#define OXO_EEPROM_NEEDS_COMMIT
#elif defined(ARDUINO_ARCH_RENESAS)
#include <EEPROM.h>
#else
#define OXO_NO_EEPROM
#endif

namespace Oxo {

// A write is sure to last only once commit() has returned true.
struct Storage {
#if defined(__AVR__)
  static uint8_t read(uint8_t address) { return eeprom_read_byte(pointerTo(address)); }
  static void write(uint8_t address, uint8_t byte) { eeprom_update_byte(pointerTo(address), byte); }
  static bool commit() { return true; }

 private:
  static uint8_t* pointerTo(size_t address) { return reinterpret_cast<uint8_t*>(address); }
#elif defined(OXO_EEPROM_NEEDS_COMMIT)
  static uint8_t read(uint8_t address) { return opened().read(address); }
  static void write(uint8_t address, uint8_t byte) { opened().write(address, byte); }
  static bool commit() { return opened().commit(); }

 private:
  // If the sketch has opened it, its own size stands.
  static EEPROMClass& opened() {
    if (EEPROM.length() == 0) EEPROM.begin(512);
    return EEPROM;
  }
#elif defined(OXO_NO_EEPROM)
  static uint8_t read(uint8_t) { return 0xFF; }
  static void write(uint8_t, uint8_t) {}
  static bool commit() { return false; }
#else
  static uint8_t read(uint8_t address) { return EEPROM.read(address); }
  static void write(uint8_t address, uint8_t byte) { EEPROM.update(address, byte); }
  static bool commit() { return true; }
#endif
};

// Bytes that are saved together, from `address` on:
//
//   | version | the bytes | their CRC-16 (Modbus), low byte first |
template <uint8_t address, uint8_t version, class Value>
struct Record {
  // Returns `otherwise` if the storage is blank, half written or another sketch's.
  static Value load(const Value& otherwise) {
    Value value;
    uint8_t* const bytes = reinterpret_cast<uint8_t*>(&value);
    for (uint8_t i = 0; i < SIZE; ++i) bytes[i] = Storage::read(address + 1 + i);
    const uint16_t crc = checksum(bytes);
    const bool sound = Storage::read(address) == version &&
                       Storage::read(CHECKSUM_AT) == (crc & 0xFF) &&
                       Storage::read(CHECKSUM_AT + 1) == crc >> 8;
    return sound ? value : otherwise;
  }

  // The version is wiped first and written last, so a write cut short is never believed. Returns
  // false if the board cannot keep it.
  static bool save(const Value& value) {
    const uint8_t* const bytes = reinterpret_cast<const uint8_t*>(&value);
    const uint16_t crc = checksum(bytes);
    Storage::write(address, 0xFF);
    for (uint8_t i = 0; i < SIZE; ++i) Storage::write(address + 1 + i, bytes[i]);
    Storage::write(CHECKSUM_AT, crc & 0xFF);
    Storage::write(CHECKSUM_AT + 1, crc >> 8);
    Storage::write(address, version);
    return Storage::commit();
  }

 private:
  static constexpr uint8_t SIZE = sizeof(Value);
  static constexpr uint8_t CHECKSUM_AT = address + 1 + SIZE;

  static uint16_t checksum(const uint8_t* bytes) {
    uint16_t crc = 0xFFFF;
    for (uint8_t i = 0; i < SIZE; ++i) {
      crc ^= bytes[i];
      for (uint8_t shift = 0; shift < 8; ++shift) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xA001 : 0);
    }
    return crc;
  }
};

// Tells the maker how a set-up has ended.
inline void reportSaved(Print& out, bool saved) {
  out.println(saved ? F("Set-up saved.")
                    : F("Set-up done, but this board will forget it at reset."));
}

}  // namespace Oxo
