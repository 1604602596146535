#pragma once

#include <Arduino.h>

#include "../game/Game.h"
#include "../players/Board3x3.h"

namespace Oxo {

// How ratings are printed: by distance, as 8 or -7, or as the textbooks' plain 10, 0 and -10.
enum class Scores : uint8_t { ByDistance, Classic };

// Puts a game into words.
template <class Player>
class Narrator {
 public:
  Narrator(Print& out, const Game<Player>& game) : out_(out), game_(game) {}

  void cell(int index) const {
    out_.print(static_cast<char>('a' + index % Player::COLUMNS));
    out_.print(Player::ROWS - index / Player::COLUMNS);
  }

  void move(const __FlashStringHelper* word, int index) const {
    out_.print(word);
    cell(index);
    out_.println();
  }

  void board() const {
    for (uint8_t row = 0; row < Player::ROWS; ++row) {
      const int number = Player::ROWS - row;
      out_.print(number < 10 ? F("  ") : F(" "));
      out_.print(number);
      for (uint8_t column = 0; column < Player::COLUMNS; ++column) {
        out_.print(' ');
        out_.print(".XO"[static_cast<uint8_t>(game_.at(row * Player::COLUMNS + column))]);
      }
      out_.println();
    }
    labelColumns('a');
    if (GRAVITY) labelColumns('1');
  }

  void result() const {
    out_.print(F("result "));
    if (game_.winner() == Mark::None) {
      out_.println(F("draw"));
    } else {
      out_.println(game_.winner() == Mark::X ? 'x' : 'o');
    }
  }

  // Nothing is said of the usual level.
  void level() const {
    if (game_.level() == Level::Perfect) return;
    out_.print(F("level "));
    out_.println(nameOf(game_.level()));
  }

  // Says nothing if the search has the RAM that it needs.
  void missingRam() const {
    const int bytes = game_.missingRam();
    if (bytes > 0) spellShortfall(bytes, [this](uint8_t letter) { out_.write(letter); });
  }

  void cellRange() const {
    if (GRAVITY) {
      out_.print(F("1 to "));
      out_.println(Player::COLUMNS);
      return;
    }
    out_.print(F("a1 to "));
    cell(Player::COLUMNS - 1);
    out_.print(F(", or 1 to "));
    out_.println(Player::COLUMNS * Player::ROWS);
  }

  void help(bool hasSetup) const {
    out_.print(GRAVITY ? F("- To play, type a column: ") : F("- To play, type a cell: "));
    cellRange();
    out_.println(F("- undo: take back your last move"));
    out_.println(F("- new human, new arduino: a new game, and who starts"));
    out_.println(F("- level easy, medium, hard or perfect: from the next game"));
    out_.println(F("- edit, then both sides' moves, then go human or go arduino: a position"));
    out_.println(F("- demo: the Arduino plays itself"));
    if (hasSetup) out_.println(F("- setup: learn the wiring"));
  }

  // Only the 3x3 players rate moves; the overloads tell them from the rest.
  void ratings(Scores scores) const { ratings(scores, static_cast<Player*>(nullptr)); }

 private:
  static constexpr bool GRAVITY = Game<Player>::GRAVITY;

  void labelColumns(char first) const {
    out_.print(F("   "));
    for (uint8_t column = 0; column < Player::COLUMNS; ++column) {
      out_.print(' ');
      out_.print(static_cast<char>(first + column));
    }
    out_.println();
  }

  void ratings(Scores, const void*) const {}

  void ratings(Scores scores, const Board3x3*) const {
    for (uint8_t index = 0; index < 9; ++index) {
      if (!game_.canPlay(index)) continue;
      const int8_t rating = game_.rating(index);
      out_.print(F("rating "));
      cell(index);
      out_.print(' ');
      if (scores == Scores::Classic) {
        out_.println(WIN_NOW * ((rating > 0) - (rating < 0)));
      } else {
        explain(rating);
      }
    }
  }

  // People count the winner's own moves, not plies.
  void explain(int8_t rating) const {
    out_.print(rating);
    if (rating != 0) {
      out_.print(rating > 0 ? F(" wins in ") : F(" loses in "));
      out_.print((WIN_NOW + 2 - abs(rating)) / 2);
    }
    out_.println();
  }

  Print& out_;
  const Game<Player>& game_;
};

}  // namespace Oxo
