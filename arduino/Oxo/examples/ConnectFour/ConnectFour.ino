// Connect Four on an 8x8 WS2812 matrix, with three buttons. The Arduino is blue, and you are red.
// When it starts, at the perfect level, it wins every game.
//
//   . . b . . . . .    A blue light sweeps while the Arduino thinks.
//   . . . R . . . .    Left and Right move your disc, and Drop lets it fall.
//   o o o o o o o .
//   o o o o o o o .    The green bar is the level. Drop your disc on it for the menu.
//   o o o o o o o G
//   o o o o o o o G    When a line blinks, it has won, and Drop starts a new game.
//   o o o o o o o G
//   o o o B o o o G
//
// If the picture is scrambled or on its side, hold any button at power-on. You can also play in the
// Serial Monitor at 9600 baud, with no parts at all: type a column, 1 to 7, or help.

// ---- Settings ----

#define WHO_STARTS Start::Arduino   // Or Start::Human, or Start::Demo to watch it play itself.
#define FIRST_LEVEL Level::Perfect  // Or Level::Easy, Level::Medium, Level::Hard.

#define LED_PIN 2
#define LED_ORDER ColorOrder::GRB  // If you are green and not red, try ColorOrder::RGB.
#define LED_BRIGHTNESS 24          // Up to 24, which USB can safely power.
#define LED_LAYOUT 0               // How the chain runs, until the set-up has saved a layout.

#define LEFT_PIN 4  // Each button joins its pin to ground.
#define DROP_PIN 5
#if defined(CONFIG_IDF_TARGET_ESP32) || defined(ESP8266)  // These use pin 6 themselves.
#define RIGHT_PIN 13
#else
#define RIGHT_PIN 6
#endif

// ---- The parts ----

#include <OxoConnectFour.h>
#include <OxoLeds.h>
#include <OxoSerial.h>

using namespace Oxo;

LedMatrix matrix(LED_PIN, LED_ORDER, LED_BRIGHTNESS, LED_LAYOUT);
Buttons buttons(LEFT_PIN, DROP_PIN, RIGHT_PIN);
SerialGame<ConnectFour> match(Serial);
const Game<ConnectFour>& game = match.game();

const Color DARK = {0, 0, 0};
const Color GLOW = {8, 8, 8};
const Color RED = {255, 0, 0};
const Color GREEN = {0, 255, 0};
const Color BLUE = {0, 0, 255};
const Color AMBER = {255, 96, 0};

const int CURSOR_ROW = 1;
const int BOARD_ROW = 2;
const int MENU_COLUMN = 7;
const int FRAME_MS = 40;

// The picture may lag behind the game: its discs fall one after another, a row each frame.
int landed = 0;  // How many moves have come to rest.
int fallingRow = CURSOR_ROW;
int cursor = 3;
uint32_t lastFrame = 0;

// ---- Showing the game ----

bool isFalling() { return landed < game.plies(); }

Color colorOf(int cell) { return game.at(cell) == match.humanMark() ? RED : BLUE; }

void drawBackground() {
  for (int row = 0; row < 8; row++) {
    for (int column = 0; column < 7; column++)
      matrix.set(column, row, row < BOARD_ROW ? DARK : GLOW);
    matrix.set(MENU_COLUMN, row, 7 - row <= int(match.level) ? GREEN.dimmed(64) : DARK);
  }
}

void drawDiscs() {
  const bool blink = game.over() && !isFalling() && millis() / 400 % 2 == 1;
  for (int ply = 0; ply < landed; ply++) {
    const int cell = game.move(ply);
    Color color = colorOf(cell);
    if (blink && game.inWinningLine(cell)) color = DARK;
    if (blink && game.winner() == Mark::None) color = AMBER;
    matrix.set(cell % 7, BOARD_ROW + cell / 7, color);
  }
  if (isFalling()) matrix.set(game.move(landed) % 7, fallingRow, colorOf(game.move(landed)));
}

void drawPlayers() {
  const bool thinking = !game.over() && !match.humanToMove();
  const bool waitingToFall = landed + 1 < game.plies();
  if (thinking || waitingToFall) matrix.set(millis() / FRAME_MS % 7, 0, BLUE);
  matrix.set(cursor, CURSOR_ROW, match.humanToMove() && !isFalling() ? RED : RED.dimmed(24));
}

void letDiscsFall() {
  if (landed > game.plies()) landed = game.plies();  // After a new game, or an undo.
  if (isFalling() && ++fallingRow <= BOARD_ROW + game.move(landed) / 7) return;
  if (isFalling()) landed++;
  fallingRow = CURSOR_ROW;
}

void showGame() {
  if (game.editing()) landed = game.plies();  // A position that is set up appears at once.
  if (millis() - lastFrame < FRAME_MS) return;
  lastFrame = millis();
  letDiscsFall();
  drawBackground();
  drawPlayers();
  drawDiscs();
  matrix.show();
}

// ---- The menu: Left changes the level, Right changes who starts, and Drop begins ----

void showMenu(bool humanStarts) {
  for (int row = 0; row < 8; row++) {
    for (int column = 0; column < 8; column++) {
      Color color = DARK;
      if (column < LEVEL_COUNT && 7 - row <= 2 * column + 1) {
        color = column <= int(match.level) ? GREEN : GLOW;
      }
      if (column >= 5 && row >= 5) color = humanStarts ? RED : BLUE;
      matrix.set(column, row, color);
    }
  }
  matrix.show();
}

// Drop alone goes back to the game.
void runMenu() {
  bool humanStarts = match.humanMark() == Mark::X;
  bool changed = false;
  cursor = 3;
  showMenu(humanStarts);
  while (!match.lineWaiting()) {
    const int button = buttons.pressed();
    if (button == NO_BUTTON) continue;
    if (button == DROP_PIN) {
      if (changed) match.start(humanStarts ? Start::Human : Start::Arduino);
      return;
    }
    if (button == LEFT_PIN) match.level = Level((int(match.level) + 1) % LEVEL_COUNT);
    if (button == RIGHT_PIN) humanStarts = !humanStarts;
    changed = true;
    showMenu(humanStarts);
  }
}

// ---- Finding the layout ----

bool lineTyped() { return match.lineWaiting(); }

bool findLayout() { return LayoutSetup(matrix, buttons, Serial, lineTyped).run(); }

void onSetupCommand() {
  if (findLayout()) match.startAgain();
}

// ---- Playing ----

// Moves the cursor. Returns true if Drop was pressed.
bool readButtons() {
  const int button = buttons.pressed();
  if (button == LEFT_PIN) cursor = (cursor + 7) % 8;
  if (button == RIGHT_PIN) cursor = (cursor + 1) % 8;
  return button == DROP_PIN;
}

void onDrop() {
  if (cursor == MENU_COLUMN) {
    runMenu();
  } else if (!game.over()) {
    match.drop(cursor);  // This refuses a full column, and a move out of turn.
  } else if (!isFalling()) {
    match.startAgain();
  }
}

void whileThinking() {
  showGame();
  readButtons();
}

void setup() {
  Serial.begin(9600);
  matrix.begin();
  buttons.begin();
  if (buttons.anyDown()) findLayout();

  ConnectFour::whileThinking = whileThinking;
  match.seed(freshSeed());
  match.level = FIRST_LEVEL;
  match.onSetup = onSetupCommand;
  match.start(WHO_STARTS);
}

void loop() {
  showGame();
  if (readButtons()) onDrop();
  match.update();
}
