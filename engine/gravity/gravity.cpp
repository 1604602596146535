#include "engine/gravity/gravity.hpp"

#include "engine/gravity/driver.hpp"

namespace oxo::gravity {
namespace {

template <class Config, class... Wider>
std::unique_ptr<search::Method> first_that_fits(Game game, search::Resources resources) {
  if constexpr (sizeof...(Wider) > 0) {
    if (!Config::fits(game)) return first_that_fits<Wider...>(game, resources);
  }
  return std::make_unique<Driver<Config>>(Config(game), resources);
}

}  // namespace

std::unique_ptr<search::Method> make_method(Game game, search::Resources resources) {
  if (ConnectFour::fits(game)) return make_connect_four(game, resources);
  return first_that_fits<AnySize<1>, AnySize<2>, AnySize<max_words>>(game, resources);
}

}  // namespace oxo::gravity
