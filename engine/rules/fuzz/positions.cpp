#include <cstdint>

#include "base/text.hpp"
#include "engine/rules/fuzz/read_back.hpp"
#include "engine/rules/readers/readers.hpp"

// The input is a game, a semicolon and a position. Each reader gets it, whatever form it has.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::readers;
  std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto semicolon = text.find(';');
  const oxo::ReadOptions options{oxo::parse_game(text.substr(0, semicolon)).value_or(oxo::Game{}),
                                 {},
                                 static_cast<oxo::Notation>(size % 4)};
  text.remove_prefix(semicolon + 1);
  read_back(read_record(text, options));

  const std::string plain = oxo::folded(text);
  read_back(read_move_list(plain, oxo::Position(*options.game), options.notation));
  read_back(read_drawn_board(plain, options));
  if (is_array(plain)) read_back(read_array(plain, options));
  if (is_link(plain)) read_back(read_link(plain, {}));
  return 0;
}
