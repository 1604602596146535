#include "engine/solver/line_search.hpp"

#include <algorithm>
#include <oxo/internal/geometry.hpp>
#include <oxo/internal/renju.hpp>

#include "base/sort.hpp"

namespace oxo::search {
namespace {

class LineSearch final : public Method {
 public:
  explicit LineSearch(Game game) : game_(game), index_(game), referee_(game) {}

  // Asks in turn for the quickest win and the quickest loss still possible: iterative deepening.
  Bounds solve(const Position& position, Bounds known, Window window, Budget& budget) override {
    Meter meter(budget, 0, 16);
    set_up(position, meter);
    for (bool wins_turn = true; !window.is_answered_by(known); wins_turn = !wins_turn) {
      const bool for_win = window.alpha >= 0 || (wins_turn && window.beta > 0);
      const int score = for_win ? known.upper : known.lower + 1;
      const bool reached = reaches(position.turn(), score);
      if (meter.is_stopped()) break;
      known = tightened(known.given(score, reached), position);
    }
    return known;
  }

  void clear() override {}

 private:
  /// By side.
  struct LineState {
    std::array<int, 2> stones{};
    std::array<int, 2> overruns{};  ///< Stones just beyond its ends.
  };

  /// What one look at all the lines shows.
  struct Survey {
    std::vector<int> weights;  ///< By cell; 0 if it cannot matter.
    bool attacker_has_line = false;
    std::array<std::optional<int>, 2> winning_cell;  ///< By side, a playable one.
  };

  void set_up(const Position& position, Meter& meter) {
    meter_ = &meter;
    lines_.assign(index_.cells_of.size(), {});
    taken_.assign(game_.cells(), false);
    empty_ = game_.cells();
    referee_ = renju::Referee(game_);
    for (int cell = 0; cell < game_.cells(); ++cell) {
      if (const auto stone = position.at(game_.cell(cell))) add(static_cast<int>(*stone), cell, 1);
    }
  }

  void add(int side, int cell, int count) {
    taken_[cell] = count > 0;
    empty_ -= count;
    if (game_.renju())
      referee_.set(game_.cell(cell),
                   count > 0 ? std::optional(static_cast<Side>(side)) : std::nullopt);
    for (const int line : index_.through[cell]) lines_[line].stones[side] += count;
    if (!game_.is_exact_for(static_cast<Side>(side))) return;
    for (const int line : index_.overrun_by[cell]) lines_[line].overruns[side] += count;
  }

  bool is_forbidden(int side, int cell) {
    return game_.renju() && side == 0 && referee_.forbids(game_.cell(cell));
  }

  bool is_playable(int cell) const {
    const int below = cell - game_.columns();
    return !taken_[cell] && (!game_.gravity() || below < 0 || taken_[below]);
  }

  // The answer means nothing once the meter has stopped.
  bool reaches(Side turn, int score) {
    const int mover = static_cast<int>(turn);
    if (score > 0) return wins(mover, mover, empty_ - score + 1);
    return !wins(1 - mover, mover, empty_ + score);
  }

  // Whether `attacker` wins within `plies`.
  bool wins(int attacker, int mover, int plies) {
    const bool attacks = mover == attacker;
    if (plies % 2 != int{attacks}) --plies;  // It can win only on its own move.
    if (plies <= 0 || empty_ == 0 || !meter_->tick()) return false;

    const Survey seen = survey(attacker, (plies + 1) / 2, (plies - 1 + int{!attacks}) / 2);
    if (seen.winning_cell[mover]) return attacks;
    if (!seen.attacker_has_line || plies == 1) return false;

    std::optional<int> block = seen.winning_cell[1 - mover];
    if (block && is_forbidden(mover, *block)) block.reset();
    // In renju any stone can change what is forbidden, unless only a win at once is left.
    const bool has_passes = !game_.gravity() && (!game_.renju() || (attacks && plies == 3));
    bool has_move = false;
    for (const int cell : block ? std::vector{*block} : moves_by_weight(seen.weights, has_passes)) {
      if (is_forbidden(mover, cell)) continue;
      has_move = true;
      add(mover, cell, 1);
      const bool won = wins(attacker, 1 - mover, plies - 1);
      add(mover, cell, -1);
      if (won == attacks) return won;
    }
    return has_move && !attacks;
  }

  // A line matters if a side could complete it with the moves that it has left.
  Survey survey(int attacker, int attackers_moves, int defenders_moves) const {
    Survey seen{std::vector<int>(game_.cells())};
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      const auto& [stones, overruns] = lines_[line];
      for (const int side : {0, 1}) {
        const int missing = game_.k() - stones[side];
        if (missing > (side == attacker ? attackers_moves : defenders_moves)) continue;
        if (stones[1 - side] > 0 || overruns[side] > 0) continue;
        seen.attacker_has_line |= side == attacker;
        weigh(index_.cells_of[line], side, missing, seen);
      }
    }
    return seen;
  }

  void weigh(const std::vector<int>& line, int side, int missing, Survey& seen) const {
    for (const int cell : line) {
      seen.weights[cell] += 2 + (512 >> std::min(2 * missing, 10));
      if (missing == 1 && is_playable(cell)) seen.winning_cell[side] = cell;
    }
  }

  // With passes, a stone that is neither on nor just beyond a line that matters changes nothing
  // but the turn. All such moves are alike, so one stands for them.
  std::vector<int> moves_by_weight(const std::vector<int>& weights, bool has_passes) const {
    const auto matters = [&](int line) {
      return std::ranges::all_of(index_.cells_of[line],
                                 [&](int cell) { return weights[cell] > 0; });
    };
    std::vector<int> cells;
    bool has_pass = false;
    for (int cell = 0; cell < game_.cells(); ++cell) {
      if (!is_playable(cell)) continue;
      const bool is_pass = has_passes && weights[cell] == 0 &&
                           std::ranges::none_of(index_.overrun_by[cell], matters);
      if (!is_pass || !std::exchange(has_pass, true)) cells.push_back(cell);
    }
    sort_by(cells, [&](int cell) { return std::pair(-weights[cell], cell); });
    return cells;
  }

  Game game_;
  LineIndex index_;
  renju::Referee referee_;
  Meter* meter_ = nullptr;
  std::vector<LineState> lines_;
  std::vector<std::uint8_t> taken_;
  int empty_ = 0;
};

}  // namespace

std::unique_ptr<Method> make_line_search(Game game) { return std::make_unique<LineSearch>(game); }

}  // namespace oxo::search
