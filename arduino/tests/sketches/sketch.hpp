#pragma once

// What the tests of all the sketches share.

#include <gmock/gmock.h>

#include <functional>
#include <oxo/position.hpp>
#include <string>

#include "testkit/uno/serial_monitor.hpp"
#include "testkit/uno/switches.hpp"

namespace oxo::uno {

/// A sketch running on an Uno. When it is done with, it must have left `spare_ram` bytes free
/// and shorted nothing.
struct Sketch {
  explicit Sketch(const std::string& name, const Bytes& eeprom = {});
  Sketch(const Sketch&) = delete;
  Sketch& operator=(const Sketch&) = delete;
  ~Sketch();

  /// The protocol's lines up to the human's turn or the end of the game.
  Lines listen();
  Lines say(const std::string& line);

  int spare_ram = 1024;
  Uno uno;
  SerialMonitor serial{uno};
  Switches switches{uno};
};

/// Follows a game by the protocol's lines with the engine's rules, and fails on any that is wrong.
class Referee {
 public:
  explicit Referee(Game game = {}) : position_(game) {}

  void hear(const Lines& lines);

  /// Has `human` make the first legal move, again and again, until the game ends.
  void finish(const std::function<Lines(Move)>& human);

  const Position& position() const { return position_; }

 private:
  Position position_;
};

}  // namespace oxo::uno
