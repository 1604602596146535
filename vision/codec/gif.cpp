// A GIF is a header, perhaps a palette, and then extensions and frames. The data of either is a row
// of blocks, each a byte of length and that many more, which ends with an empty one.
#include "vision/codec/container.hpp"

namespace oxo::vision {

// Only the first frame is kept.
Result<CheckedFile> check_gif(Bytes file) {
  constexpr std::size_t header = 13;
  constexpr std::size_t frame_header = 10;
  const auto palette_size = [](unsigned flags) {
    return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0;
  };
  if (file.size() < header) return fail("it has no header");
  for (std::size_t at = header + palette_size(file[10]); at + frame_header < file.size(); ++at) {
    const bool is_frame = file[at] == ',';
    if (!is_frame && file[at] != '!') return fail("it holds no picture");
    at += is_frame ? frame_header + palette_size(file[at + 9]) + 1 : 2;
    while (at < file.size() && file[at] != 0) at += 1 + file[at];
    if (!is_frame || at >= file.size()) continue;
    CheckedFile gif{.width = little_endian(file.subspan(6, 2)),
                    .height = little_endian(file.subspan(8, 2)),
                    .has_alpha = true};
    append(gif.bytes, file.first(at + 1));
    return gif;
  }
  return fail("its end is missing");
}

}  // namespace oxo::vision
