#include "vision/image.hpp"

#include <gmock/gmock.h>
#include <malloc.h>
#include <png.h>
#include <sys/resource.h>
#include <turbojpeg.h>
#include <unistd.h>
#include <webp/encode.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "vision/codec/stb.hpp"
#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

using File = std::vector<std::uint8_t>;
using testing::ElementsAre;
using testing::HasSubstr;

/// A PNG that has `row` as its first row. The rest of its rows are missing.
File png_file(png_uint_32 width, png_uint_32 height, int depth, int colour_type, File row) {
  File file;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep bytes, std::size_t size) {
    std::copy_n(bytes, size, std::back_inserter(*static_cast<File*>(png_get_io_ptr(from))));
  };
  png_set_write_fn(png, &file, append, [](png_structp) {});
  png_set_IHDR(png, info, width, height, depth, colour_type, PNG_INTERLACE_NONE, 0, 0);
  const std::array<png_color, 2> palette{{{10, 20, 30}, {200, 100, 0}}};
  if (colour_type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), 2);
  png_write_info(png, info);
  if (height == 1) {
    png_write_row(png, row.data());
    png_write_end(png, info);
  } else {
    png_write_chunk(png, reinterpret_cast<png_const_bytep>("IDAT"), nullptr, 0);
  }
  png_destroy_write_struct(&png, &info);
  return file;
}

File two_pixels(int depth, int colour_type, File row) {
  return decode_image(png_file(2, 1, depth, colour_type, std::move(row))).value().rgb;
}

File jpeg_file(const Image& image, int sampling, int flags, int format = TJPF_RGB) {
  tjhandle encoder = tjInitCompress();
  std::uint8_t* bytes = nullptr;
  unsigned long size = 0;
  tjCompress2(encoder, image.rgb.data(), image.width, 0, image.height, format, &bytes, &size,
              sampling, 85, flags);
  File file(bytes, bytes + size);
  tjFree(bytes);
  tjDestroy(encoder);
  return file;
}

File webp_file(const Image& image, bool lossless) {
  std::uint8_t* bytes = nullptr;
  const auto [width, height, rgb] = image;
  const std::size_t size = lossless
                               ? WebPEncodeLosslessRGB(rgb.data(), width, height, 3 * width, &bytes)
                               : WebPEncodeRGB(rgb.data(), width, height, 3 * width, 75, &bytes);
  File file(bytes, bytes + size);
  WebPFree(bytes);
  return file;
}

File bmp_file(const Image& image) {
  File file;
  const auto append = [](void* to, void* bytes, int size) {
    std::copy_n(static_cast<std::uint8_t*>(bytes), size,
                std::back_inserter(*static_cast<File*>(to)));
  };
  stbi_write_bmp_to_func(append, &file, image.width, image.height, 3, image.rgb.data());
  return file;
}

/// One of the fuzzer's first inputs. Each has the pixels red, green and blue over three of white.
File sample_file(const std::string& name) {
  std::ifstream file(std::filesystem::path(OXO_SOURCE_DIR) / "vision/fuzz/images" / name,
                     std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

std::string refusal_of(const File& file) {
  const auto image = decode_image(file);
  return image ? "accepted" : image.error().message;
}

/// The same, while the address space may grow by only `spare` bytes.
std::string refusal_within(std::size_t spare, const File& file) {
  malloc_trim(0);
  std::size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  rlimit usual{};
  getrlimit(RLIMIT_AS, &usual);
  const rlimit tight{pages * getpagesize() + spare, usual.rlim_max};
  setrlimit(RLIMIT_AS, &tight);
  std::string refusal;
  try {
    refusal = refusal_of(file);
  } catch (const std::bad_alloc&) {
    refusal = "out of memory";
  }
  setrlimit(RLIMIT_AS, &usual);
  return refusal;
}

TEST(Image, IsEncodedSoThatLibpngAndItsOwnDecoderGiveItBack) {
  Image runs{45'150, 1};  // Of every length up to 300, three times.
  for (int run = 0; run < 900; ++run) runs.rgb.insert(runs.rgb.end(), 1 + run % 300, run % 256);
  for (const Image& image : {runs, image_of(scene_of(midgame, 1))}) {
    const File file = encode_png(image).value();
    EXPECT_LT(file.size(), image.rgb.size() / 2);
    EXPECT_EQ(decode_image(file).value().rgb, image.rgb);
    png_image png{.version = PNG_IMAGE_VERSION};
    File pixels(image.rgb.size());
    ASSERT_TRUE(png_image_begin_read_from_memory(&png, file.data(), file.size()));
    png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr);
    EXPECT_STREQ(png.message, "");
    EXPECT_EQ(pixels, image.rgb);
  }
}

TEST(Image, DecodesPalettedGreyAndDeepPngs) {
  EXPECT_THAT(two_pixels(1, PNG_COLOR_TYPE_PALETTE, {0x40}), ElementsAre(10, 20, 30, 200, 100, 0));
  EXPECT_THAT(two_pixels(8, PNG_COLOR_TYPE_GRAY, {7, 99}), ElementsAre(7, 7, 7, 99, 99, 99));
  EXPECT_THAT(two_pixels(16, PNG_COLOR_TYPE_RGB, {1, 1, 64, 64, 128, 128, 0, 0, 9, 9, 255, 255}),
              ElementsAre(1, 64, 128, 0, 9, 255));
}

TEST(Image, ShowsWhatIsDrawnOnTransparencyWhetherDarkOrLight) {
  EXPECT_THAT(two_pixels(8, PNG_COLOR_TYPE_RGBA, {0, 0, 0, 255, 0, 0, 0, 0}),
              ElementsAre(0, 0, 0, 255, 255, 255));
  EXPECT_THAT(two_pixels(8, PNG_COLOR_TYPE_GA, {255, 255, 255, 0}),
              ElementsAre(255, 255, 255, 0, 0, 0));
}

TEST(Image, DecodesProgressiveAndGreyJpegs) {
  const Image image = image_of(scene_of(midgame, 1));
  EXPECT_EQ(decode_image(jpeg_file(image, TJSAMP_420, TJFLAG_PROGRESSIVE)).value().rgb,
            decode_image(jpeg_file(image, TJSAMP_420, 0)).value().rgb);
  EXPECT_EQ(text_of(decode_image(jpeg_file(image, TJSAMP_GRAY, 0)).and_then(read_board)), midgame);
}

TEST(Image, TurnsAPhotographUprightInEitherByteOrder) {
  Image stored = blank_image(24, 16);  // Six grey blocks, numbered in reading order.
  for (int i = 0; i < 24 * 16; ++i)
    std::fill_n(stored.at(i % 24, i / 24), 3, 40 * (1 + i % 24 / 8 + i / 24 / 8 * 3));
  const std::array<std::string, 9> upright{"123456", "123456", "321654", "654321", "456123",
                                           "142536", "415263", "635241", "362514"};
  for (std::uint8_t orientation = 0; orientation <= 8; ++orientation) {
    for (const File& tiff :
         {File{'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0},
          File{'I', 'I', 42, 0, 8, 0, 0, 0,           1, 0, 0x12,
               1,   3,   0,  1, 0, 0, 0, orientation, 0, 0, 0}}) {
      File file = jpeg_file(stored, TJSAMP_GRAY, 0);
      file.insert(file.begin() + 2, tiff.begin(), tiff.end());
      file.insert(file.begin() + 2, {0xff, 0xe1, 0, 30, 'E', 'x', 'i', 'f', 0, 0});
      const Image image = decode_image(file).value();
      std::string blocks;
      for (int y = 4; y < image.height; y += 8) {
        for (int x = 4; x < image.width; x += 8)
          blocks += std::to_string((*image.at(x, y) + 20) / 40);
      }
      EXPECT_EQ(blocks, upright[orientation]) << int{orientation};
    }
  }
}

TEST(Image, DecodesACmykJpeg) {
  File ink;  // Inverted, as Adobe has it: full cyan and nothing else.
  for (int i = 0; i < 64; ++i) ink.insert(ink.end(), {0, 255, 255, 255});
  const Image image = decode_image(jpeg_file({8, 8, ink}, TJSAMP_444, 0, TJPF_CMYK)).value();
  EXPECT_THAT(File(image.at(3, 3), image.at(4, 3)),
              ElementsAre(testing::Lt(5), testing::Gt(250), testing::Gt(250)));
}

TEST(Image, DecodesWebpWithAndWithoutLoss) {
  const Image image = image_of(scene_of(midgame, 1));
  EXPECT_EQ(decode_image(webp_file(image, true)).value().rgb, image.rgb);
  File lossy = webp_file(image, false);
  EXPECT_EQ(text_of(decode_image(lossy).and_then(read_board)), midgame);
  lossy.resize(lossy.size() / 2);
  EXPECT_THAT(refusal_of(lossy), HasSubstr("cut short"));
}

TEST(Image, DecodesBmpGifAndTurnedWebpOnlyWhenWhole) {
  File pixels{255, 0, 0, 0, 255, 0, 0, 0, 255};
  pixels.resize(18, 255);
  for (const char* name : {"plain.bmp", "paletted.bmp", "plain.gif", "turned.webp"}) {
    File file = sample_file(name);
    EXPECT_EQ(decode_image(file).value().rgb, pixels) << name;
    if (file[0] == 'G') file.pop_back();  // The mark after the last frame is not needed.
    if (file[0] == 'R') continue;
    while (file.size() > 4) {
      file.pop_back();
      EXPECT_THAT(refusal_of(file), HasSubstr("cut short")) << name << file.size();
    }
  }
}

TEST(Image, OverlooksStrayBytesInAJpegButNotALossBehindThem) {
  const File clean = jpeg_file(image_of(scene_of(midgame, 1)), TJSAMP_420, 0);
  File padded = clean;
  padded.insert(std::ranges::search(padded, File{0xff, 0xc0}).begin(), 3, 0);
  EXPECT_EQ(decode_image(padded).value().rgb, decode_image(clean).value().rgb);
  padded.resize(padded.size() / 2);
  EXPECT_THAT(refusal_of(padded), HasSubstr("cut short"));
}

TEST(Image, RefusesAJpegThatHasLostDataThoughItEndsWell) {
  const Image image = image_of(scene_of(midgame, 1));
  for (const int flags : {0, TJFLAG_PROGRESSIVE}) {
    const File whole = jpeg_file(image, TJSAMP_420, flags);
    const auto scan = std::ranges::search(whole, File{0xff, 0xda}).end();
    for (int kept = 20; kept < 400; kept += 19) {
      File cut(whole.begin(), scan + kept);
      cut.insert(cut.end(), {0xff, 0xd9});
      EXPECT_THAT(refusal_of(cut), HasSubstr("cut short")) << kept;
    }
  }
}

TEST(Image, RefusesJpegsThatWouldOverrunOrOccupyTheDecoder) {
  const File clean = jpeg_file(blank_image(8, 8), TJSAMP_GRAY, TJFLAG_PROGRESSIVE);
  File long_table{0xff, 0xd8, 0xff, 0xc4, 2, 19, 0};  // With 16 times 32 codes.
  long_table.resize(4 + 2 * 256 + 19, 32);
  long_table.insert(long_table.end(), clean.begin() + 2, clean.end());
  EXPECT_THAT(refusal_of(long_table), HasSubstr("Huffman table"));

  File many_scans(clean.begin(), clean.end() - 2);
  const auto last_scan = std::ranges::find_end(clean, File{0xff, 0xda}).begin();
  for (int scan = 0; scan < 500; ++scan)
    many_scans.insert(many_scans.end(), last_scan, clean.end() - 2);
  EXPECT_THAT(refusal_of(many_scans), HasSubstr("too many scans"));
}

TEST(Image, RefusesAPngWithAWrongBit) {
  File file = encode_png(image_of(scene_of(midgame, 1))).value();
  file[file.size() / 2] ^= 1;
  EXPECT_THAT(refusal_of(file), HasSubstr("checksum"));
}

TEST(Image, RefusesAPngThatInflatesFarBeyondItsSize) {
  File bomb = encode_png(blank_image(1000, 1000)).value();
  std::copy_n(encode_png(blank_image(1, 1)).value().begin(), 33, bomb.begin());  // The header.
  EXPECT_THAT(refusal_of(bomb), HasSubstr("damaged"));
}

TEST(Image, DoesNotCallAFileDamagedWhenMemoryRunsOut) {
  mallopt(M_MMAP_THRESHOLD, 64 << 10);  // So that freed blocks go back to the system.
  const Image image = blank_image(2048, 1024);
  File gif = sample_file("plain.gif");
  std::ranges::copy(File{0, 8, 0, 4}, gif.begin() + 6);  // The same width and height.
  for (const File& file : {encode_png(image).value(), jpeg_file(image, TJSAMP_420, 0),
                           jpeg_file(image, TJSAMP_420, TJFLAG_PROGRESSIVE), bmp_file(image), gif,
                           webp_file(image, true), webp_file(image, false)}) {
    std::set<std::string> outcomes;
    for (std::size_t spare = 0; spare < 64 << 20 && !outcomes.contains("accepted");
         spare += 1 << 20) {
      outcomes.insert(refusal_within(spare, file));
    }
    EXPECT_THAT(outcomes, ElementsAre("accepted", "out of memory"));
  }
}

TEST(Image, ReadsAScreenshotThatAFoldableHasPutAWarningBefore) {
  const std::string warning = "[Warning] Multiple displays were found\nSee -d\n";
  File file = encode_png({1, 1, {1, 2, 3}}).value();
  file.insert(file.begin(), warning.begin(), warning.end());
  EXPECT_THAT(decode_image(file).value().rgb, ElementsAre(1, 2, 3));
}

TEST(Image, RefusesWhatIsNoImage) {
  EXPECT_THAT(refusal_of({}), HasSubstr("empty"));
  EXPECT_THAT(refusal_of({'%', 'P', 'D', 'F'}), HasSubstr("not a PNG or JPEG"));
  EXPECT_THAT(refusal_of({0, 0, 0, 24, 'f', 't', 'y', 'p', 'h', 'e', 'i', 'c', 0}),
              HasSubstr("Most Compatible"));
}

TEST(Image, RefusesAFileThatIsCutShortAnywhere) {
  const Image image = image_of(scene_of(midgame, 1));
  for (const File& whole : {encode_png(image).value(), jpeg_file(image, TJSAMP_420, 0),
                            jpeg_file(image, TJSAMP_420, TJFLAG_PROGRESSIVE)}) {
    for (const auto size : {4L, 20L, 200L, std::ssize(whole) / 2, std::ssize(whole) - 40}) {
      EXPECT_THAT(refusal_of({whole.begin(), whole.begin() + size}), HasSubstr("cut short"))
          << size;
    }
  }
}

TEST(Image, RefusesTooManyPixelsFromTheHeader) {
  EXPECT_THAT(refusal_of(png_file(8001, 8000, 8, PNG_COLOR_TYPE_RGB, {})),
              HasSubstr("8001x8000 pixels, and the limit is 64 megapixels"));

  File jpeg = jpeg_file(image_of(scene_of(midgame, 1)), TJSAMP_420, 0);
  const auto frame = std::ranges::search(jpeg, File{0xff, 0xc0});
  std::fill_n(frame.end() + 3, 4, 0x40);  // The height and the width.
  EXPECT_THAT(refusal_of(jpeg), HasSubstr("16448x16448 pixels"));
}

}  // namespace
}  // namespace oxo::vision
