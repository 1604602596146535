#include <cstdint>

#include "engine/rules/fuzz/read_back.hpp"
#include "engine/rules/readers/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::readers;
  const std::string text(reinterpret_cast<const char*>(data), size);
  read_back(read_sgf(text, {}));
  read_back(read_saved_game(text, {.game_number = 1}));
  read_back(read_psq("Piskvorky " + text, {}));
  read_back(read_pgn(text, {}));
  return 0;
}
