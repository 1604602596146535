// Seeded synthetic photographs of boards, each with the truth about what it shows.
#pragma once

#include "testkit/screens/screens.hpp"

namespace oxo::screens {

enum class Subject : std::uint8_t {
  paper,   // Pen on paper, marker on a whiteboard, or chalk.
  rack,    // Connect Four, in a room.
  screen,  // An app, seen at an angle.
  none,    // A room, or a sheet of notes.
};

struct Photo {
  std::optional<Board> board;
  Screen screen;      // Its `mesh` says where the cells are; `cells` is empty.
  double ruling = 0;  // The distance in pixels between the lines or dots of squared paper.
  std::vector<std::uint8_t> hand;  // Not zero for each pixel that a hand covers, if there is one.
};

// With `may_hide`, a hand sometimes covers part of the board.
[[nodiscard]] Photo random_photo(std::uint64_t seed, Subject subject, int shorter_side = 480,
                                 bool may_hide = false);

}  // namespace oxo::screens
