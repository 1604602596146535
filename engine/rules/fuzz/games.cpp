#include <cstdint>
#include <cstdlib>
#include <oxo/notation.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto game = oxo::parse_game({reinterpret_cast<const char*>(data), size});
  if (game && oxo::parse_game(to_string(*game)) != *game) std::abort();
  return 0;
}
