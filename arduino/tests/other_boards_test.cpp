// What differs off the Uno, run on a stand-in ESP32: USB that opens late, an EEPROM that is a copy
// in RAM until it is committed, and LEDs through Adafruit's library.

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#define ARDUINO_ARCH_ESP32
#include <Oxo.h>
#include <OxoLeds.h>
#include <OxoSerial.h>

namespace {

using Pixels = std::map<int, std::array<int, 3>>;

struct Esp32 {
  unsigned long now = 0;
  bool port_open = false;
  std::string received;  // By the computer.
  std::vector<uint8_t> flash = std::vector<uint8_t>(4096, 0xFF);
  std::vector<uint8_t> eeprom_copy;
  Pixels pixels;
  Pixels shown;
} esp32;

}  // namespace

unsigned long millis() { return esp32.now; }

void Print::print(char letter) { write(letter); }
void Print::print(int number) { print(std::to_string(number).c_str()); }
void Print::print(const __FlashStringHelper* text) { print(reinterpret_cast<const char*>(text)); }
void Print::print(const char* text) {
  for (; *text != '\0'; ++text) print(*text);
}

UsbSerial Serial;
UsbSerial::operator bool() { return esp32.port_open; }
int UsbSerial::available() { return 0; }
int UsbSerial::read() { return -1; }
size_t UsbSerial::write(uint8_t byte) {
  if (esp32.port_open) esp32.received += static_cast<char>(byte);
  return 1;
}

EEPROMClass EEPROM;
void EEPROMClass::begin(size_t size) {
  esp32.eeprom_copy.assign(&esp32.flash[0], &esp32.flash[size]);
}
size_t EEPROMClass::length() { return esp32.eeprom_copy.size(); }
uint8_t EEPROMClass::read(int address) { return esp32.eeprom_copy.at(address); }
void EEPROMClass::write(int address, uint8_t byte) { esp32.eeprom_copy.at(address) = byte; }
bool EEPROMClass::commit() {
  std::ranges::copy(esp32.eeprom_copy, esp32.flash.begin());
  return true;
}

Adafruit_NeoPixel::Adafruit_NeoPixel(uint16_t, int16_t, uint16_t type) { EXPECT_EQ(type, NEO_RGB); }
void Adafruit_NeoPixel::begin() {}
void Adafruit_NeoPixel::show() { esp32.shown = esp32.pixels; }
void Adafruit_NeoPixel::setPixelColor(uint16_t led, uint8_t red, uint8_t green, uint8_t blue) {
  esp32.pixels[led] = {red, green, blue};
}

namespace {

TEST(OtherBoards, TellTheGameSoFarEachTimeThatThePortIsOpened) {
  esp32 = {};
  Oxo::SerialGame<Oxo::Search3x3> match(Serial);
  const auto heard_in_a_second = [&] {
    for (int tick = 0; tick < 100; ++tick, esp32.now += 10) match.update();
    return std::exchange(esp32.received, "");
  };
  match.start(Oxo::Start::Human);
  match.play(0);
  for (int time = 0; time < 2; ++time) {
    esp32.port_open = false;
    EXPECT_EQ(heard_in_a_second(), "");
    esp32.port_open = true;
    EXPECT_EQ(heard_in_a_second(),
              "game human\nhuman a3\nmove b2\n  3 X . .\n  2 . O .\n  1 . . .\n    a b c\nready\n");
  }
}

TEST(OtherBoards, StillTakeAPlainStream) {
  esp32 = {.port_open = true};
  Oxo::SerialGame<Oxo::Search3x3> match(static_cast<Stream&>(Serial));
  match.start(Oxo::Start::Human);
  EXPECT_TRUE(std::exchange(esp32.received, "").ends_with("ready\n"));
  esp32.now += 1000;
  match.update();
  EXPECT_EQ(esp32.received, "");
}

TEST(OtherBoards, KeepTheWiringThroughAReset) {
  esp32 = {};
  Oxo::Wiring wiring = Oxo::Wiring::load();
  EXPECT_EQ(wiring.ledOf[0], 0);
  std::swap(wiring.ledOf[0], wiring.ledOf[8]);
  EXPECT_TRUE(wiring.save());
  esp32.eeprom_copy.clear();
  EXPECT_EQ(Oxo::Wiring::load().ledOf[0], 8);
}

TEST(OtherBoards, SendCappedColoursInTheLedsOrder) {
  esp32 = {};
  Oxo::LedMatrix matrix(2, Oxo::ColorOrder::GRB, 255, Oxo::LedMatrix::SERPENTINE);
  matrix.begin();
  matrix.set(0, 1, {255, 0, 128});
  matrix.show();
  EXPECT_EQ(esp32.shown.size(), 64);
  EXPECT_EQ(esp32.shown[15], (std::array{0, 24, 12}));
}

}  // namespace
