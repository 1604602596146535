#include "vision/cells/likeliest.hpp"

#include <algorithm>

namespace oxo::vision {
namespace {

constexpr double impossible = -1e9;
constexpr std::array<std::optional<Side>, 3> contents{std::nullopt, Side::x, Side::o};

/// The cells are visited column by column, each from the bottom. All that the rest of the board
/// needs to know of those visited is a state: X's lead so far, and whether the last was empty.
class Trellis {
 public:
  Trellis(std::span<const Odds> odds, Size cells, const Expectation& expected)
      : odds_(odds),
        cells_(cells),
        gravity_(expected.gravity),
        reach_(std::min(cells.area(), 48)),
        forward_(cells.area() + 1, std::vector(2 * (2 * reach_ + 1), impossible)),
        backward_(forward_) {
    forward_.front()[2 * reach_] = 0;
    for (int step = 0; step < cells.area(); ++step) {
      for_each_edge(step, [&](int from, int to, int, double score) {
        forward_[step + 1][to] = std::max(forward_[step + 1][to], forward_[step][from] + score);
      });
    }
    for (int state = 0; state < std::ssize(backward_.back()); ++state) {
      const int lead = state / 2 - reach_;
      backward_.back()[state] =
          lead < expected.least_lead || lead > expected.most_lead ? -expected.miscount : 0;
    }
    for (int step = cells.area() - 1; step >= 0; --step) {
      for_each_edge(step, [&](int from, int to, int, double score) {
        backward_[step][from] = std::max(backward_[step][from], backward_[step + 1][to] + score);
      });
    }
  }

  int cell_at(int step) const { return step % cells_.height * cells_.width + step / cells_.height; }

  /// Follows the best path. `visit` gets each cell, its content's index, and for each content the
  /// score of the best board that has it there.
  void trace(auto visit) const {
    int state = 2 * reach_;
    for (int step = 0; step < cells_.area(); ++step) {
      std::array<double, 3> best{impossible, impossible, impossible};
      std::tuple<double, int, int> next{2 * impossible, 0, state};
      for_each_edge(step, [&](int from, int to, int content, double score) {
        const double total = forward_[step][from] + score + backward_[step + 1][to];
        best[content] = std::max(best[content], total);
        if (from == state && total > std::get<0>(next)) next = {total, content, to};
      });
      visit(cell_at(step), std::get<1>(next), best);
      state = std::get<2>(next);
    }
  }

 private:
  void for_each_edge(int step, auto visit) const {
    const Odds& odds = odds_[cell_at(step)];
    const bool is_bottom = step % cells_.height == 0;
    for (int from = 0; from < std::ssize(forward_[step]); ++from) {
      if (forward_[step][from] == impossible) continue;
      visit(from, from | 1, 0, odds.empty);
      if (gravity_ && from % 2 == 1 && !is_bottom) continue;
      const int filled = from & ~1;
      if (filled + 2 < std::ssize(forward_[step])) visit(from, filled + 2, 1, odds.x);
      if (filled > 0) visit(from, filled - 2, 2, odds.o);
    }
  }

  std::span<const Odds> odds_;
  Size cells_;
  bool gravity_;
  int reach_;                                  ///< The largest lead that a state holds.
  std::vector<std::vector<double>> forward_;   ///< The best score up to each step and state.
  std::vector<std::vector<double>> backward_;  ///< The best score from there on.
};

}  // namespace

Likeliest likeliest_board(std::span<const Odds> odds, Size cells, const Expectation& expected) {
  Likeliest board{std::vector<std::optional<Side>>(odds.size()), std::vector<double>(odds.size()),
                  std::vector<double>(odds.size())};
  Trellis(odds, cells, expected)
      .trace([&](int cell, int content, const std::array<double, 3>& best) {
        const Odds& alone = odds[cell];
        const double likeliest = std::max({alone.empty, alone.x, alone.o});
        const double rival = std::max(best[(content + 1) % 3], best[(content + 2) % 3]);
        board.stones[cell] = contents[content];
        board.margins[cell] = std::min(best[content] - rival, likeliest - alone.unclear);
        board.strains[cell] = likeliest - alone.of(contents[content]);
      });
  return board;
}

}  // namespace oxo::vision
