// Tic-tac-toe on a 16x2 LCD with three buttons. Back and Next move through the choices, and
// Select takes one. The Arduino does no searching here: it looks each move up in a table.
// Open the Serial Monitor at 9600 baud to see how it rates each move.

// ---- Settings ----

#ifdef CONFIG_IDF_TARGET_ESP32  // It has other pins free.
#define LCD_PINS 13, 14, 18, 19, 21, 22
#define BACK_PIN 25
#define SELECT_PIN 26
#define NEXT_PIN 27
#else
#define LCD_PINS 12, 11, 5, 4, 3, 2  // RS, EN, D4, D5, D6, D7.
#define BACK_PIN 7                   // Each button joins its pin to ground.
#define SELECT_PIN 8
#define NEXT_PIN 9
#endif

// ---- The parts ----

#include <Oxo.h>
#include <OxoLcd.h>
#include <OxoSerial.h>

using namespace Oxo;

Lcd lcd(LCD_PINS);
Buttons buttons(BACK_PIN, SELECT_PIN, NEXT_PIN);
SerialGame<Table3x3> match(Serial);
const Game<Table3x3>& game = match.game();

const Game<Table3x3> EMPTY_BOARD;

enum Press { BACK = -1, SELECT = 0, NEXT = +1, TYPED };

// ---- The screen: the board on the left, and two lines of text beside it ----

void showLine(int row, const char* text) {
  lcd.moveTo(4, row);
  lcd.print(text);
  lcd.clearRestOfRow();
}

void show(const Game<Table3x3>& board, const char* top, const char* bottom, int cursor = -1) {
  drawBoard(lcd, board, cursor);
  showLine(0, top);
  showLine(1, bottom);
}

// ---- The buttons ----

// Waits for a press, but gives way to a line from the Serial Monitor.
Press nextPress() {
  while (!match.lineWaiting()) {
    switch (buttons.pressed()) {
      case BACK_PIN: return BACK;
      case SELECT_PIN: return SELECT;
      case NEXT_PIN: return NEXT;
    }
  }
  return TYPED;
}

// Counts round in a circle: after the last comes the first.
int wrap(int number, int count) { return (number + count) % count; }

// ---- The questions ----

bool askLevel() {
  for (;;) {
    show(EMPTY_BOARD, "Level?", nameOf(match.level));
    const Press press = nextPress();
    if (press == SELECT || press == TYPED) return press == SELECT;
    match.level = Level(wrap(int(match.level) + press, LEVEL_COUNT));
  }
}

void askWhoStarts() {
  for (bool human = match.humanMark() == Mark::X;; human = !human) {
    show(EMPTY_BOARD, "Who starts?", human ? "you" : "Arduino");
    const Press press = nextPress();
    if (press == SELECT) match.start(human ? Start::Human : Start::Arduino);
    if (press == SELECT || press == TYPED) return;
  }
}

void askMove() {
  int cell = -1;
  Press press = NEXT;
  while (press == BACK || press == NEXT) {
    do {
      cell = wrap(cell + press, 9);
    } while (!game.canPlay(cell));

    const char name[] = {char('a' + cell % 3), char('3' - cell / 3), '\0'};
    show(game, game.turn() == Mark::X ? "Your move, X" : "Your move, O", name, cell);
    press = nextPress();
  }
  if (press == SELECT) match.play(cell);
}

void askToPlayAgain() {
  const char* verdict = game.winner() == match.humanMark() ? "You win!" : "I win";
  show(game, game.winner() == Mark::None ? "A draw" : verdict, "Play again?");
  if (nextPress() != TYPED && askLevel()) askWhoStarts();
}

// ---- Playing ----

void setup() {
  Serial.begin(9600);
  lcd.begin();
  buttons.begin();
  match.seed(freshSeed());
  match.pauseMs = 300;  // The answer takes a blink; the pause lets you see your own move first.
  match.start(Start::Human);
  if (askLevel()) askWhoStarts();
}

void loop() {
  if (game.over()) {
    askToPlayAgain();
  } else if (match.humanToMove()) {
    askMove();
  } else {
    show(game, "My move", "");
  }
  match.update();
}
