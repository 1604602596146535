#include "bot/adb/capture.hpp"

#include <cstdlib>

#include "bot/comparison.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto image = oxo::bot::parse_capture({reinterpret_cast<const char*>(data), size});
  if (!image) return 0;
  if (image->rgb.size() != std::size_t{3} * image->width * image->height) std::abort();
  oxo::bot::is_blank(*image);
  oxo::bot::similarity(*image, *image);
  return 0;
}
