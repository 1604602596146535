#pragma once

#include <Arduino.h>

#include "../game/Game.h"
#include "Command.h"
#include "Connection.h"
#include "LineReader.h"
#include "Narrator.h"

namespace Oxo {

// A game between a human and the Arduino that speaks the serial protocol. A sketch calls update()
// again and again; it may also play moves from buttons, and draw game() as it likes.
template <class Player>
class SerialGame {
 public:
  // The port is any Stream, such as Serial.
  template <class Port>
  explicit SerialGame(Port& port)
      : port_(port),
        connection_(port),
        game_(typename Game<Player>::Silent()),
        tell_(port, game_) {}

  Level level = Level::Perfect;  // Applies from the next game, or from go().
  Scores scores = Scores::ByDistance;
  uint16_t pauseMs = 0;         // Before each move of the Arduino, so that people can follow.
  void (*onSetup)() = nullptr;  // What the command `setup` calls, on a board that has one.

  const Game<Player>& game() const { return game_; }
  void seed(uint16_t value) { game_.seed(value); }

  // The human's mark; in a demo, the second player's.
  Mark humanMark() const { return start_ == Start::Human ? Mark::X : Mark::O; }
  // While a position is being edited, the human moves for both sides.
  bool humanToMove() const { return !game_.over() && !arduinoToMove(); }
  uint32_t msSinceMove() const { return millis() - lastMove_; }

  void start(Start who) {
    start_ = who;
    if (who != Start::Demo) usualStart_ = who;
    game_.restart(level);
    connection_.refresh();
    tellGame();
  }

  // An empty board, on which each move is made for the side to move and gets no reply, until go().
  void edit() {
    start_ = usualStart_;
    game_.edit();
    tellGame();
  }

  // Plays on from the position. `next` is Start::Human or Start::Arduino, and gets the side to
  // move.
  void go(Start next) {
    const bool humanIsX = (next == Start::Human) == (game_.turn() == Mark::X);
    start_ = usualStart_ = humanIsX ? Start::Human : Start::Arduino;
    game_.go(Start::Human, level);  // A move of the Arduino's is left to update().
    port_.println(next == Start::Human ? F("go human") : F("go arduino"));
    tell_.level();
    passTurn();
  }

  // A new game, started by whoever started the last one that a human played.
  void startAgain() { start(usualStart_); }

  // Plays the human's move, or says why not.
  bool play(int cell) {
    if (game_.over()) {
      return refuse(game_.editing() ? F("the game is over; type undo, go or edit")
                                    : F("the game is over; type new"));
    }
    if (arduinoToMove()) return refuse(F("it is the Arduino's turn; wait, or type new"));
    if (!game_.play(cell)) return refuse(whyNot(cell));
    tell_.move(game_.editing() ? F("put ") : F("human "), cell);
    passTurn();
    return true;
  }

  // The same for a disc dropped into a column, counted from 0.
  bool drop(int column) { return play(game_.landing(column)); }

  // Takes back the human's last move and the reply to it, or says why not.
  bool undo() {
    const int firstHumanPly = game_.editing() || humanMark() == Mark::X ? 0 : 1;
    if (start_ == Start::Demo || game_.plies() <= firstHumanPly) {
      return refuse(F("you have no move to take back"));
    }
    do {
      tell_.move(F("undo "), game_.undo());
    } while (!game_.editing() && game_.turn() != humanMark());
    passTurn();
    return true;
  }

  // Makes the Arduino's move when it is due, and obeys a line if one has come. A line typed ahead
  // waits for the Arduino's reply, except in a demo, where no turn of the human's will come, and
  // except `edit`, which would only wipe that reply out.
  void update() {
    if (owesReply() && msSinceMove() >= pauseMs) reply();
    if (owesReply() && start_ != Start::Demo) return;
    if (!lineWaiting()) return;
    const Command command = waitingCommand();
    line_.nextLine();
    obey(command);
  }

  // Whether a whole line awaits update(). A sketch that waits for a button should give way to it.
  bool lineWaiting() {
    if (connection_.justOpened()) tellGame();
    while (!line_.complete() && port_.available() > 0) line_.add(port_.read(), millis());
    if (!line_.complete()) line_.wait(millis());
    return line_.complete();
  }

 private:
  static constexpr bool GRAVITY = Game<Player>::GRAVITY;

  bool arduinoToMove() const {
    if (game_.over() || game_.editing()) return false;
    return start_ == Start::Demo || game_.turn() != humanMark();
  }

  bool owesReply() {
    if (!arduinoToMove() || game_.missingRam() > 0) return false;
    return !lineWaiting() || waitingCommand().kind != Command::Edit;
  }

  Command waitingCommand() const {
    return CommandParser(Player::COLUMNS, Player::ROWS, GRAVITY).parse(line_);
  }

  // The game so far, in the lines that told it.
  void tellGame() {
    if (game_.editing()) {
      port_.println(F("edit"));
    } else {
      port_.print(F("game "));
      port_.println(nameOf(start_));
      tell_.level();
    }
    for (int ply = 0; ply < game_.plies(); ++ply) {
      const int cell = game_.move(ply);
      const bool human = start_ != Start::Demo && game_.at(cell) == humanMark();
      tell_.move(game_.editing() ? F("put ") : human ? F("human ") : F("move "), cell);
    }
    passTurn();
  }

  const __FlashStringHelper* whyNot(int cell) const {
    if (GRAVITY && cell < 0) return F("that column is full; choose another");
    if (GRAVITY && game_.at(cell) == Mark::None)
      return F("a disc would fall lower; type its column");
    return F("that cell is taken; choose an empty one");
  }

  void reply() {
    tell_.ratings(scores);
    const int cell = game_.reply();
    if (cell < 0) return tell_.missingRam();
    tell_.move(F("move "), cell);
    passTurn();
  }

  // Editing prints little, so that a program can set up a position quickly.
  void passTurn() {
    if (!game_.editing()) {
      game_.checkStack();
      tell_.missingRam();
      if (start_ == Start::Demo || !arduinoToMove()) tell_.board();
      if (game_.over()) tell_.result();
    }
    prompt();
    lastMove_ = millis();
  }

  void prompt() {
    if (humanToMove() || game_.editing()) port_.println(F("ready"));
  }

  bool refuse(const __FlashStringHelper* reason) {
    port_.print(F("error "));
    port_.println(reason);
    prompt();
    return false;
  }

  void obey(Command command) {
    switch (command.kind) {
      case Command::Play: play(command.argument); break;
      case Command::Drop: drop(command.argument); break;
      case Command::Undo: undo(); break;
      case Command::New: start(static_cast<Start>(command.argument)); break;
      case Command::Again: startAgain(); break;
      case Command::SetLevel: acceptLevel(static_cast<Level>(command.argument)); break;
      case Command::Edit: edit(); break;
      case Command::Go: go(static_cast<Start>(command.argument)); break;
      case Command::Setup: runSetup(); break;
      case Command::Help: showHelp(); break;
      case Command::BadCell: refuseCell(); break;
      case Command::BadStart: refuse(F("who starts? Type new human or new arduino")); break;
      case Command::BadNext: refuse(F("who moves next? Type go human or go arduino")); break;
      case Command::BadLevel: refuse(F("the levels are easy, medium, hard and perfect")); break;
      case Command::TooLong: refuse(F("that line is too long; type help")); break;
      case Command::Unknown: refuse(F("that is no cell and no command; type help")); break;
    }
  }

  void acceptLevel(Level next) {
    level = next;
    port_.println(F("ok"));
    prompt();
  }

  void runSetup() {
    if (onSetup != nullptr) {
      onSetup();
    } else {
      refuse(F("this sketch has no wiring to set up"));
    }
  }

  void showHelp() {
    tell_.help(onSetup != nullptr);
    prompt();
  }

  void refuseCell() {
    port_.print(GRAVITY ? F("error no such column or cell; type ")
                        : F("error no such cell; type "));
    tell_.cellRange();
    prompt();
  }

  Stream& port_;
  Connection connection_;
  Game<Player> game_;
  Narrator<Player> tell_;
  LineReader line_;
  uint32_t lastMove_ = 0;
  Start start_ = Start::Human;
  Start usualStart_ = Start::Human;
};

}  // namespace Oxo
