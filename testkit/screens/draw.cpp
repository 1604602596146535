// Writes the picture that the accuracy benchmark draws for a seed to standard output, as a PNG.
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>

#include "testkit/screens/photos/photos.hpp"

int main(int count, char** arguments) {
  using namespace oxo::screens;
  const std::uint64_t seed = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 0;
  const auto photo = [seed](Subject subject) {
    return [=] { return random_photo(seed, subject).screen.picture; };
  };
  const std::map<std::string, std::function<Picture()>> kinds{
      {"app", [&] { return draw(random_scene(seed)).picture; }},
      {"gomoku", [&] { return draw(random_gomoku_scene(seed)).picture; }},
      {"paper", photo(Subject::paper)},
      {"rack", photo(Subject::rack)},
      {"screen", photo(Subject::screen)},
      {"none", photo(Subject::none)}};
  const auto kind = kinds.find(count == 3 ? arguments[2] : "app");
  if (count < 2 || count > 3 || kind == kinds.end()) {
    std::fputs("usage: screens_draw SEED [app|gomoku|paper|rack|screen|none] > FILE.png\n", stderr);
    return 2;
  }
  const auto png = to_png(kind->second());
  return std::fwrite(png.data(), 1, png.size(), stdout) == png.size() ? 0 : 1;
}
