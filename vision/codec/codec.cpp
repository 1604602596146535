#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <new>
#include <optional>
#include <string_view>

#include "vision/codec/container.hpp"
#include "vision/codec/orientation.hpp"
#include "vision/codec/stb.hpp"
#include "vision/image.hpp"

namespace oxo::vision {
namespace {

bool begins_with(Bytes bytes, std::initializer_list<std::uint8_t> signature) {
  return bytes.size() >= signature.size() &&
         std::ranges::equal(bytes.first(signature.size()), signature);
}

std::optional<Image> decode_with_stb(const CheckedFile& file) {
  // A row takes at most 9 bytes a pixel, and a buffer grows by doubling.
  limit_stb_growth(2 * (std::size_t{9} * file.width * file.height + file.bytes.size()) + 4096);
  Image image;
  const int channels = file.has_alpha ? 4 : 3;
  const std::unique_ptr<std::uint8_t, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(file.bytes.data(), static_cast<int>(file.bytes.size()), &image.width,
                            &image.height, nullptr, channels),
      stbi_image_free);
  if (!pixels) return std::nullopt;
  const std::span decoded(pixels.get(), std::size_t{1} * channels * image.width * image.height);
  image.rgb = file.has_alpha ? flattened(decoded) : std::vector(decoded.begin(), decoded.end());
  return image;
}

Result<Image> decode_checked(std::string_view format, const Result<CheckedFile>& file,
                             std::optional<Image> (*decode)(const CheckedFile&) = decode_with_stb) {
  const auto damaged = [&](std::string_view detail) {
    return fail(
        fmt::format("the {} is cut short or damaged ({}); save or copy it again", format, detail));
  };
  if (!file) return damaged(file.error().message);
  const std::uint64_t count = std::uint64_t{file->width} * file->height;
  if (count > max_pixels) {
    return fail(
        fmt::format("the image has {}x{} pixels, and the limit is {} megapixels; scale it down",
                    file->width, file->height, max_pixels / 1'000'000));
  }
  // Both libraries blame the file for some failed allocations, so their own reasons cannot be used.
  errno = 0;
  std::optional<Image> image = decode(*file);
  if (!image && errno == ENOMEM) throw std::bad_alloc();
  if (!image || image->rgb.empty()) return damaged("its pixels cannot be decoded");
  return turned_upright(*std::move(image), orientation_in(file->exif));
}

}  // namespace

Result<Image> decode_image(Bytes bytes) {
  if (bytes.empty()) return fail("the image is empty (0 bytes); save or copy it again");
  if (begins_with(bytes, {'[', 'W', 'a', 'r', 'n'})) {
    // A phone with two displays puts this text before the output of `adb exec-out screencap -p`.
    bytes = {std::ranges::find(bytes, 0x89), bytes.end()};
  }
  if (begins_with(bytes, {0x89, 'P', 'N', 'G'})) return decode_checked("PNG", check_png(bytes));
  if (begins_with(bytes, {0xff, 0xd8})) return decode_checked("JPEG", check_jpeg(bytes));
  if (begins_with(bytes, {'G', 'I', 'F', '8'})) return decode_checked("GIF", check_gif(bytes));
  if (begins_with(bytes, {'B', 'M'})) {
    if (is_packed_bmp(bytes)) return fail("this BMP is compressed; save it as a PNG");
    return decode_checked("BMP", check_bmp(bytes));
  }
  if (bytes.size() >= 12 && begins_with(bytes.subspan(8), {'W', 'E', 'B', 'P'})) {
#ifdef OXO_WITH_WEBP
    if (is_animated_webp(bytes)) return fail("this WebP is an animation; save one frame as a PNG");
    return decode_checked("WebP", check_webp(bytes), decode_webp);
#else
    return fail("this is WebP, and oxo was built without libwebp; save it as a PNG or JPEG");
#endif
  }
  if (bytes.size() > 12 && begins_with(bytes.subspan(4), {'f', 't', 'y', 'p'})) {
    return fail(
        "this is HEIC or a relative of it; export it as a JPEG, or on an iPhone choose "
        "Settings, Camera, Formats, Most Compatible");
  }
  return fail("not a PNG or JPEG image, nor WebP, BMP or GIF; save the picture as one of those");
}

Result<std::vector<std::uint8_t>> encode_png(const Image& image) {
  // Trying all five filters on each row would take far longer, and on screens gain little.
  [[maybe_unused]] static const int subtract_row_above = stbi_write_force_png_filter = 2;
  std::vector<std::uint8_t> file;
  const auto receive = [](void* to, void* bytes, int size) {
    append(*static_cast<std::vector<std::uint8_t>*>(to),
           {static_cast<const std::uint8_t*>(bytes), static_cast<std::size_t>(size)});
  };
  if (!stbi_write_png_to_func(receive, &file, image.width, image.height, 3, image.rgb.data(), 0)) {
    return fail("there is not enough memory to encode the PNG");
  }
  return file;
}

}  // namespace oxo::vision
