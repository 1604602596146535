#pragma once

#include <string>
#include <string_view>

#include "testkit/uno/switches.hpp"
#include "testkit/uno/uno.hpp"

namespace oxo::uno {

/// A board with its real bootloader, as a computer sees it through the USB serial port. It runs
/// only when it is told to, so a slow computer misses no deadline of the bootloader's.
class UsbBoard {
 public:
  /// `uno` and `atmega168` have Optiboot, and `old-nano` has ATmegaBOOT. Throws on another name.
  explicit UsbBoard(std::string_view model);

  void set_baud(int baud) { baud_ = baud; }

  /// Asserting DTR resets the chip.
  void set_dtr(bool asserted);

  /// Runs the chip until the bytes are sent. At another baud rate than the chip's they are lost.
  void write(std::string_view bytes);

  /// Runs the chip until it has sent something and paused, or for `most`.
  void run_until_answer(Cycles most);

  /// Takes what the chip has sent at the computer's baud rate.
  std::string read();

  /// Whether it has sent anything at another rate since the last call.
  bool take_framing_error();

  Uno uno;
  Switches switches{uno};

 private:
  bool bauds_agree() const;
  Cycles cycles_per_byte() const;

  int baud_ = 9600;
  bool dtr_ = false;
  bool framing_error_ = false;
  std::string received_;
  Cycles last_received_ = 0;
};

}  // namespace oxo::uno
