// Connect Four beside a display's buffer. The build uncomments one of these.

// #define GLOBALS      // The buffer is a global variable.
// #define HEAP         // It comes from malloc(), with the size in EEPROM bytes 100 and 101.
// #define SERIAL_GAME  // It is global, and the game speaks the serial protocol.

#include <OxoConnectFour.h>
#include <OxoSerial.h>

#ifdef HEAP
const int BYTES = eeprom_read_word(reinterpret_cast<uint16_t*>(100));
volatile uint8_t* buffer;
#else
const int BYTES = 1024;
volatile uint8_t buffer[BYTES];
#endif

#ifdef SERIAL_GAME
Oxo::SerialGame<Oxo::ConnectFour> match(Serial);
#else
Oxo::Game<Oxo::ConnectFour> game;
#endif

void setup() {
  Serial.begin(9600);
  Serial.println(F("setup"));
#ifdef HEAP
  buffer = static_cast<uint8_t*>(malloc(BYTES));
#endif
  for (int i = 0; i < BYTES; i++) buffer[i] = 0xA5;
#ifdef SERIAL_GAME
  match.start(Oxo::Start::Arduino);
#else
  game.restart();
#endif
}

void loop() {
#ifdef SERIAL_GAME
  match.update();
#else
  if (Serial.available()) {
    game.play(game.landing(Serial.read() - '1'));
    const int cell = game.reply();
    Serial.print(F("reply "));
    Serial.println(cell);
  }
#endif
  for (int i = 0; i < BYTES; i++) {
    if (buffer[i] != 0xA5) Serial.println(F("the buffer is corrupt"));
  }
}
