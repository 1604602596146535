// Stands in for adb, and for a phone that shows xx./oo./... until its top right cell is tapped.
// It needs no library, so it builds for every system. The file `tapped` is its memory.

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr int width = 480;
constexpr int height = 800;
constexpr int left = 30;
constexpr int top = 190;
constexpr int pitch = 140;

// The cell's number in reading order, or -1.
int cell_at(int x, int y) {
  if (x < left || y < top || x >= left + 3 * pitch || y >= top + 3 * pitch) return -1;
  return (y - top) / pitch * 3 + (x - left) / pitch;
}

bool is_ink(std::string_view board, int x, int y) {
  const int cell = cell_at(x, y);
  if (cell < 0) return false;
  const int across = (x - left) % pitch;
  const int down = (y - top) % pitch;
  if ((across < 5 && cell % 3 > 0) || (down < 5 && cell / 3 > 0)) return true;
  const int dx = std::abs(across - pitch / 2);
  const int dy = std::abs(down - pitch / 2);
  if (board[cell] == 'x') return std::abs(dx - dy) < 8 && dx + dy < 80;
  return board[cell] == 'o' && std::abs(std::hypot(dx, dy) - 40) < 6;
}

// A raw capture, in RGBA. The ink's bytes are those that a stream in text mode would damage.
void capture(std::string_view board) {
  std::vector<std::uint32_t> words{width, height, 1};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) words.push_back(is_ink(board, x, y) ? 0xff1a0a0d : 0xffffffff);
  }
#ifdef _WIN32
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  std::fwrite(words.data(), sizeof words[0], words.size(), stdout);
}

bool can_open(const char* mode) {
  std::FILE* file = std::fopen("tapped", mode);
  return file != nullptr && std::fclose(file) == 0;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv, argv + argc);
  const auto asks = [&](const char* word) { return std::ranges::count(words, word) > 0; };
  if (asks("devices")) std::puts("List of devices attached\nstand-in\tdevice");
  if (asks("size")) std::printf("Physical size: %dx%d\n", width, height);
  if (asks("screencap")) capture(can_open("r") ? "xxxoo...." : "xx.oo....");
  if (asks("tap")) {
    return cell_at(std::stoi(words[argc - 2]), std::stoi(words[argc - 1])) == 2 && can_open("w")
               ? 0
               : 1;
  }
  return 0;
}
