#pragma once

#include <deque>
#include <optional>
#include <string>

#include "testkit/uno/uno.hpp"

namespace oxo::uno {

/// One of the library's players, alone on a chip, to be asked for moves and timed.
class Probe {
 public:
  struct Question {
    std::uint64_t mine;
    std::uint64_t theirs;
    int level = 3;
    int luck = 0;
  };

  struct Answer {
    int cell;
    Cycles cycles;
  };

  /// `player` is its name in C++, such as Search3x3.
  explicit Probe(const std::string& player);

  /// Throws if no answer comes in a minute of the chip's time.
  Answer ask(const Question& question);

  /// The flash that the player takes, beyond a probe with no player.
  int flash_added() const;
  const Uno& uno() const { return uno_; }

 private:
  Uno uno_;
  std::deque<std::uint8_t> unread_;
  Cycles began_ = 0;
  std::optional<Answer> answer_;
};

}  // namespace oxo::uno
