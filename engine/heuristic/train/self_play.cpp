#include "engine/heuristic/train/self_play.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "engine/heuristic/deepening.hpp"

namespace oxo::heuristic {
namespace {

constexpr int longest_game = 90;

// How much of a position's score comes from the rest of its game, and not from its own search.
constexpr float hindsight = 0.7F;

Game random_game(Random& random) {
  const int side = random.pick(std::array{10, 15, 15, 15, 15, 15, 15, 15, 20, 20});
  return Game::create(side, side, Network::k, false, random.chance(20)).value();
}

class SelfPlay {
 public:
  SelfPlay(Game game, const Network* network, int nodes, Random& random)
      : board_(game), network_(network), nodes_(nodes), random_(random) {}

  void play(std::vector<Sample>& samples) {
    open();
    std::vector<std::pair<Side, Sample>> line;
    for (int ply = 0; ply < longest_game && !is_decided(); ++ply) {
      if (has(opponent(board_.turn()), threat::five)) {
        board_.play(board_.cells_with(opponent(board_.turn()), threat::five)[0]);
        continue;
      }
      const Estimate best = search(nodes_);
      line.emplace_back(board_.turn(), sample_of(best));
      if (std::abs(best.score - 0.5) < 0.45 && random_.chance(35)) stray(samples);
      board_.play(board_.game().index(best.move));
    }
    if (line.empty()) return;
    const auto for_x = [](Side side, float score) { return side == Side::x ? score : 1 - score; };
    float outlook = for_x(line.back().first, line.back().second.score);
    for (auto& [side, sample] : std::views::reverse(line)) {
      const bool sees_win = sample.score > 0.998F;
      outlook = std::lerp(for_x(side, sample.score), outlook, sees_win ? 0 : hindsight);
      sample.score = for_x(side, outlook);
      samples.push_back(sample);
    }
  }

 private:
  bool has(Side side, Threats threats) const { return (board_.threats(side) & threats) != 0; }

  bool is_decided() const {
    return board_.is_full() || has(board_.turn(), threat::five) ||
           (has(board_.turn(), threat::fork) && !has(opponent(board_.turn()), threat::five));
  }

  Estimate search(int nodes) {
    const Limits limits{.nodes = nodes};
    search::Budget budget(limits);
    auto& memory = tables_[static_cast<int>(board_.turn())];
    const Table table(std::as_writable_bytes(std::span(memory)), searches_++ / 2);
    return deepen(board_, network_, table, 1, budget, {.seed = random_.next()})[0];
  }

  int random_cell_near(Cell centre, int reach) {
    while (true) {
      const Cell cell{centre.column - reach + random_.below(2 * reach + 1),
                      centre.row - reach + random_.below(2 * reach + 1)};
      const Game& game = board_.game();
      if (game.contains(cell) && board_.is_playable(game.index(cell))) return game.index(cell);
    }
  }

  // A few stones anywhere on the board. The last is the fairest of several.
  void open() {
    const Game& game = board_.game();
    const Cell middle{game.columns() / 2, game.rows() / 2};
    const Cell centre = game.cell(random_cell_near(middle, random_.chance(50) ? 2 : middle.row));
    const int reach = 2 + random_.below(3);
    for (int stones = 1 + random_.below(6); stones > 0; --stones) {
      board_.play(random_cell_near(centre, reach));
    }
    std::pair fairest{1.0, no_cell};
    for (int trial = 0; trial < 8; ++trial) {
      const int cell = random_cell_near(centre, reach + 1);
      board_.play(cell);
      fairest = std::min(fairest, {std::abs(search(nodes_ / 10).score - 0.5), cell});
      board_.undo();
    }
    board_.play(fairest.second);
  }

  // A search mostly judges positions that good play never reaches, so those are sampled too.
  void stray(std::vector<Sample>& samples) {
    const auto evaluator = make_evaluator(board_, network_);
    int plies = 0;
    for (int wanted = 1 + random_.below(3);
         !is_decided() && (plies < wanted || has(opponent(board_.turn()), threat::five)); ++plies) {
      const RatedCells moves = best_first(evaluator->rate(sensible_moves(board_, *evaluator)));
      board_.play(moves[random_.below(1 + random_.below(std::min(moves.size(), 14)))].cell);
    }
    if (!is_decided()) samples.push_back(sample_of(search(nodes_)));
    while (plies-- > 0) board_.undo();
  }

  Sample sample_of(const Estimate& best) const {
    const Game& game = board_.game();
    return {board_.stones(board_.turn()),
            board_.stones(opponent(board_.turn())),
            static_cast<float>(best.score),
            static_cast<std::int16_t>(best.score > 0.002 ? game.index(best.move) : no_cell),
            static_cast<std::uint8_t>(game.columns()),
            static_cast<std::uint8_t>(game.exact())};
  }

  Board board_;
  const Network* network_;
  int nodes_;
  Random& random_;
  std::array<std::array<std::uint64_t, 1 << 13>, 2> tables_{};
  unsigned searches_ = 0;
};

}  // namespace

std::vector<Sample> self_play(const Weights* weights, int count, int nodes, Random& random) {
  std::array<std::unique_ptr<Network>, 2> networks;
  if (weights != nullptr) {
    networks = {std::make_unique<Network>(*weights, false),
                std::make_unique<Network>(*weights, true)};
  }
  std::vector<Sample> samples;
  while (std::ssize(samples) < count) {
    const Game game = random_game(random);
    SelfPlay(game, networks[game.exact() ? 1 : 0].get(), nodes, random).play(samples);
  }
  return samples;
}

}  // namespace oxo::heuristic
