// Apart from the other sizes, so that WebAssembly can build this one for speed and those for size.

#include "engine/gravity/driver.hpp"
#include "engine/gravity/gravity.hpp"

namespace oxo::gravity {

std::unique_ptr<search::Method> make_connect_four(Game game, search::Resources resources) {
  return std::make_unique<Driver<ConnectFour>>(ConnectFour(game), resources);
}

}  // namespace oxo::gravity
