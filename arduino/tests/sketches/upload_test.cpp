// The manual's avrdude command, through a pseudo-terminal, to a chip that runs the real bootloader.

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <oxo/notation.hpp>

#include "arduino/tests/sketches/sketch.hpp"
#include "testkit/uno/led_strip.hpp"
#include "testkit/uno/usb_board.hpp"

namespace oxo::uno {
namespace {

std::string replaced(std::string text, const std::string& part, const std::string& by) {
  return text.replace(text.find(part), part.size(), by);
}

std::string manuals_command() {
  std::ifstream manual(OXO_SOURCE_DIR "/docs/arduino.md");
  for (std::string line; std::getline(manual, line);) {
    if (line.starts_with("avrdude ")) return line.substr(0, line.find(" #"));
  }
  throw std::runtime_error("the manual has no avrdude command");
}

struct Outcome {
  int status;
  std::string log;
};

/// Runs the command on a pseudo-terminal that leads to the board.
Outcome run_avrdude(UsbBoard& board, std::string command, int baud) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
  if (terminal < 0 || unlockpt(terminal) != 0) throw std::runtime_error("no pseudo-terminal");
  const int kept_open = open(ptsname(terminal), O_RDWR | O_NOCTTY);
  command = replaced(command, "/dev/ttyACM0", ptsname(terminal));
  command = replaced(command, "build/release/firmware", OXO_FIRMWARE_DIR);

  // A pseudo-terminal has no DTR, so the reset is made here, and the LED's flashes are waited out.
  board.set_baud(baud);
  board.set_dtr(true);
  board.uno.run_for(milliseconds(450));

  // NOLINTNEXTLINE(bugprone-command-processor): the manual's command is one for a shell.
  FILE* const avrdude = popen((command + " 2>&1").c_str(), "r");
  std::string log;
  // avrdude throws away what comes just after its first two greetings. On a busy machine those
  // answers could come later than that, so they are dropped here.
  std::size_t unwanted = 4;
  std::array<pollfd, 2> inputs{{{terminal, POLLIN, 0}, {fileno(avrdude), POLLIN, 0}}};
  while (poll(inputs.data(), inputs.size(), -1) > 0) {
    const bool to_chip = inputs[0].revents != 0;
    std::array<char, 512> bytes{};
    const ssize_t count = read(inputs[to_chip ? 0 : 1].fd, bytes.data(), bytes.size());
    if (count <= 0) break;
    const std::string_view text(bytes.data(), count);
    if (to_chip) {
      board.write(text);
      board.run_until_answer(milliseconds(100));
      std::string answer = board.read();
      const std::size_t dropped = std::min(unwanted, answer.size());
      answer.erase(0, dropped);
      unwanted -= dropped;
      EXPECT_EQ(write(terminal, answer.data(), answer.size()), std::ssize(answer));
    } else {
      log += text;
    }
  }
  close(kept_open);
  close(terminal);
  return {pclose(avrdude), log};
}

/// The sketch must start by itself, and light and win a game that is played on the buttons.
void expect_led_board_to_play(UsbBoard& board, SerialMonitor& serial, const LedStrip& leds) {
  const auto listen = [&] { return serial.read_until({"ready", "result"}); };
  Referee referee;
  referee.hear(listen());
  referee.finish([&](Move move) {
    board.switches.press({a0 + 2 - move.row, 4 + move.column});
    return listen();
  });
  EXPECT_NE(referee.position().winner(), Side::o);
  EXPECT_TRUE(
      std::ranges::any_of(leds.colors(), [](const auto& color) { return color.letter() == 'R'; }));
}

TEST(Avrdude, UploadsToAnUnoWhichThenStartsAndPlays) {
  UsbBoard board("uno");
  const Outcome outcome = run_avrdude(board, manuals_command(), 115'200);
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  EXPECT_THAT(outcome.log, ::testing::HasSubstr("bytes of flash verified"));
  SerialMonitor serial(board.uno);
  LedStrip leds(board.uno, 2);
  expect_led_board_to_play(board, serial, leds);

  board.uno.reset();  // Now Optiboot waits for an upload that does not come.
  expect_led_board_to_play(board, serial, leds);
}

TEST(Avrdude, UploadsToAnOldNanoAtHalfTheSpeed) {
  UsbBoard board("old-nano");
  const Outcome outcome =
      run_avrdude(board, replaced(manuals_command(), "115200", "57600"), 57'600);
  ASSERT_EQ(outcome.status, 0) << outcome.log;
  SerialMonitor serial(board.uno);
  LedStrip leds(board.uno, 2);
  expect_led_board_to_play(board, serial, leds);
}

}  // namespace
}  // namespace oxo::uno
