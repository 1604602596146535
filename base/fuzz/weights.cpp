#include <vector>

#include "base/weights_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto file = std::as_bytes(std::span(data, size));
  oxo::ends_in_checksum(file);
  for (const char* name : {"floats", "integers"}) {
    if (const auto tensor = oxo::find_tensor(file, name)) {
      std::vector<float> numbers(tensor->size());
      tensor->copy_to(numbers);
    }
  }
  return 0;
}
