#include <cstdint>
#include <cstdlib>
#include <oxo/notation.hpp>

// The input is a game, a semicolon and a position. Whatever is read must print and read back.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto semicolon = text.find(';');
  const oxo::Game game = oxo::parse_game(text.substr(0, semicolon)).value_or(oxo::Game{});
  const auto position = oxo::parse_position(game, text.substr(semicolon + 1));
  if (!position) {
    if (position.error().message.find('\n') != std::string::npos) std::abort();
  } else if (oxo::parse_position(game, to_string(*position), position->turn()) != *position) {
    std::abort();
  }
  return 0;
}
