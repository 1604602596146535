#pragma once

#include <stdint.h>

#include "Level.h"
#include "Stack.h"
#include "Start.h"

namespace Oxo {

enum class Mark : uint8_t { None, X, O };

// Whether a player declares that its stones fall. Call it with 0.
template <class Player>
constexpr auto hasGravity(int) -> decltype(static_cast<bool>(Player::GRAVITY)) {
  return Player::GRAVITY;
}

template <class Player>
constexpr bool hasGravity(long) {
  return false;
}

template <class Player>
class SerialGame;

// A game in progress. Cells count from 0 in reading order, and whoever moves first is X: call
// play() first and the human starts, call reply() first and the Arduino does.
//
// A Player supplies the board's size and the thinking. It sees a position as two sets of cells,
// a bit for each cell: `mine` for the side to move and `theirs` for the other. If its GRAVITY is
// true, only the lowest empty cell of a column can be played.
template <class Player>
class Game {
 public:
  static constexpr uint8_t COLUMNS = Player::COLUMNS;
  static constexpr uint8_t ROWS = Player::ROWS;
  static constexpr uint8_t CELLS = COLUMNS * ROWS;
  static constexpr bool GRAVITY = hasGravity<Player>(0);

  Game() : report_(STACK_BYTES > 0 ? reportShortfall : nullptr) { checkStack(); }

  // Clears the board. The level holds for a whole game, as perfection is promised from its start.
  void restart(Level level = Level::Perfect) {
    checkStack();
    level_ = level;
    for (Mark& mark : marks_) mark = Mark::None;
    winningCells_ = 0;
    plies_ = 0;
    editing_ = false;
  }

  // Clears the board for a position to be set up: play() its moves, of both sides in turn, and then
  // call go(). Until then reply() does nothing.
  void edit() {
    restart(level_);
    editing_ = true;
  }

  // Plays on from the position. If the Arduino is `next`, it moves. Returns its cell, or -1.
  int go(Start next) { return go(next, level_); }

  int go(Start next, Level level) {
    level_ = level;
    editing_ = false;
    return next == Start::Human ? -1 : reply();
  }

  bool editing() const { return editing_; }
  Level level() const { return level_; }

  // How many more bytes of RAM the player's search needs, as of the last restart() or reply().
  int missingRam() const { return STACK_BYTES > 0 ? missingRam_ : 0; }

  // Varies the choice among equally good moves. The seed's low byte picks the next opening.
  void seed(uint16_t value) { random_ = value != 0 ? value : FIRST_SEED; }

  bool canPlay(int cell) const {
    if (over() || !onBoard(cell)) return false;
    return GRAVITY ? cell == landing(cell % COLUMNS) : at(cell) == Mark::None;
  }

  // The lowest empty cell of a column, or -1 if there is none. To drop a disc, play that cell.
  int landing(int column) const {
    if (column < 0 || column >= COLUMNS) return -1;
    for (int cell = CELLS - COLUMNS + column; cell >= 0; cell -= COLUMNS) {
      if (marks_[cell] == Mark::None) return cell;
    }
    return -1;
  }

  // Plays for the side to move. Returns false, and changes nothing, if the move is not legal.
  bool play(int cell) {
    if (!canPlay(cell)) return false;
    place(static_cast<uint8_t>(cell));
    return true;
  }

  // Lets the Arduino play for the side to move. Returns its cell, or -1 if the game is over or
  // being edited, or RAM is missing.
  int reply() {
    if (over() || editing_ || !checkStack()) return -1;
    const uint8_t cell = Player::choose(cellsOf(turn()), cellsOf(lastMover()), level_, nextLuck());
    place(cell);
    return cell;
  }

  // Takes back the last move, whoever made it. Returns its cell, or -1 if there is none.
  int undo() {
    if (plies_ == 0) return -1;
    const uint8_t cell = moves_[--plies_];
    marks_[cell] = Mark::None;
    winningCells_ = 0;
    return cell;
  }

  // On 3x3, what a legal move is worth to the side to move: 10 if it wins at once and one less
  // for each further ply, the negative of that if it loses, and 0 if it draws.
  int8_t rating(int cell) const {
    if (!canPlay(cell)) return 0;
    return Player::rate(cellsOf(turn()), cellsOf(lastMover()), static_cast<uint8_t>(cell));
  }

  // How many moves have been made, and the cell of each, counting from 0; or -1.
  int plies() const { return plies_; }
  int move(int ply) const { return ply >= 0 && ply < plies_ ? moves_[ply] : -1; }

  Mark at(int cell) const { return onBoard(cell) ? marks_[cell] : Mark::None; }
  Mark turn() const { return plies_ % 2 == 0 ? Mark::X : Mark::O; }
  bool over() const { return winningCells_ != 0 || plies_ == CELLS; }
  Mark winner() const { return winningCells_ != 0 ? lastMover() : Mark::None; }
  bool inWinningLine(int cell) const { return onBoard(cell) && (winningCells_ >> cell & 1) != 0; }

 private:
  friend class SerialGame<Player>;

  using Cells = typename Player::Cells;

  static constexpr int STACK_BYTES = stackNeededBy<Player>(0);
  static constexpr uint16_t FIRST_SEED = 0xA500;  // Xorshift would never leave zero.

  // SerialGame has a port of its own on which to report missing RAM.
  struct Silent {};
  explicit Game(Silent) : report_(nullptr) {}

  bool checkStack() {
    if (STACK_BYTES == 0) return true;
    missingRam_ = stackShortfall(STACK_BYTES);
    if (missingRam_ > 0 && report_ != nullptr) report_(missingRam_);
    return missingRam_ == 0;
  }

  static bool onBoard(int cell) { return cell >= 0 && cell < CELLS; }

  Mark lastMover() const { return plies_ % 2 == 0 ? Mark::O : Mark::X; }

  Cells cellsOf(Mark mark) const {
    Cells cells = 0;
    for (uint8_t cell = CELLS; cell-- > 0;) {
      cells <<= 1;
      if (marks_[cell] == mark) cells |= 1;
    }
    return cells;
  }

  void place(uint8_t cell) {
    const Mark mover = turn();
    marks_[cell] = mover;
    winningCells_ = Player::completedLines(cellsOf(mover));
    moves_[plies_++] = cell;
  }

  // A 16-bit xorshift generator, which gives the same numbers on every chip.
  uint8_t nextLuck() {
    const uint8_t luck = random_ & 0xFF;
    random_ ^= static_cast<uint16_t>(random_ << 7);
    random_ ^= static_cast<uint16_t>(random_ >> 9);
    random_ ^= static_cast<uint16_t>(random_ << 8);
    return luck;
  }

  Mark marks_[CELLS] = {};
  uint8_t moves_[CELLS] = {};
  Cells winningCells_ = 0;
  uint16_t random_ = FIRST_SEED;
  int missingRam_ = 0;
  uint8_t plies_ = 0;
  Level level_ = Level::Perfect;
  bool editing_ = false;
  void (*report_)(int);  // As a pointer, it costs no flash where it is never set.
};

}  // namespace Oxo
