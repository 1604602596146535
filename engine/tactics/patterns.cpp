#include "engine/tactics/patterns.hpp"

#include <algorithm>
#include <bit>

namespace oxo::tactics {
namespace {

Threats threats_of(unsigned shapes) {
  std::array<int, shape_count> counts{};
  for (int direction = 0; direction < 4; ++direction, shapes >>= shape_bits) {
    ++counts[shapes % shape_count];
  }
  const auto count = [&](Shape shape) { return counts[static_cast<int>(shape)]; };
  const Threats threes = count(Shape::open_three) > 1 ? threat::double_three : 0;
  const bool open_three = count(Shape::open_three) > 0;
  if (count(Shape::five) > 0) return threat::five | threat::four;
  if (count(Shape::open_four) > 0 || count(Shape::four) > 1)
    return threat::fork | threat::four | threes;
  if (count(Shape::four) == 0) return open_three ? threat::open_three | threes : 0;
  if (open_three) return threat::four | threat::linked_four | threat::four_three | threes;
  return threat::four | (count(Shape::three) > 0 ? threat::linked_four : 0);
}

// Of a row of k that lacks `missing` stones besides the one in question.
int row_weight(int missing, int k) {
  constexpr std::array<int, 4> near_completion{400, 70, 14, 3};
  const int stones = k - 1 - missing;
  const bool is_near = stones > 0 && missing < std::ssize(near_completion);
  return 1 + stones + (is_near ? near_completion[missing] : 0);
}

// The even bits of a line, one for each cell of the board.
std::uint32_t even_bits(Line line) {
  line = (line >> 2 * line_margin) & 0x5555555555555555;
  line = (line | line >> 1) & 0x3333333333333333;
  line = (line | line >> 2) & 0x0f0f0f0f0f0f0f0f;
  line = (line | line >> 4) & 0x00ff00ff00ff00ff;
  line = (line | line >> 8) & 0x0000ffff0000ffff;
  return (line | line >> 16) & ((1 << Game::max_side) - 1);
}

}  // namespace

const ThreatTable& threat_table() {
  static const ThreatTable table = [] {
    ThreatTable threats;
    for (unsigned shapes = 0; shapes < threats.size(); ++shapes) {
      threats[shapes] = threats_of(shapes);
    }
    return threats;
  }();
  return table;
}

Patterns::Patterns(int k, std::array<bool, 2> exact)
    : k_(std::min(k, Game::max_side + 1)), exact_(exact) {
  if (!is_tabled()) return;
  for (int code = 0; code < half_codes; ++code) {
    std::array<int, line_margin> cells{};
    for (int place = 0; place < line_margin; ++place) cells[place] = (code >> 2 * place) & 3;
    after_[code] = half(cells, 1) | half(cells, 2) << 16;
    std::ranges::reverse(cells);
    before_[code] = (half(cells, 1) | half(cells, 2) << 16) * half_count;
  }
  constexpr int middle = line_margin;
  for (int pattern = 0; pattern < pattern_count; ++pattern) {
    int before = pattern / half_count;
    int after = pattern % half_count;
    if (before == 0 || after == 0) continue;
    std::uint32_t stones = 0;
    std::uint32_t room = 1 << middle;
    const auto lay = [&](int& bits, int step) {
      for (int place = middle + step; bits > 1; bits >>= 1, place += step) {
        stones |= (bits & 1) << place;
        room |= 1 << place;
      }
    };
    lay(before, -1);
    lay(after, 1);
    for (const int side : {0, 1})
      measures_[side][pattern] = measure(stones, room, middle, exact_[side]);
  }
}

// `cells` lead away from the empty cell.
int Patterns::half(const std::array<int, line_margin>& cells, int stone) const {
  int room = 0;
  while (room < k_ - 1 && (cells[room] == 0 || cells[room] == stone)) ++room;
  // A row that ends next to a stone of its own would be too long.
  if (exact_[stone - 1] && room == k_ - 1) {
    while (room >= 0 && cells[room] == stone) --room;
    if (room < 0) return 0;
  }
  int bits = 1 << room;
  for (int place = 0; place < room; ++place) bits |= int{cells[place] == stone} << place;
  return bits;
}

// The weight and the shape of a stone at `place`, from the rows of k through it.
std::uint16_t Patterns::measure(std::uint32_t stones, std::uint32_t room, int place,
                                bool exact) const {
  constexpr std::array closed{Shape::five, Shape::four, Shape::three, Shape::two};
  constexpr std::array open{Shape::five, Shape::open_four, Shape::open_three, Shape::open_two};
  stones |= 1U << place;
  Shape shape = Shape::none;
  int weight = 0;
  std::uint64_t completing = 0;
  std::uint64_t previous_stones = 0;
  for (int start = std::max(0, place - k_ + 1); start <= place; ++start) {
    const std::uint64_t row = ((std::uint64_t{1} << k_) - 1) << start;
    const bool overruns = exact && ((row << 1 | row >> 1) & ~row & stones) != 0;
    if ((row & ~std::uint64_t{room}) != 0 || overruns) continue;
    const int missing = k_ - std::popcount(row & stones);
    weight += row_weight(missing, k_);
    if (missing == 1) completing |= row & ~std::uint64_t{stones};
    // Two rows with the same stones leave room at both ends.
    const bool is_open = (row & stones) == previous_stones;
    previous_stones = row & stones;
    if (missing < std::ssize(open)) shape = std::max(shape, (is_open ? open : closed)[missing]);
  }
  if (shape == Shape::four && !std::has_single_bit(completing)) shape = Shape::open_four;
  return std::min(weight, UINT16_MAX / shape_count) * shape_count + static_cast<int>(shape);
}

std::uint32_t Patterns::measured_at(Line line, int place) const {
  constexpr std::uint32_t board = (1 << Game::max_side) - 1;
  const std::uint32_t x_or_edge = even_bits(line);
  const std::uint32_t o_or_edge = even_bits(line >> 1);
  return measure(x_or_edge & ~o_or_edge, board & ~o_or_edge, place, exact_[0]) |
         std::uint32_t{measure(o_or_edge & ~x_or_edge, board & ~x_or_edge, place, exact_[1])} << 16;
}

}  // namespace oxo::tactics
