// Four in a row on a 5x5 board, with nothing but an Uno and the Serial Monitor at 9600 baud.
// Type a cell, such as c3, or help. The Arduino never loses, and wins if you give it the chance.

// ---- Settings ----

#define WHO_STARTS Start::Human     // Or Start::Arduino, or Start::Demo to watch it play itself.
#define FIRST_LEVEL Level::Perfect  // Or Level::Easy, Level::Medium, Level::Hard.

// ---- The game ----

#include <Oxo5x5.h>
#include <OxoSerial.h>

using namespace Oxo;

SerialGame<Player5x5> match(Serial);

void setup() {
  Serial.begin(9600);
  while (!Serial) continue;  // Some boards must wait for the Serial Monitor.
  Serial.println(F("Oxo: four in a row on 5x5. Type a cell, or help."));
  match.seed(freshSeed());
  match.level = FIRST_LEVEL;
  match.start(WHO_STARTS);
}

void loop() { match.update(); }
