#include "arduino/tests/sketches/sketch.hpp"

#include <oxo/notation.hpp>
#include <set>

namespace oxo::uno {
namespace {

std::string first_word(const std::string& line) { return line.substr(0, line.find(' ')); }

}  // namespace

Sketch::Sketch(const std::string& name, const Bytes& eeprom)
    : uno(OXO_FIRMWARE_DIR "/" + name + ".elf", eeprom) {}

Sketch::~Sketch() {
  EXPECT_GE(uno.least_free_ram_bytes(), spare_ram);
  EXPECT_FALSE(switches.shorted());
}

Lines Sketch::listen() {
  static const std::set<std::string> words{"game",  "human", "rating", "move", "ready", "result",
                                           "error", "ok",    "undo",   "edit", "put",   "go"};
  Lines lines = serial.read_until({"ready", "result"});
  std::erase_if(lines, [](const std::string& line) { return !words.contains(first_word(line)); });
  return lines;
}

Lines Sketch::say(const std::string& line) {
  serial.type(line + "\r\n");
  return listen();
}

void Referee::hear(const Lines& lines) {
  for (const std::string& line : lines) {
    const std::string word = first_word(line);
    if (word == "game") position_ = Position(position_.game());
    if (word == "human" || word == "move") {
      position_ = position_.play(parse_move(position_, line.substr(word.size())).value());
    }
    EXPECT_NE(word, "error") << line;
  }
  const std::optional<Side> winner = position_.winner();
  const std::string result = "result " + (winner ? to_string(*winner) : "draw");
  EXPECT_EQ(lines.back(), position_.is_over() ? result : "ready");
}

void Referee::finish(const std::function<Lines(Move)>& human) {
  while (!position_.is_over()) {
    const Move move = position_.moves().front();
    const Lines lines = human(move);
    ASSERT_EQ(lines.front(), "human " + to_string(move));
    hear(lines);
  }
}

}  // namespace oxo::uno
