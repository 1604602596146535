#include "arduino/tests/sketches/led_board.hpp"

namespace oxo::uno {
namespace {

/// Rows and columns mixed across both groups of pins, and a serpentine strip from the bottom.
constexpr Soldering scrambled{{5, a0 + 2, a0}, {a0 + 1, 6, 4}, {8, 7, 6, 3, 4, 5, 2, 1, 0}};

/// Rows and columns swapped, and the strip laid down the columns.
constexpr Soldering transposed{{4, 5, 6}, {a0, a0 + 1, a0 + 2}, {0, 3, 6, 1, 4, 7, 2, 5, 8}};

constexpr int version_byte = 1;

/// Does as the lesson asks, going by the LEDs alone for its second half.
void follow_lesson(LedBoard& board) {
  for (int cell = 0; cell < 9; ++cell) {
    board.serial.read_until({"Press the"});
    board.press(cell);
  }
  for (int led = 0; led < 9; ++led) {
    board.serial.read_until({"Press the button of the white LED"});
    board.press(board.picture().find('W'));
  }
  board.serial.read_until({"Set-up saved"});
}

/// Whether, in a game that the Arduino opens, the top right button is c3 and lights its own cell.
bool plays_as_wired(LedBoard& board) {
  board.listen();
  const bool free = board.picture()[2] == 'w';
  const int cell = free ? 2 : 1;
  board.press(cell);
  return board.serial.read() == Lines{free ? "human c3" : "human b3"} &&
         board.picture()[cell] == 'R';
}

bool boots_as_wired(const Bytes& eeprom, Soldering soldering) {
  LedBoard board(eeprom, soldering);
  return plays_as_wired(board);
}

/// Learnt in the lesson that a button held at power-on begins.
const Bytes& scrambled_eeprom() {
  static const Bytes eeprom = [] {
    LedBoard board({}, scrambled);
    board.switches.press(board.button(4), milliseconds(120));
    follow_lesson(board);
    EXPECT_TRUE(plays_as_wired(board));
    return board.uno.eeprom();
  }();
  return eeprom;
}

TEST(LedBoardSetup, RemembersScrambledWiringUnlessItIsDamaged) {
  EXPECT_FALSE(boots_as_wired({}, scrambled));
  EXPECT_TRUE(boots_as_wired(scrambled_eeprom(), scrambled));
  for (const int byte : {version_byte, 4, 19}) {
    Bytes damaged = scrambled_eeprom();
    damaged[byte] ^= 2;
    EXPECT_TRUE(boots_as_wired(damaged, {})) << byte;
  }
}

// Boards keep their EEPROM across uploads, so these bytes must work for ever.
TEST(LedBoardSetup, ReadsVersionOne) {
  const Bytes stored{0, 1, 0, 3, 6, 1, 4, 7, 2, 5, 8, 3, 9, 15, 4, 10, 16, 5, 11, 17, 197, 54};
  EXPECT_TRUE(boots_as_wired(stored, transposed));
}

TEST(LedBoardSetup, FallsBackToTheDefaultIfPowerIsLostWhileItSaves) {
  LedBoard board(scrambled_eeprom(), transposed);
  board.listen();
  std::vector<Bytes> stages{board.uno.eeprom()};
  constexpr int eeprom_control_register = 0x3F;
  board.uno.on_register_write(eeprom_control_register, [&](std::uint8_t) {
    if (stages.back() != board.uno.eeprom()) stages.push_back(board.uno.eeprom());
  });
  board.serial.type("setup\r\n");
  follow_lesson(board);
  EXPECT_TRUE(plays_as_wired(board));

  // A wrong version is never believed, so a few of the stages stand for the rest.
  ASSERT_GT(stages.size(), 15);
  const std::size_t last = stages.size() - 1;
  for (std::size_t i = 1; i < last; ++i) EXPECT_EQ(stages[i][version_byte], 0xFF);
  for (const std::size_t i : {std::size_t{1}, last / 2, last - 1}) {
    EXPECT_TRUE(boots_as_wired(stages[i], {})) << i;
  }
  EXPECT_TRUE(boots_as_wired(stages[last], transposed));
}

TEST(LedBoardSetup, RefusesAButtonTwiceAndCanBeCancelled) {
  LedBoard board;
  board.listen();
  const Bytes before = board.uno.eeprom();
  board.serial.type("setup\n");
  board.serial.read_until({"Press the top left button"});
  board.press(8);
  board.serial.read_until({"Press the top centre button"});
  EXPECT_EQ(board.picture(), "GAAAAAAAA");
  board.press(8);
  board.serial.read_until({"That button is already used"});
  board.serial.type("new\n");
  EXPECT_TRUE(plays_as_wired(board));
  EXPECT_EQ(board.uno.eeprom(), before);
}

}  // namespace
}  // namespace oxo::uno
