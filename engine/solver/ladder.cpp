// The levels below perfect. Each is a player with a noisy move order and a search horizon. It wins
// if it sees how, and otherwise makes the first move in that order that it does not see lose. So it
// errs only by overlooking something, and the further off that is, the more often.

#include "engine/solver/ladder.hpp"

#include <algorithm>
#include <array>
#include <oxo/internal/difficulty.hpp>
#include <oxo/internal/heuristic.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>
#include <utility>

#include "base/checksum.hpp"
#include "base/random.hpp"
#include "base/sort.hpp"
#include "engine/solver/root_moves.hpp"

namespace oxo::search {
namespace {

constexpr int numbered_levels = 8;

struct Skill {
  // The depth is drawn from this range at each move. With 1 ply it finds its own win, with 2 the
  // opponent's, with 4 the opponent's fork and with 6 the move that prepares a fork.
  int least_plies;
  int most_plies;

  // The ordering noise: by how many places a move's rank may change.
  int ordering_noise;
};

constexpr std::array<Skill, numbered_levels> skills{{
    {1, 1, 200},
    {1, 2, 32},
    {1, 4, 15},
    {2, 5, 10},
    {4, 12, 6},
    {8, 24, 4},
    {12, 41, 3},
    {22, 70, 3},
}};

// A large board is too wide for those depths. There a level runs the heuristic search on some of
// its moves, and on the others sees at most the opponent's win.
struct LargeBoardSkill {
  int blocks_percent;
  int thinks_percent;
  std::uint64_t nodes;

  // It chooses among the moves within this of the best estimate.
  double tolerance;
};

constexpr int open_board_noise = 12;

constexpr std::array<LargeBoardSkill, numbered_levels> open_board_skills{{
    {50, 0, 0, 0},
    {75, 25, 30, 0.3},
    {100, 50, 30, 0.3},
    {100, 80, 30, 0.25},
    {100, 100, 100, 0.2},
    {100, 100, 600, 0.1},
    {100, 100, 4000, 0.05},
    {100, 100, 30'000, 0.02},
}};

constexpr std::array<LargeBoardSkill, numbered_levels> large_rack_skills{{
    {0, 0, 0, 0},
    {30, 14, 30, 0.45},
    {62, 37, 30, 0.45},
    {100, 68, 30, 0.45},
    {100, 100, 60, 0.4},
    {100, 100, 550, 0.21},
    {100, 100, 3300, 0.11},
    {100, 100, 20'000, 0.06},
}};

// Null for a board that is not large.
const LargeBoardSkill* large_board_skill(const Game& game, Level level) {
  const Difficulty large = game.gravity() ? Difficulty::medium : Difficulty::hard;
  if (difficulty_of(Position(game)) < large) return nullptr;
  return &(game.gravity() ? large_rack_skills : open_board_skills)[static_cast<int>(level) - 1];
}

// The depths are for Connect Four, and are scaled down for a smaller board.
int horizon_of(const Skill& skill, const Game& game, Random& random) {
  const int plies = skill.least_plies + random.below(skill.most_plies - skill.least_plies + 1);
  if (plies <= 2) return plies;
  return 2 + ((plies - 2) * (std::min(game.cells(), 42) + 9) + 25) / 51;
}

// Only the first dozen moves are shuffled, so that on a large board even level 1 stays near the
// stones.
std::vector<Move> noisy_order(const Position& position, int ordering_noise, Random& random) {
  constexpr int noticed = 12;
  constexpr int fineness = 16;
  std::vector<std::pair<int, Move>> placed;
  for (const Move move : most_natural_first(position)) {
    const int place = static_cast<int>(placed.size());
    const int error =
        place < noticed ? random.below(ordering_noise * fineness) : ordering_noise * fineness;
    placed.emplace_back(place * fineness + error, move);
  }
  sort_by(placed, std::identity{});
  std::vector<Move> moves;
  moves.reserve(placed.size());
  for (const auto& [place, move] : placed) moves.push_back(move);
  return moves;
}

// Doubles the depth at each step, so that short wins are found even if the nodes run out.
Move look_ahead(RootMoves& root, const Position& position, int horizon, Move move, Budget& budget) {
  const int empty = position.empty_cells();
  for (int seen = 1; seen < std::min(horizon, empty) && !budget.is_spent();) {
    seen = std::min(horizon, seen + 1 + seen / 2 * 2);
    const int least_win = std::max(win_score(empty, seen), 1);
    if (const auto winning = root.find(least_win, budget)) return *winning;
    const auto holding = root.find_first(1 - least_win, budget);
    if (!holding) break;
    move = *holding;
  }
  // The nodes may have run out after that move was refuted, and before another was found safe.
  const auto is_open = [](const MoveEvaluation& m) { return m.evaluation.value != Value::loss; };
  const auto open = std::ranges::find_if(root.evaluations(), is_open);
  return budget.is_spent() && open != root.evaluations().end() ? open->move : move;
}

Move think(const LargeBoardSkill& skill, const Position& position, Budget& budget, Random& random) {
  Budget part(budget, 1, skill.nodes);
  auto found =
      heuristic::estimate(position, part, {.count = 3, .seed = random.next(), .only_move = true});
  // Near the end, estimates run together, and only their order tells a quick win from a slow one.
  const double best = found[0].score;
  if (best < 0.05 || best > 0.95) return found[0].move;
  std::erase_if(found, [&](const Estimate& other) { return other.score < best - skill.tolerance; });
  return random.pick(found).move;
}

Move choose_on_large_board(const LargeBoardSkill& skill, const Position& position,
                           std::vector<Move> moves, Budget& budget, Random& random) {
  if (random.chance(skill.thinks_percent)) return think(skill, position, budget, random);
  if (random.chance(skill.blocks_percent)) moves = blocks_first(position, std::move(moves));
  return moves[0];
}

}  // namespace

Choice choose_fallibly(const ExactSearch& exact, const Position& position, Level level,
                       Budget& budget, std::uint64_t seed) {
  // The position is mixed in, so that one seed does not draw the same depth at every move.
  Random random(seed ^ checksum(to_string(position)));
  const Skill& skill = skills[static_cast<int>(level) - 1];
  const int horizon = horizon_of(skill, position.game(), random);
  const LargeBoardSkill* const large = large_board_skill(position.game(), level);
  const bool is_open = large != nullptr && !position.game().gravity();
  std::vector<Move> moves =
      noisy_order(position, is_open ? open_board_noise : skill.ordering_noise, random);

  const auto ends_game = [&](Move move) {
    return position.empty_cells() == 1 || position.play(move).winner();
  };
  if (const auto last = std::ranges::find_if(moves, ends_game); last != moves.end()) {
    return {*last, true};
  }
  if (large)
    return {choose_on_large_board(*large, position, std::move(moves), budget, random), false};
  if (horizon == 1) return {moves[0], false};
  moves = blocks_first(position, std::move(moves));

  // A table of its own and a fixed node cap make the move the same on every machine, whatever was
  // asked before. For the same reason it uses only the part of the book that every build has.
  const std::size_t table_bytes = horizon <= 6 ? 32 << 10 : 8 << 20;  // Zeroing it takes time.
  constexpr int opening_plies = 6;
  const std::uint64_t node_cap = position.game().gravity() ? 3'000'000 : 100'000;
  auto pages = Pages::reserve(table_bytes);
  if (!pages) return {moves[0], false};
  ExactSearch own(std::move(*pages), 1,
                  position.stones() < opening_plies ? exact.book() : std::nullopt, exact.guide());
  RootMoves root(own, position, moves);
  Budget work(budget, 1, node_cap);
  return {look_ahead(root, position, horizon, moves[0], work), false};
}

}  // namespace oxo::search
