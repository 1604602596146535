#include <fmt/format.h>

#include <algorithm>
#include <oxo/count.hpp>
#include <oxo/internal/budget.hpp>
#include <oxo/internal/geometry.hpp>
#include <oxo/notation.hpp>
#include <unordered_map>

#include "engine/core/bitboard.hpp"

namespace oxo {
namespace {

// Walks the game one ply at a time, keeping one board of each symmetry class.
template <int Words>
class PositionCounter {
 public:
  PositionCounter(Game game, std::size_t memory_bytes)
      : game_(game),
        symmetries_(symmetries_of(game)),
        index_(game),
        max_classes_(memory_bytes / bytes_per_class) {
    lines_.resize(index_.cells_of.size());
    for (int cell = 0; cell < game.cells(); ++cell) {
      for (const int line : index_.through[cell]) lines_[line].needed.add(bit(cell, 0));
      for (const int line : index_.overrun_by[cell]) lines_[line].forbidden.add(bit(cell, 0));
    }
  }

  Result<PositionCounts> take(int plies, search::Budget& budget) {
    search::Meter meter(budget, 0, 256);
    PositionCounts counts{{1}, {1}, "0", false};
    Layer layer{{Board{}, Class{1, 1, false}}};
    Count games = 0;
    for (int ply = 1; ply <= plies && !counts.complete; ++ply) {
      Layer next;
      for (const auto& [board, from] : layer) {
        if (!meter.tick()) return counts;
        if (!from.over) expand(board, from.paths, ply, next);
        if (layer.size() + next.size() > max_classes_ || overflowed_) return too_large(ply - 1);
      }
      layer = std::move(next);
      counts.distinct.push_back(layer.size());
      counts.positions.push_back(0);
      counts.complete = true;
      for (const auto& [board, reached] : layer) {
        counts.positions.back() += reached.members;
        counts.complete = counts.complete && reached.over;
        if (reached.over) add(games, reached.paths);
      }
      if (overflowed_) return too_large(ply - 1);
      counts.games = fmt::format("{}", games);
    }
    return counts;
  }

 private:
  using Board = Bitboard<Words>;  // Two bits a cell.
  using Count = __uint128_t;
  struct Class {
    Count paths;  // The move sequences that reach any of its members.
    int members;
    bool over;
  };
  struct Hash {
    std::size_t operator()(const Board& board) const noexcept { return board.hash(); }
  };
  /// For the side whose bit comes first in each cell.
  struct Line {
    Board needed;
    Board forbidden;
  };
  using Layer = std::unordered_map<Board, Class, Hash>;
  static constexpr std::size_t bytes_per_class = sizeof(typename Layer::value_type) + 56;

  static int bit(int cell, int side) { return 2 * cell + side; }
  static bool is_taken(const Board& board, int cell) {
    return board.has(bit(cell, 0)) || board.has(bit(cell, 1));
  }

  void add(Count& sum, Count more) { overflowed_ |= __builtin_add_overflow(sum, more, &sum); }

  auto too_large(int plies) const {
    return fail(
        ErrorCode::memory_limit,
        fmt::format("{} has too many positions after ply {} to count within the memory limit",
                    to_string(game_), plies));
  }

  void expand(const Board& board, Count paths, int ply, Layer& next) {
    const int side = (ply - 1) % 2;
    std::vector<Board> images(symmetries_.size());
    for (const int place : board) {
      for (std::size_t s = 0; s < images.size(); ++s) {
        images[s].add(bit(symmetries_[s][place / 2], place % 2));
      }
    }
    std::vector<Board> children;
    for (int cell = 0; cell < game_.cells(); ++cell) {
      const int below = cell - game_.columns();
      if (is_taken(board, cell)) continue;
      if (game_.gravity() && below >= 0 && !is_taken(board, below)) continue;
      children = images;
      for (std::size_t s = 0; s < images.size(); ++s) {
        children[s].add(bit(symmetries_[s][cell], side));
      }
      const auto [entry, is_new] =
          next.try_emplace(*std::min_element(children.begin(), children.end()));
      Class& reached = entry->second;
      add(reached.paths, paths);
      if (!is_new) continue;
      reached.members = std::ssize(children) / std::ranges::count(children, children[0]);
      const Board own = side == 0 ? children[0] : children[0] >> 1;
      reached.over =
          ply == game_.cells() || std::ranges::any_of(index_.through[cell], [&](int line) {
            return lines_[line].needed.within(own) && !lines_[line].forbidden.meets(own);
          });
    }
  }

  Game game_;
  std::vector<Symmetry> symmetries_;
  LineIndex index_;
  std::vector<Line> lines_;
  std::size_t max_classes_;
  bool overflowed_ = false;
};

}  // namespace

Result<PositionCounts> count_positions(Game game, int plies, std::size_t memory_bytes,
                                       const Limits& limits) {
  if (game.renju())
    return fail(ErrorCode::unsupported_game, "oxo does not count renju's positions");
  search::Budget budget(limits);
  if (game.cells() <= 64) return PositionCounter<2>(game, memory_bytes).take(plies, budget);
  return PositionCounter<2 * Game::max_cells / 64 + 1>(game, memory_bytes).take(plies, budget);
}

}  // namespace oxo
