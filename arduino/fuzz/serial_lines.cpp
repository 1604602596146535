// The serial protocol's reader and parser. The first byte picks the board, and 0xFE is a silence.

#include <Oxo/serial/Command.h>

#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>

namespace {

bool is_sound(const Oxo::LineReader& line, int columns, int rows, bool gravity) {
  const std::string_view text = line.text();
  const Oxo::Command command = Oxo::CommandParser(columns, rows, gravity).parse(line);
  if (line.tooLong()) return command.kind == Oxo::Command::TooLong;
  if (text.empty() || text.front() == ' ' || text.back() == ' ') return false;
  switch (command.kind) {
    case Oxo::Command::Play: return command.argument < columns * rows;
    case Oxo::Command::Drop: return gravity && command.argument < columns;
    case Oxo::Command::New: return command.argument <= static_cast<int>(Oxo::Start::Demo);
    case Oxo::Command::Go: return command.argument <= static_cast<int>(Oxo::Start::Arduino);
    case Oxo::Command::SetLevel: return command.argument < Oxo::LEVEL_COUNT;
    default: return true;
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const int columns = 1 + data[0] % 5;
  const int rows = 1 + data[0] / 5 % 5;
  Oxo::LineReader line;
  std::uint32_t now = 0;
  for (const std::uint8_t byte : std::span(data, size).subspan(1)) {
    if (byte == 0xFE) {
      line.wait(now += Oxo::LineReader::SILENCE_MS);
    } else {
      line.add(byte, now);
    }
    if (!line.complete()) continue;
    if (!is_sound(line, columns, rows, data[0] >= 128)) std::abort();
    line.nextLine();
  }
  return 0;
}
