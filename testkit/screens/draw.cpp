// Writes the picture that the accuracy benchmark draws for a seed to standard output, as a PNG.
#include <cstdio>
#include <cstdlib>
#include <map>

#include "testkit/screens/photos/photos.hpp"

int main(int count, char** arguments) {
  using namespace oxo::screens;
  const std::map<std::string, Subject> subjects{{"paper", Subject::paper},
                                                {"rack", Subject::rack},
                                                {"screen", Subject::screen},
                                                {"none", Subject::none}};
  if (count != 2 && (count != 3 || !subjects.contains(arguments[2]))) {
    std::fputs("usage: screens_draw SEED [paper|rack|screen|none] > FILE.png\n", stderr);
    return 2;
  }
  const std::uint64_t seed = std::strtoull(arguments[1], nullptr, 10);
  const auto png =
      to_png(count == 2 ? draw(random_scene(seed)).picture
                        : random_photo(seed, subjects.at(arguments[2])).screen.picture);
  return std::fwrite(png.data(), 1, png.size(), stdout) == png.size() ? 0 : 1;
}
