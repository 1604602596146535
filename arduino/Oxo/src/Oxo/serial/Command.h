// What a line of the serial protocol asks for.
#pragma once

#include <stdint.h>

#include "../game/Level.h"
#include "../game/Start.h"
#include "LineReader.h"

namespace Oxo {

struct Command {
  enum Kind : uint8_t {
    Play,      // The argument is the cell.
    Drop,      // The argument is the column.
    New,       // The argument is a Start.
    Again,     // `new` alone.
    SetLevel,  // The argument is a Level.
    Go,        // The argument is a Start, for who moves next.
    Edit,
    Undo,
    Setup,
    Help,
    BadCell,
    BadStart,
    BadNext,
    BadLevel,
    TooLong,
    Unknown,
  };

  Kind kind;
  uint8_t argument;
};

class CommandParser {
 public:
  CommandParser(uint8_t columns, uint8_t rows, bool gravity = false)
      : columns_(columns), rows_(rows), gravity_(gravity) {}

  Command parse(const LineReader& line) {
    if (line.tooLong()) return {Command::TooLong, 0};
    rest_ = line.text();
    if (takeWord("new")) return newGame();
    if (takeWord("level")) return level();
    if (takeWord("go")) return go();
    if (restIs("edit")) return {Command::Edit, 0};
    if (restIs("demo")) return {Command::New, static_cast<uint8_t>(Start::Demo)};
    if (restIs("undo")) return {Command::Undo, 0};
    if (restIs("setup")) return {Command::Setup, 0};
    if (restIs("help")) return {Command::Help, 0};
    return gravity_ ? column() : cell();
  }

 private:
  // Where the text goes on after `word`, or null if it does not begin so.
  const char* after(const char* word) const {
    const char* text = rest_;
    for (; *word != '\0'; ++word, ++text) {
      if (*text != *word) return nullptr;
    }
    return text;
  }

  bool restIs(const char* word) const {
    const char* end = after(word);
    return end != nullptr && *end == '\0';
  }

  bool takeWord(const char* word) {
    const char* end = after(word);
    if (end == nullptr || (*end != ' ' && *end != '\0')) return false;
    rest_ = *end == ' ' ? end + 1 : end;
    return true;
  }

  Command newGame() const {
    if (*rest_ == '\0') return {Command::Again, 0};
    for (uint8_t start = 0; start <= static_cast<uint8_t>(Start::Demo); ++start) {
      if (restIs(nameOf(static_cast<Start>(start)))) return {Command::New, start};
    }
    return {Command::BadStart, 0};
  }

  Command go() const {
    if (restIs("human")) return {Command::Go, static_cast<uint8_t>(Start::Human)};
    if (restIs("arduino")) return {Command::Go, static_cast<uint8_t>(Start::Arduino)};
    return {Command::BadNext, 0};
  }

  Command level() const {
    for (uint8_t level = 0; level < LEVEL_COUNT; ++level) {
      if (restIs(nameOf(static_cast<Level>(level)))) return {Command::SetLevel, level};
    }
    return {Command::BadLevel, 0};
  }

  // A column's number or letter, or else a cell's name.
  Command column() const {
    const bool letter = isLetter(*rest_) && rest_[1] == '\0';
    const int number = letter ? *rest_ - 'a' + 1 : numberIn(rest_);
    if (number < 0) return cell();
    if (number == 0 || number > columns_) return {Command::BadCell, 0};
    return {Command::Drop, static_cast<uint8_t>(number - 1)};
  }

  // A column's letter and a row's number from the bottom, or a number in reading order.
  Command cell() const {
    const bool named = isLetter(*rest_);
    const int number = numberIn(named ? rest_ + 1 : rest_);
    if (number < 0) return {Command::Unknown, 0};
    const int column = *rest_ - 'a';
    const bool onBoard = named ? column < columns_ && number <= rows_ : number <= columns_ * rows_;
    if (number == 0 || !onBoard) return {Command::BadCell, 0};
    const int index = named ? (rows_ - number) * columns_ + column : number - 1;
    return {Command::Play, static_cast<uint8_t>(index)};
  }

  static bool isLetter(char letter) { return letter >= 'a' && letter <= 'z'; }

  // Gives -1 unless the text is all digits. A number stops growing once it is past any cell's.
  static int numberIn(const char* text) {
    int number = 0;
    do {
      if (*text < '0' || *text > '9') return -1;
      if (number < 100) number = number * 10 + (*text - '0');
    } while (*++text != '\0');
    return number;
  }

  uint8_t columns_;
  uint8_t rows_;
  bool gravity_;
  const char* rest_ = "";
};

}  // namespace Oxo
