#include "coach/strategy.hpp"

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/requirements.hpp>
#include <oxo/internal/searcher.hpp>
#include <oxo/internal/threats.hpp>

namespace oxo::coach {
namespace {

using Cells = std::vector<Cell>;

// Allis's claimeven, baseinverse and aftereven. The search's bounds (engine/gravity/follow_up.hpp)
// count on more than fixed pairs can say, so this finds the pairs for itself.
//
// Each column's empty cells pair off from the top, and the owner gets the upper cell of each pair.
// That leaves an odd column a spare cell at the bottom, and the spares pair with each other. A
// column may be `turned` to pair off one cell lower, if the owner then wins in it before its top is
// reached.
class FollowUp {
 public:
  explicit FollowUp(const Position& position)
      : position_(position),
        game_(position.game()),
        owner_(opponent(position.turn())),
        lines_(game_) {}

  std::optional<Strategy> find() {
    constexpr std::size_t most_turned = 4;
    const ThreatBoard board(position_);
    std::vector<int> turnable;
    for (const Move lowest : position_.moves()) {
      bool has_threat = false;
      for (int row = game_.rows() - 2; row > lowest.row; row -= 2) {
        has_threat |= board.wins(owner_, {lowest.column, row});
      }
      if (has_threat && turnable.size() < most_turned) turnable.push_back(lowest.column);
    }
    std::optional<Strategy> found;
    for (unsigned subset = 0; subset < 1U << turnable.size(); ++subset) {
      unsigned turned = 0;
      for (std::size_t i = 0; i < turnable.size(); ++i) turned |= (subset >> i & 1) << turnable[i];
      if (auto strategy = with_turned(turned)) found = std::move(strategy);
      if (found && !found->winning_line.empty()) break;
    }
    return found;
  }

 private:
  std::optional<Strategy> with_turned(unsigned turned) {
    Strategy strategy;
    Cells spares;
    owned_.clear();
    for (const auto [column, lowest] : position_.moves()) {
      int row = game_.rows() - 1 - static_cast<int>(turned >> column & 1);
      for (; row > lowest; row -= 2) {
        strategy.pairs.push_back({Cell{column, row - 1}, Cell{column, row}});
        owned_.push_back({column, row});
      }
      if (row == lowest) spares.push_back({column, row});
    }
    if (spares.size() % 2 != 0) return std::nullopt;

    const std::vector<Cells> owners_lines = find_owners_lines(strategy.winning_line);
    std::vector<Cells>
        dangers;  // The spares on each of the opponent's lines that nothing else stops.
    for (const std::vector<int>& line : lines_.cells_of) {
      std::optional<Cells> gaps = gaps_of(line, position_.turn());
      if (!gaps || is_stopped(*gaps, owners_lines)) continue;
      std::erase_if(*gaps, [&](Cell cell) { return std::ranges::count(spares, cell) == 0; });
      if (gaps->size() < 2) return std::nullopt;
      dangers.push_back(*gaps);
    }
    for (; !spares.empty(); strategy.pairs.push_back(take_pair(spares, dangers))) {
    }
    return dangers.empty() ? std::optional(strategy) : std::nullopt;
  }

  // The empty cells of a line that `side` could still complete.
  std::optional<Cells> gaps_of(const std::vector<int>& line, Side side) const {
    Cells gaps;
    for (const int index : line) {
      const auto stone = position_.at(game_.cell(index));
      if (stone == opponent(side)) return std::nullopt;
      if (!stone) gaps.push_back(game_.cell(index));
    }
    return gaps;
  }

  bool is_owned(Cell cell) const { return std::ranges::count(owned_, cell) > 0; }

  // The gaps of each line that only the owner can fill. `nearest` has the fewest, and the lowest.
  std::vector<Cells> find_owners_lines(Cells& nearest) const {
    std::vector<Cells> found;
    std::pair least{SIZE_MAX, 0};
    for (const std::vector<int>& line : lines_.cells_of) {
      const std::optional<Cells> gaps = gaps_of(line, owner_);
      if (!gaps || !std::ranges::all_of(*gaps, [&](Cell cell) { return is_owned(cell); })) continue;
      found.push_back(*gaps);
      const decltype(least) distance{gaps->size(), std::ranges::max(*gaps, {}, &Cell::row).row};
      if (distance >= least) continue;
      least = distance;
      nearest.clear();
      for (const int index : line) nearest.push_back(game_.cell(index));
    }
    return found;
  }

  // A line fails if the owner gets one of its cells, or must complete a line under it first.
  bool is_stopped(const Cells& gaps, const std::vector<Cells>& owners_lines) const {
    const auto lies_under = [&](Cell under) {
      return std::ranges::any_of(
          gaps, [&](Cell gap) { return gap.column == under.column && gap.row > under.row; });
    };
    return std::ranges::any_of(gaps, [&](Cell gap) { return is_owned(gap); }) ||
           std::ranges::any_of(owners_lines, [&](const Cells& line) {
             return std::ranges::all_of(line, lies_under);
           });
  }

  // Takes the two spares that stop the most `dangers`, and removes those.
  static Pair take_pair(Cells& spares, std::vector<Cells>& dangers) {
    const auto stopped_by = [](Pair pair) {
      return [pair](const Cells& cells) {
        return std::ranges::count(cells, pair[0]) + std::ranges::count(cells, pair[1]) == 2;
      };
    };
    Pair best{spares[0], spares[1]};
    for (std::size_t second = 1; second < spares.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const Pair pair{spares[first], spares[second]};
        if (std::ranges::count_if(dangers, stopped_by(pair)) >
            std::ranges::count_if(dangers, stopped_by(best))) {
          best = pair;
        }
      }
    }
    std::erase_if(dangers, stopped_by(best));
    std::erase_if(spares, [&](Cell cell) { return cell == best[0] || cell == best[1]; });
    return best;
  }

  const Position& position_;
  Game game_;
  Side owner_;
  LineIndex lines_;
  Cells owned_;
};

}  // namespace

std::optional<Strategy> find_strategy(const Position& position) {
  if (position.is_over() || !stones_never_harm(position.game())) return std::nullopt;
  if (position.game().gravity()) return FollowUp(position).find();
  const auto pairs = search::find_pairing(position);
  return pairs ? std::optional(Strategy{*pairs}) : std::nullopt;
}

Move reply_by_pairs(const Position& position, std::span<const Pair> pairs) {
  const std::vector<Cell> wins = ThreatBoard(position).threats(position.turn());
  if (!wins.empty()) return wins[0];
  for (const auto& [first, second] : pairs) {
    for (const auto& [taken, partner] : {Pair{first, second}, Pair{second, first}}) {
      if (position.at(taken) == opponent(position.turn()) && position.is_legal(partner)) {
        return partner;
      }
    }
  }
  return most_natural_first(position)[0];
}

}  // namespace oxo::coach
