// Writes the screen that the accuracy benchmark draws for a seed to standard output, as a PNG.
#include <cstdio>
#include <cstdlib>

#include "testkit/screens/screens.hpp"

int main(int count, char** arguments) {
  using namespace oxo::screens;
  if (count != 2) {
    std::fputs("usage: screens_draw SEED > FILE.png\n", stderr);
    return 2;
  }
  const auto png = to_png(draw(random_scene(std::strtoull(arguments[1], nullptr, 10))).picture);
  return std::fwrite(png.data(), 1, png.size(), stdout) == png.size() ? 0 : 1;
}
