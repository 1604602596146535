#include <cstdint>

#include "engine/rules/fuzz/read_back.hpp"
#include "engine/rules/readers/readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace oxo::readers;
  const std::string text(reinterpret_cast<const char*>(data), size);
  read_back(read_sgf(text, {}));
  read_back(read_psq("Piskvorky " + text, {}));
  return 0;
}
