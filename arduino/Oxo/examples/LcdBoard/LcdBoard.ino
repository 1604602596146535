// Tic-tac-toe on a 16x2 LCD with three buttons. Back and Next move through the choices, and
// Select takes one. The Arduino does no searching here: it looks each move up in a table.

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

using namespace Oxo;

Lcd lcd(LCD_PINS);
Buttons buttons(BACK_PIN, SELECT_PIN, NEXT_PIN);
Game<Table3x3> game;

Level level = Level::Perfect;
bool humanStarts = true;

// ---- The screen: the board on the left, and two lines of text beside it ----

void showLine(int row, const char* text) {
  lcd.moveTo(4, row);
  lcd.print(text);
  lcd.clearRestOfRow();
}

void show(const char* top, const char* bottom, int cursor) {
  drawBoard(lcd, game, cursor);
  showLine(0, top);
  showLine(1, bottom);
}

// ---- The buttons ----

// Waits for a press. Returns -1 for Back, +1 for Next and 0 for Select.
int nextPress() {
  for (;;) {
    switch (buttons.pressed()) {
      case BACK_PIN: return -1;
      case NEXT_PIN: return +1;
      case SELECT_PIN: return 0;
    }
  }
}

// Counts round in a circle: after the last comes the first.
int wrap(int number, int count) { return (number + count) % count; }

// ---- The questions ----

void askLevel() {
  int step;
  do {
    show("Level?", nameOf(level), -1);
    step = nextPress();
    level = Level(wrap(int(level) + step, LEVEL_COUNT));
  } while (step != 0);
}

void askWhoStarts() {
  for (;;) {
    show("Who starts?", humanStarts ? "you" : "Arduino", -1);
    if (nextPress() == 0) return;
    humanStarts = !humanStarts;
  }
}

int askMove() {
  int cell = -1;
  int step = +1;
  while (step != 0) {
    do {
      cell = wrap(cell + step, 9);
    } while (!game.canPlay(cell));

    const char name[] = {char('a' + cell % 3), char('3' - cell / 3), '\0'};
    show(humanStarts ? "Your move, X" : "Your move, O", name, cell);
    step = nextPress();
  }
  return cell;
}

// ---- Playing ----

void playGame() {
  const Mark human = humanStarts ? Mark::X : Mark::O;

  game.restart(level);
  while (!game.over()) {
    if (game.turn() == human) {
      game.play(askMove());
    } else {
      show("My move", "", -1);
      delay(300);  // The answer takes a blink; the pause lets you see your own move first.
      game.reply();
    }
  }

  const char* verdict = game.winner() == human ? "You win!" : "I win";
  show(game.winner() == Mark::None ? "A draw" : verdict, "Play again?", -1);
}

void setup() {
  lcd.begin();
  buttons.begin();
  game.seed(freshSeed());
}

void loop() {
  askLevel();
  askWhoStarts();
  playGame();
  nextPress();
  game.restart();
}
