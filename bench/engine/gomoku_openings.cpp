// Prints balanced openings for a match, a line each: a few random stones, kept if a search puts the
// side to move between 42% and 58%. They are in Gomocup's form, as offsets from the middle.

#include <fmt/core.h>

#include <cmath>
#include <oxo/internal/heuristic.hpp>
#include <oxo/notation.hpp>

#include "base/random.hpp"
#include "base/text.hpp"

namespace oxo {
namespace {

bool is_balanced(const Position& position) {
  const auto is_within = [&](double margin, std::uint64_t nodes) {
    return std::abs(heuristic::estimate(position, nodes)[0].score - 0.5) < margin;
  };
  return is_within(0.15, 300) && is_within(0.1, 5000) && is_within(0.08, 50'000);
}

void print_openings(Game game, int count, Random random) {
  const Cell middle{game.columns() / 2, game.rows() / 2};
  const auto offset = [&](int reach) { return random.below(2 * reach + 1) - reach; };
  while (count > 0) {
    const Cell centre{offset(middle.column - 2), offset(middle.row - 2)};
    Position position(game);
    std::string text;
    for (const int stones = 3 + random.below(4); position.stones() < stones;) {
      const int x = centre.column + offset(3);
      const int y = centre.row + offset(3);
      const Move move{middle.column + x, game.rows() - 1 - middle.row - y};
      if (!position.is_legal(move)) continue;
      position = position.play(move);
      text += fmt::format("{}{},{}", text.empty() ? "" : ", ", x, y);
    }
    if (!is_balanced(position)) continue;
    fmt::print("{}\n", text);
    --count;
  }
}

}  // namespace
}  // namespace oxo

int main(int argc, char** argv) {
  const auto game = oxo::parse_game(argc == 4 ? argv[1] : "");
  const auto count = oxo::parse_number(argc == 4 ? argv[2] : "");
  const auto seed = oxo::parse_number(argc == 4 ? argv[3] : "");
  constexpr auto rack = oxo::heuristic::NetworkKind::rack;
  if (!game || !count || !seed || game->cells() < 100 ||
      oxo::heuristic::network_kind(*game).value_or(rack) == rack) {
    std::fputs("usage: gomoku_openings GAME COUNT SEED, for five in a row on 10×10 or more\n",
               stderr);
    return 2;
  }
  oxo::print_openings(*game, *count, oxo::Random(*seed));
}
