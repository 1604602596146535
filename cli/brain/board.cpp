#include "cli/brain/board.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace oxo::cli {

Result<std::vector<int>> numbers_in(std::string_view text, std::string_view form) {
  const auto pieces = split(text, ",");
  std::vector<int> numbers;
  for (const std::string_view piece : pieces) {
    if (const auto number = parse_number(trimmed(piece))) numbers.push_back(*number);
  }
  if (numbers.size() == pieces.size() && numbers.size() == split(form, ",").size()) return numbers;
  return fail(fmt::format("{} is not {} in whole numbers from 0", quote(text), form));
}

int BrainBoard::stones() const {
  return size_.cells() - static_cast<int>(std::ranges::count(stones_, std::optional<Owner>()));
}

Result<Cell> BrainBoard::cell_at(std::string_view text) const {
  return numbers_in(text, "x,y").and_then([&](const std::vector<int>& xy) -> Result<Cell> {
    const Cell cell{xy[0], size_.rows() - 1 - xy[1]};
    if (size_.contains(cell)) return cell;
    return fail(fmt::format("{},{} is off the board, which ends at {},{}", xy[0], xy[1],
                            size_.columns() - 1, size_.rows() - 1));
  });
}

std::string BrainBoard::text_of(Cell cell) const {
  return fmt::format("{},{}", cell.column, size_.rows() - 1 - cell.row);
}

Result<BrainBoard> BrainBoard::with(Cell cell, Owner owner) const {
  if (stones_[size_.index(cell)]) return fail(text_of(cell) + " is taken");
  BrainBoard board = *this;
  board.stones_[size_.index(cell)] = owner;
  return board;
}

Result<BrainBoard> BrainBoard::without(Cell cell) const {
  if (!stones_[size_.index(cell)]) return fail(text_of(cell) + " has no stone");
  BrainBoard board = *this;
  board.stones_[size_.index(cell)].reset();
  return board;
}

Result<BrainBoard> BrainBoard::with_listed(std::string_view line) const {
  return numbers_in(line, "x,y,who")
      .and_then([&](const std::vector<int>& stone) -> Result<BrainBoard> {
        if (stone[2] != 1 && stone[2] != 2) {
          return fail(fmt::format("{} must end in 1 for the brain's stone, or 2 for its opponent's",
                                  quote(line)));
        }
        return cell_at(line.substr(0, line.rfind(','))).and_then([&](Cell cell) {
          return with(cell, stone[2] == 1 ? Owner::brain : Owner::opponent);
        });
      });
}

Result<BrainBoard> BrainBoard::with_next(std::string_view line) const {
  return cell_at(line).and_then(
      [&](Cell cell) { return with(cell, stones() % 2 == 0 ? Owner::brain : Owner::opponent); });
}

BrainBoard BrainBoard::with_sides_exchanged() const {
  BrainBoard board = *this;
  for (std::optional<Owner>& stone : board.stones_) {
    if (stone) stone = stone == Owner::brain ? Owner::opponent : Owner::brain;
  }
  return board;
}

Side BrainBoard::colour_to_move() const {
  return 2 * std::ranges::count(stones_, Owner::brain) < stones() ? Side::o : Side::x;
}

heuristic::Setup BrainBoard::setup(Game game, Side own) const {
  heuristic::Setup setup{game, {}, own};
  for (const std::optional<Owner> stone : stones_) {
    setup.stones.push_back(stone ? std::optional(stone == Owner::brain ? own : opponent(own))
                                 : std::nullopt);
  }
  return setup;
}

}  // namespace oxo::cli
