// Tic-tac-toe on nine WS2812 LEDs and nine buttons. The Arduino is blue, and you are red.
//
//   Empty cells glow        It is your turn: press one.
//   A line blinks           It has won. Any button starts a new game.
//   All cells blink amber   A draw. Any button starts a new game.
//
// Hold a red or blue cell for two seconds to choose the level and who starts. If the wrong cells
// light up, hold any button at power-on, and the board will learn how you wired it. Open the
// Serial Monitor at 9600 baud to see how the Arduino rates each move.

// ---- Settings ----

// #define DEMO_MODE       // The Arduino plays itself, game after game.
// #define CLASSIC_SCORES  // Print ratings as plain 10, 0 and -10, however far off the end is.

#define WHO_STARTS Start::Arduino   // Or Start::Human.
#define FIRST_LEVEL Level::Perfect  // Or Level::Easy, Level::Medium, Level::Hard.

#define LED_PIN 2
#define LED_ORDER ColorOrder::GRB  // If you are green and not red, try ColorOrder::RGB.
#define LED_BRIGHTNESS 64          // Up to 128, which USB can safely power.

#if defined(CONFIG_IDF_TARGET_ESP32) || defined(ESP8266)  // These have other pins free.
#define ROW_PINS 12, 13, 14
#define COLUMN_PINS 0, 4, 5
#else
#define ROW_PINS A0, A1, A2  // From the top.
#define COLUMN_PINS 4, 5, 6  // From the left.
#endif

// ---- The parts ----

#include <Oxo.h>
#include <OxoLeds.h>
#include <OxoSerial.h>

using namespace Oxo;

const uint8_t BUTTON_PINS[] = {ROW_PINS, COLUMN_PINS};

LedGrid grid(LED_PIN, LED_ORDER, LED_BRIGHTNESS, BUTTON_PINS);
SerialGame<Search3x3> match(Serial);
const Game<Search3x3>& game = match.game();

const Color DARK = {0, 0, 0};
const Color GLOW = {8, 8, 8};
const Color RED = {255, 0, 0};
const Color GREEN = {0, 255, 0};
const Color BLUE = {0, 0, 255};
const Color AMBER = {255, 96, 0};

// ---- Showing the game ----

void showGame() {
  const bool blink = game.over() && match.msSinceMove() / 400 % 2 == 1;

  for (int cell = 0; cell < 9; cell++) {
    Color color = game.at(cell) == match.humanMark() ? RED : BLUE;
    if (game.at(cell) == Mark::None) color = match.humanToMove() ? GLOW : DARK;
    if (blink && game.inWinningLine(cell)) color = DARK;
    if (blink && game.winner() == Mark::None) color = AMBER;
    grid.set(cell, color);
  }
  grid.show();
}

// ---- Choosing the level, and who starts ----
//
//    easy  | medium  |  hard        The chosen level is bright green.
//          | perfect |
//    you   |         | Arduino      Red or blue begins the game.

const int LEVEL_CELLS[] = {0, 1, 2, 4};
const int HUMAN_CELL = 6;
const int ARDUINO_CELL = 8;

void showMenu() {
  for (int cell = 0; cell < 9; cell++) grid.set(cell, DARK);
  for (int i = 0; i < LEVEL_COUNT; i++) {
    grid.set(LEVEL_CELLS[i], match.level == Level(i) ? GREEN : GREEN.dimmed(24));
  }
  grid.set(HUMAN_CELL, RED);
  grid.set(ARDUINO_CELL, BLUE);
  grid.show();
}

void runMenu() {
  while (!match.lineWaiting()) {
    showMenu();
    const int cell = grid.pressedCell();
    for (int i = 0; i < LEVEL_COUNT; i++) {
      if (cell == LEVEL_CELLS[i]) match.level = Level(i);
    }
    if (cell == HUMAN_CELL) return match.start(Start::Human);
    if (cell == ARDUINO_CELL) return match.start(Start::Arduino);
  }
}

// ---- Learning the wiring ----

bool lineTyped() { return match.lineWaiting(); }

bool learnWiring() { return WiringLesson(grid, Serial, lineTyped).run(); }

void onSetupCommand() {
  if (learnWiring()) match.startAgain();
}

// ---- Playing ----

void onPress(int cell) {
  if (game.over()) {
    match.startAgain();
  } else if (game.at(cell) != Mark::None && grid.heldFor(2000)) {
    runMenu();
  } else {
    match.play(cell);  // This refuses a cell that is taken, and a move out of turn.
  }
}

void setup() {
  Serial.begin(9600);
  grid.begin();
  if (grid.heldFor(50)) learnWiring();

  match.seed(freshSeed());
  match.level = FIRST_LEVEL;
  match.pauseMs = 300;
  match.onSetup = onSetupCommand;
#ifdef CLASSIC_SCORES
  match.scores = Scores::Classic;
#endif

#ifdef DEMO_MODE
  match.start(Start::Demo);
#else
  match.start(WHO_STARTS);
#endif
}

void loop() {
  showGame();
  const int cell = grid.pressedCell();
  if (cell >= 0) onPress(cell);
  match.update();

#ifdef DEMO_MODE
  if (game.over() && match.msSinceMove() > 3000) match.start(Start::Demo);
#endif
}
