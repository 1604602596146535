// Any bytes must give an error or an image, and any image a reading or a reason.
#include <cstdlib>

#include "vision/reading.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t quick_to_search = 3 * 64 * 64;
  const auto image = oxo::vision::decode_image({data, size});
  if (!image) return 0;
  if (std::ssize(image->rgb) != std::int64_t{3} * image->width * image->height) std::abort();
  if (image->rgb.size() <= quick_to_search) static_cast<void>(oxo::vision::read_board(*image));
  return 0;
}
