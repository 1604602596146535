#include <oxo/internal/proof_format.hpp>
#include <string_view>

namespace oxo::proof_format {

void put_stones(Bytes& bytes, const Position& position, Side side) {
  const Game& game = position.game();
  std::vector<int> stones;
  for (int cell = 0; cell < game.cells(); ++cell) {
    if (position.at(game.cell(cell)) == side) stones.push_back(cell);
  }
  put_cells(bytes, game, stones);
}

Bytes header(const Position& position, ValueRange range, std::uint64_t steps) {
  constexpr int version = 2;
  constexpr int no_win = 3;
  constexpr int no_loss = 4;
  const bool is_exact = range.least == range.most;
  const int bound = range.most == Value::draw ? no_win : no_loss;
  const int value = is_exact ? static_cast<int>(range.least) : bound;
  const Game& game = position.game();
  Bytes bytes;
  for (const char letter : std::string_view("oxoproof")) put(bytes, letter);
  for (const int number :
       {version, game.columns(), game.rows(), game.k(), static_cast<int>(position.turn()), value}) {
    put(bytes, number);
  }
  for (const Side side : {Side::x, Side::o}) put_stones(bytes, position, side);
  put(bytes, steps);
  return bytes;
}

}  // namespace oxo::proof_format
