// An unbeatable opponent in thirty lines. Play it in the Serial Monitor, at 9600 baud.

#include <Oxo.h>

Oxo::Game<Oxo::Search3x3> game;

int nextKey() {
  char key = ' ';  // A silence counts as a space.
  Serial.readBytes(&key, 1);
  return tolower(static_cast<unsigned char>(key));
}

// Waits for a word, and returns the cell that it names, as in 5 or b2. Any other word gives a
// number that is not a cell's.
int typedCell() {
  int first = ' ';
  while (isspace(first)) first = nextKey();
  const int second = nextKey();
  if (isspace(second)) return first - '1';
  bool named = first >= 'a' && first <= 'c';
  while (!isspace(nextKey())) named = false;
  return named ? 3 * ('3' - second) + (first - 'a') : -1;
}

void setup() {
  Serial.begin(9600);
  Serial.setTimeout(100);
  while (!Serial) continue;  // Some boards must wait for the Serial Monitor.
  Serial.println("You start. Type a cell: 1 to 9 as on a phone, or a1 to c3.");
}

void loop() {
  while (!game.play(typedCell())) Serial.println("Type a free cell: 1 to 9, or a1 to c3.");
  if (!game.over()) Serial.println(game.reply() + 1);
  if (!game.over()) return;
  Serial.println(game.winner() == Oxo::Mark::None ? "A draw. Again?" : "I win. Again?");
  game.restart();
}
