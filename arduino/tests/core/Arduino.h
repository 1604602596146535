// A stand-in for the cores of other boards: only what all of them have. Like an ESP's, it has no A3
// when it plays one. other_boards_test.cpp defines the functions that it needs.
#pragma once

#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#else
extern "C" {
void* memcpy(void*, const void*, size_t);
void* memset(void*, int, size_t);
int abs(int);
int isspace(int);
int tolower(int);
}
#endif

enum PinStatus : uint8_t { LOW, HIGH };
enum PinMode : uint8_t { INPUT, OUTPUT, INPUT_PULLUP };

const uint8_t A0 = 14;
#if !defined(ARDUINO_ARCH_ESP32) && !defined(ARDUINO_ARCH_ESP8266)
const uint8_t A3 = 17;
#endif
#if !defined(CONFIG_IDF_TARGET_ESP32) && !defined(ESP8266)
const uint8_t A1 = 15;
const uint8_t A2 = 16;
#endif

void pinMode(uint8_t pin, PinMode mode);
void digitalWrite(uint8_t pin, int level);
PinStatus digitalRead(uint8_t pin);
int analogRead(uint8_t pin);
unsigned long millis();
unsigned long micros();
void delay(unsigned long ms);
void delayMicroseconds(unsigned us);
long random(long limit);
void yield();

class __FlashStringHelper;
#define F(text) (reinterpret_cast<const __FlashStringHelper*>(text))

class Print {
 public:
  virtual size_t write(uint8_t byte) = 0;

  void print(char letter);
  void print(int number);
  void print(const char* text);
  void print(const __FlashStringHelper* text);
  void println() { print('\n'); }

  template <class Value>
  void println(Value value) {
    print(value);
    println();
  }
};

class Stream : public Print {
 public:
  virtual int available() = 0;
  virtual int read() = 0;

  void setTimeout(unsigned long ms);
  size_t readBytes(char* buffer, size_t length);
};

class UsbSerial : public Stream {
 public:
  void begin(unsigned long baud);
  explicit operator bool();
  size_t write(uint8_t byte) override;
  int available() override;
  int read() override;
};

extern UsbSerial Serial;
