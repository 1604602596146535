#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/notation.hpp>

namespace oxo::renju {

/// Black's stones from `first` to `last`, with none just beyond.
struct Referee::Run {
  int first;
  int last;
  int step;

  int length() const { return (last - first) / step + 1; }
  std::array<int, 2> ends() const { return {first - step, last + step}; }

  void add_to(Lines* lines) const {
    if (lines == nullptr) return;
    std::vector<Cell>& cells = lines->emplace_back();
    for (int at = first; at != last + step; at += step)
      cells.push_back({at % stride - 1, at / stride - 1});
  }
};

Referee::Referee(Game game) {
  for (int row = 0; row < game.rows(); ++row)
    std::fill_n(&cells_[index_of({0, row})], game.columns(), empty);
}

Referee::Referee(Game game, std::span<const std::optional<Side>> stones) : Referee(game) {
  for (int index = 0; index < game.cells(); ++index) set(game.cell(index), stones[index]);
}

Referee::Referee(const Position& position) : Referee(position.game()) {
  const Game& game = position.game();
  for (int row = 0; row < game.rows(); ++row) {
    for (int column = 0; column < game.columns(); ++column)
      set({column, row}, position.at({column, row}));
  }
}

void Referee::set(Cell cell, std::optional<Side> stone) {
  cells_[index_of(cell)] = !stone ? empty : stone == Side::x ? black : blocked;
}

// As if `index` held a stone.
Referee::Run Referee::run_through(int index, int step) const {
  Run run{index, index, step};
  while (cells_[run.first - step] == black) run.first -= step;
  while (cells_[run.last + step] == black) run.last += step;
  return run;
}

int Referee::length_at(Cell cell, Cell direction) const {
  return run_through(index_of(cell), direction.row * stride + direction.column).length();
}

std::optional<Referee::Run> Referee::five_by(int index, int step) const {
  if (cells_[index] != empty) return std::nullopt;
  const Run run = run_through(index, step);
  return run.length() == 5 ? std::optional(run) : std::nullopt;
}

// Four in a row that become exactly five at either end.
std::optional<Referee::Run> Referee::straight_four_by(int index, int step) const {
  if (cells_[index] != empty) return std::nullopt;
  const Run run = run_through(index, step);
  const auto [before, after] = run.ends();
  const bool is_straight = run.length() == 4 && cells_[before] == empty && cells_[after] == empty &&
                           cells_[before - step] != black && cells_[after + step] != black;
  return is_straight ? std::optional(run) : std::nullopt;
}

Foul Referee::foul_at(int index, Lines* lines) {
  cells_[index] = black;
  const Foul foul = foul_of_stone(index, lines);
  cells_[index] = empty;
  return foul;
}

Foul Referee::foul_of_stone(int index, Lines* lines) {
  std::array<Run, 4> runs{};
  std::ranges::transform(directions, runs.begin(), [&](Cell direction) {
    return run_through(index, direction.row * stride + direction.column);
  });
  if (std::ranges::count(runs, 5, &Run::length) > 0) return Foul::none;
  if (const Run longest = std::ranges::max(runs, {}, &Run::length); longest.length() > 5) {
    longest.add_to(lines);
    return Foul::overline;
  }

  // The stone that completes a four or a three lies next to the run that holds the new one.
  int fours = 0;
  int seeming_threes = 0;
  for (const Run& run : runs) {
    bool is_three = false;
    for (const int end : run.ends()) {
      is_three = is_three || straight_four_by(end, run.step);
      const std::optional<Run> five = five_by(end, run.step);
      if (!five) continue;
      five->add_to(lines);
      ++fours;
      if (run.length() == 4) break;  // Two ways to five, but the same four stones.
    }
    seeming_threes += int{is_three};
  }
  if (fours > 1) return Foul::double_four;
  if (lines != nullptr) lines->clear();
  if (seeming_threes < 2) return Foul::none;

  // A three counts only if the move that makes it a straight four is allowed, and makes no five.
  int threes = 0;
  for (const Run& run : runs) {
    for (const int end : run.ends()) {
      const std::optional<Run> four = straight_four_by(end, run.step);
      const auto makes_five = [&](const Run& other) {
        return five_by(end, other.step).has_value();
      };
      if (!four || std::ranges::any_of(runs, makes_five) || foul_at(end, nullptr) != Foul::none)
        continue;
      four->add_to(lines);
      ++threes;
      break;
    }
  }
  return threes > 1 ? Foul::double_three : Foul::none;
}

std::vector<std::vector<Cell>> Referee::lines_of_foul(Cell cell) {
  Lines lines;
  return foul_at(index_of(cell), &lines) == Foul::none ? Lines() : lines;
}

std::vector<Cell> forbidden_cells(const Position& position) {
  const Game& game = position.game();
  std::vector<Cell> cells;
  if (!game.renju() || position.turn() != Side::x || position.winner()) return cells;
  Referee referee(position);
  for (int row = game.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < game.columns(); ++column) {
      if (!position.at({column, row}) && referee.forbids({column, row}))
        cells.push_back({column, row});
    }
  }
  return cells;
}

std::optional<Refusal> refusal_of(const Position& position, Cell cell) {
  const Game& game = position.game();
  if (!game.renju() || position.turn() != Side::x || position.winner() || !game.contains(cell) ||
      position.at(cell)) {
    return std::nullopt;
  }
  Referee referee(position);
  const Foul foul = referee.foul_at(cell);
  if (foul == Foul::none) return std::nullopt;
  Refusal refusal{"more than five in a row", referee.lines_of_foul(cell)};
  if (foul != Foul::overline) {
    constexpr std::array numbers{"two", "three", "four"};
    const std::size_t more = refusal.lines.size() - 2;
    refusal.reason = more < numbers.size() ? numbers[more] : "many";
    refusal.reason += foul == Foul::double_four ? " fours" : " open threes";
  }
  for (const std::vector<Cell>& line : refusal.lines) {
    const bool is_first = &line == &refusal.lines.front();
    refusal.reason += is_first ? ", on " : &line == &refusal.lines.back() ? " and " : ", ";
    refusal.reason += to_string(line.front()) + "-" + to_string(line.back());
  }
  return refusal;
}

}  // namespace oxo::renju
