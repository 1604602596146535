// A stand-in for the part of Adafruit's library that Oxo calls.
#pragma once

#include <Arduino.h>

const uint16_t NEO_RGB = 6;
const uint16_t NEO_KHZ800 = 0;

class Adafruit_NeoPixel {
 public:
  Adafruit_NeoPixel(uint16_t count, int16_t pin, uint16_t type);

  void begin();
  void setPixelColor(uint16_t led, uint8_t red, uint8_t green, uint8_t blue);
  void show();
};
