#include <OxoConnectFour.h>

#include <oxo/notation.hpp>
#include <random>

#include "arduino/tests/sketches/sketch.hpp"
#include "compiler/chip_board.hpp"
#include "compiler/connect4/proof.hpp"
#include "testkit/uno/led_strip.hpp"
#include "testkit/uno/probe.hpp"

namespace oxo::uno {
namespace {

namespace connect4 = compiler::connect4;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// The sketch, with its matrix. When it is done with, it must have kept the chip's, the LEDs' and
/// the serial port's limits.
struct MatrixBoard : Sketch {
  static constexpr Button left{4, ground};
  static constexpr Button drop{5, ground};
  static constexpr Button right{6, ground};

  explicit MatrixBoard(const Bytes& eeprom = {}) : Sketch("ConnectFour", eeprom) {
    spare_ram = 200;
  }
  MatrixBoard(const MatrixBoard&) = delete;
  MatrixBoard& operator=(const MatrixBoard&) = delete;

  ~MatrixBoard() {
    using ::testing::Pair;
    EXPECT_LE(uno.flash_bytes(), 30'720);  // A Nano's, which has less than an Uno.
    EXPECT_LE(uno.deepest_stack_bytes(), Oxo::ConnectFour::STACK_BYTES);
    EXPECT_THAT(leds.record().pulses, ElementsAre(Pair(5, 15), Pair(11, 10)));
    EXPECT_THAT(leds.record().frame_bits, ElementsAre(64 * 24));
    EXPECT_LE(leds.record().peak_milliamps, 366);
    // simavr's serial port never overflows. The real one holds two characters.
    EXPECT_LT(uno.longest_without_interrupts(), 2 * microseconds(1040));
  }

  /// The letters of a row's colours, counting from the top.
  std::string row(int number) const {
    std::string letters;
    for (int column = 0; column < 8; ++column)
      letters += leds.colors()[led_at(column, number)].letter();
    return letters;
  }

  bool comes_to_show(int number, const std::string& wanted) {
    return uno.run_until([&] { return row(number) == wanted; }, milliseconds(1200));
  }

  void press(std::initializer_list<Button> buttons) {
    for (const Button& button : buttons) switches.press(button);
  }

  std::function<int(int, int)> led_at = [](int column, int row) { return 8 * row + column; };
  LedStrip leds{uno, 2, 64};
};

/// Plays these columns and then the leftmost, and holds each of the chip's moves to the desktop's.
void expect_win_as_walked(MatrixBoard& board, const std::vector<int>& replies) {
  Referee referee(connect4::game());
  Oxo::Game<Oxo::ConnectFour> walked;
  std::string line = "new arduino";
  for (std::size_t turn = 0;; ++turn) {
    const Cycles asked = board.uno.now();
    const Lines lines = board.say(line);
    EXPECT_LT(board.uno.now() - asked, milliseconds(2000));
    referee.hear(lines);
    ASSERT_EQ(lines.at(1),
              "move " + to_string(compiler::cell_of(connect4::game(), walked.reply())));
    if (walked.over()) break;
    const int column = turn < replies.size() ? replies[turn] : referee.position().moves()[0].column;
    ASSERT_TRUE(walked.play(walked.landing(column)));
    line = std::to_string(column + 1);
  }
  EXPECT_EQ(referee.position().winner(), Side::x);
}

// One test, since the walk that proves the table also finds the costliest positions.
TEST(ConnectFourSketch, WinsEveryGameThatItBeginsAndTheCostliestOnTheChip) {
  const Result<connect4::Proof> proof = connect4::prove(Oxo::connectFourTable());
  ASSERT_TRUE(proof) << proof.error().message;
  EXPECT_GT(proof->positions, 1'000'000);

  MatrixBoard board;
  board.listen();
  for (const int rank : {0, 2, 4}) {  // The others are their mirror images.
    expect_win_as_walked(
        board, connect4::replies_reaching(Oxo::connectFourTable(), proof->costliest[rank]).value());
  }
}

TEST(ChipAndHost, AgreeOnConnectFourAtEveryLevelAndOnEitherSide) {
  Probe probe("ConnectFour");
  std::minstd_rand random(3);
  for (int game = 0; game < 8; ++game) {
    const int level = game / 2;
    connect4::Stones stones;
    for (int ply = 0; ply < 42 && !stones.is_lost(); ++ply) {
      const bool on_chip = ply % 2 == game % 2;
      const int luck = random() % 256;
      const int cell = Oxo::ConnectFour::choose(
          stones.mine, stones.theirs, on_chip ? Oxo::Level(level) : Oxo::Level::Hard, luck);
      if (on_chip) {
        ASSERT_EQ(probe.ask({stones.mine, stones.theirs, level, luck}).cell, cell);
      }
      stones = stones.after(cell);
    }
  }
}

TEST(ConnectFourSketch, TakesAColumnOrItsLandingCellAndNamesWhatIsWrong) {
  MatrixBoard board;
  EXPECT_THAT(board.listen(), ElementsAre("game arduino", "move d1", "ready"));
  board.say("level easy");
  for (const char* typed : {"1", "A", "a1"}) {
    board.say("new human");
    EXPECT_THAT(board.say(typed), ElementsAre("human a1", StartsWith("move "), "ready"));
  }
  EXPECT_THAT(board.say("a1"), ElementsAre(HasSubstr("taken"), "ready"));
  EXPECT_THAT(board.say("a6"), ElementsAre(HasSubstr("would fall"), "ready"));
  EXPECT_THAT(board.say("8"), ElementsAre(HasSubstr("1 to 7"), "ready"));

  board.say("level perfect");
  board.say("new arduino");
  for (int turn = 0; turn < 3; ++turn) board.say("4");
  EXPECT_THAT(board.say("4"), ElementsAre(HasSubstr("column is full"), "ready"));
}

TEST(ConnectFourSketch, LosesNoLineTypedAheadWhileDiscsFallAndBlinksTheWinningLine) {
  MatrixBoard board;
  board.listen();
  Oxo::Game<Oxo::ConnectFour> game;
  Lines expected;
  for (game.reply(); !game.over(); game.reply()) {
    const int cell = game.landing(game.plies() % 4 == 1 ? 0 : 6);
    ASSERT_TRUE(game.play(cell));
    board.serial.type(std::to_string(cell % 7 + 1) + "\r\n");
    expected.push_back("human " + to_string(compiler::cell_of(connect4::game(), cell)));
  }
  for (const std::string& line : expected) EXPECT_EQ(board.listen().front(), line);

  board.uno.run_for(milliseconds(2000));  // For the picture to catch up.
  const int row = game.move(game.plies() - 1) / 7;
  std::string lit;
  std::string dark;
  for (int cell = 7 * row; cell < 7 * row + 7; ++cell) {
    lit += "wBR"[static_cast<int>(game.at(cell))];
    dark += game.inWinningLine(cell) ? '.' : lit.back();
  }
  const char level = row >= 2 ? 'g' : '.';
  for (const std::string& wanted : {lit, dark, lit}) {
    EXPECT_TRUE(board.comes_to_show(row + 2, wanted + level)) << board.row(row + 2);
  }
  board.press({MatrixBoard::drop});
  EXPECT_THAT(board.listen(), ElementsAre("game arduino", "move d1", "ready"));
}

TEST(ConnectFourSketch, ShowsThinkingTheCursorAndAFallingDisc) {
  MatrixBoard board;
  EXPECT_TRUE(board.comes_to_show(0, ".B......"));
  EXPECT_TRUE(board.comes_to_show(0, "...B...."));
  EXPECT_THAT(board.serial.read(), ElementsAre("game arduino"));
  board.listen();
  EXPECT_TRUE(board.comes_to_show(7, "wwwBwwwg"));
  EXPECT_TRUE(board.comes_to_show(1, "...R...."));
  EXPECT_EQ(board.row(0), "........");

  board.press({MatrixBoard::left, MatrixBoard::left, MatrixBoard::right});
  EXPECT_TRUE(board.comes_to_show(1, "..R....."));
  board.switches.set(MatrixBoard::drop, true);
  for (int row = 2; row < 7; ++row) {
    EXPECT_TRUE(board.comes_to_show(row, row < 4 ? "wwRwwww." : "wwRwwwwg")) << row;
  }
  EXPECT_EQ(board.listen().front(), "human c1");
  board.say("undo");
  EXPECT_TRUE(board.comes_to_show(7, "wwwBwwwg"));
}

TEST(ConnectFourSketch, ChoosesTheLevelAndTheStarterByButtons) {
  MatrixBoard board;
  board.listen();
  const auto open_menu = [&] {
    for (int column = 3; column < 7; ++column) board.press({MatrixBoard::right});
    board.press({MatrixBoard::drop});
  };
  open_menu();
  EXPECT_EQ(board.row(7), "GGGG.BBB");
  board.press({MatrixBoard::drop});
  EXPECT_TRUE(board.comes_to_show(7, "wwwBwwwg"));
  EXPECT_THAT(board.serial.read(), ElementsAre());

  open_menu();
  board.press({MatrixBoard::left, MatrixBoard::left, MatrixBoard::right});
  EXPECT_EQ(board.row(7), "GGww.RRR");
  board.press({MatrixBoard::drop});
  EXPECT_THAT(board.listen(), ElementsAre("game human", "ready"));
  EXPECT_TRUE(board.comes_to_show(6, "wwwwwwwg"));
  EXPECT_EQ(board.row(5), "wwwwwww.");
}

TEST(ConnectFourSketch, LearnsAndKeepsEachOfTheSixteenLayouts) {
  for (int wiring = 0; wiring < 16; ++wiring) {
    // A matrix that runs straight or as a serpentine, perhaps mirrored, and turned any way up.
    const auto led_at = [wiring](int column, int row) {
      for (int turn = 0; turn < wiring % 4; ++turn) column = std::exchange(row, 7 - column);
      if (wiring / 4 % 2 == 1) column = 7 - column;
      return 8 * row + (wiring >= 8 && row % 2 == 1 ? 7 - column : column);
    };
    MatrixBoard board;
    board.led_at = led_at;
    board.switches.set(MatrixBoard::left, true);
    board.serial.read_until({"Layout"});
    board.switches.set(MatrixBoard::left, false);
    board.uno.run_for(milliseconds(40));
    const auto shows_four = [&] {
      return board.row(1) == "...RR..." && board.row(4) == "RRRRRR.." && board.row(7) == "....R...";
    };
    for (int presses = 0; !shows_four(); ++presses) {
      ASSERT_LT(presses, 16) << wiring;
      board.press({wiring % 2 == 0 ? MatrixBoard::right : MatrixBoard::left});
    }
    board.press({MatrixBoard::drop});
    EXPECT_THAT(board.serial.read_until({"game"}), Contains("Set-up saved."));

    MatrixBoard restarted(board.uno.eeprom());
    restarted.led_at = led_at;
    EXPECT_TRUE(restarted.comes_to_show(1, "...r....")) << wiring;
    EXPECT_EQ(restarted.row(6), "wwwwwwwg") << wiring;
  }
}

}  // namespace
}  // namespace oxo::uno
