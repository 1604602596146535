// An unbeatable opponent in twenty lines. Play it in the Serial Monitor, at 9600 baud.

#include <Oxo.h>

Oxo::Game<Oxo::Search3x3> game;
int lastKey = 0;

// The cell that the next key names, alone as in 5 or after a letter as in b2. Any other key gives
// a number that is not a cell's.
int typedCell() {
  if (!Serial.available()) return -1;
  const int letter = lastKey;
  lastKey = tolower(Serial.read());
  if (!isalpha(letter)) return lastKey - '1';
  return letter <= 'c' ? 3 * ('3' - lastKey) + (letter - 'a') : -1;
}

void setup() {
  Serial.begin(9600);
  while (!Serial) continue;  // Some boards must wait for the Serial Monitor.
  Serial.println("You start. Type a cell: 1 to 9 as on a phone, or a1 to c3.");
}

void loop() {
  if (!game.play(typedCell())) return;                 // Wait for a legal move,
  if (!game.over()) Serial.println(game.reply() + 1);  // and answer it.
  if (!game.over()) return;
  Serial.println(game.winner() == Oxo::Mark::None ? "A draw. Again?" : "I win. Again?");
  game.restart();
}
