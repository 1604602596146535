// Samples for gomoku.weights and renju.weights in engine/heuristic, from games that the search
// plays against itself. Without weights it counts rows.

#include <algorithm>
#include <atomic>
#include <cmath>
#include <deque>
#include <ranges>
#include <stdexcept>

#include "base/platform.hpp"
#include "base/random.hpp"
#include "engine/heuristic/alpha_beta.hpp"
#include "engine/heuristic/deepening.hpp"
#include "engine/heuristic/fours.hpp"
#include "engine/heuristic/gomoku_network.hpp"
#include "train/generators/command.hpp"
#include "train/generators/shard.hpp"

namespace oxo::train {
namespace {

using namespace heuristic;

constexpr int longest_game = 90;

// How much of a position's score comes from the rest of its game, and not from its own search.
constexpr float hindsight = 0.7F;

/// A position as the network sees it, with what a search made of it.
struct Sample {
  Side turn;

  // For each empty cell near a stone.
  std::vector<std::array<std::int16_t, 8>> rows;  ///< Numbered by rule, then side, then pattern.
  std::vector<std::int16_t> places;               ///< In the Grid.
  std::vector<std::uint8_t> is_move;              ///< The search would consider it.

  int best = -1;  ///< Among those cells. None where every move loses.
  float score;    ///< The mover's expected score.
  float engine_output;
  std::uint8_t is_quiet;  ///< The search needs no value where a run of fours wins.

  void write(Shard& shard) const {
    shard.add_all("item.rows", rows);
    shard.add_all("item.place", places);
    shard.add_all("item.is_move", is_move);
    shard.add("sample.best", best);
    shard.add("sample.score", score);
    shard.add("sample.engine_output", engine_output);
    shard.add("sample.is_quiet", is_quiet);
    shard.end_sample(static_cast<int>(rows.size()));
  }
};

Game random_game(Random& random) {
  const int side = random.pick(std::array{10, 15, 15, 15, 15, 15, 15, 15, 20, 20});
  return Game::create(side, side, gomoku_k, false, random.chance(20)).value();
}

class SelfPlay {
 public:
  SelfPlay(Game game, const Network* network, int nodes, Random& random)
      : board_(game), network_(network), nodes_(nodes), random_(random) {}

  std::vector<Sample> play() {
    open();
    std::vector<Sample> line;
    std::vector<Sample> samples;
    for (int ply = 0; ply < longest_game && !is_decided(); ++ply) {
      if (has(opponent(board_.turn()), threat::five)) {
        board_.play(board_.cells_with(opponent(board_.turn()), threat::five)[0]);
        continue;
      }
      const Estimate best = search(nodes_);
      line.push_back(sample_of(best));
      if (std::abs(best.score - 0.5) < 0.45 && random_.chance(35)) stray(samples);
      board_.play(board_.game().index(best.move));
    }
    if (line.empty()) return {};
    const auto for_x = [](Side side, float score) { return side == Side::x ? score : 1 - score; };
    float outlook = for_x(line.back().turn, line.back().score);
    for (Sample& sample : std::views::reverse(line)) {
      const bool sees_win = sample.score > 0.998F;
      outlook = std::lerp(for_x(sample.turn, sample.score), outlook, sees_win ? 0 : hindsight);
      sample.score = for_x(sample.turn, outlook);
      samples.push_back(std::move(sample));
    }
    return samples;
  }

 private:
  bool has(Side side, Threats threats) const { return (board_.threats(side) & threats) != 0; }

  bool is_decided() const {
    const Side other = opponent(board_.turn());
    if (has(other, threat::five) && !board_.is_playable(board_.cells_with(other, threat::five)[0]))
      return true;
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
    int plies = 0;
    for (int wanted = 1 + random_.below(3);
         !is_decided() && (plies < wanted || has(opponent(board_.turn()), threat::five)); ++plies) {
      const RatedCells moves = best_first(evaluator_->rate(sensible_moves(board_, *evaluator_)));
      board_.play(moves[random_.below(1 + random_.below(std::min(moves.size(), 14)))].cell);
    }
    if (!is_decided()) samples.push_back(sample_of(search(nodes_)));
    while (plies-- > 0) board_.undo();
  }

  std::array<std::int16_t, 8> pattern_rows(int cell) const {
    std::array<std::int16_t, 8> rows{};
    auto* row = rows.data();
    for (const std::uint32_t both : board_.patterns_at(cell)) {
      for (const Side side : {Side::x, Side::o}) {
        const int table = 2 * int{board_.game().is_exact_for(side)} + int{side != board_.turn()};
        const auto pattern = static_cast<Pattern>(side == Side::o                ? both >> 16
                                                  : board_.forbidden().has(cell) ? 0
                                                                                 : both);
        *row++ = table * mirrored_count + mirrored_index(pattern);
      }
    }
    return rows;
  }

  Sample sample_of(const Estimate& best) {
    const Limits limits{.nodes = 1000};
    search::Budget budget(limits);
    search::Meter meter(budget, 0, 1000);
    Sample sample{.turn = board_.turn(),
                  .score = static_cast<float>(best.score),
                  .engine_output = static_cast<float>(evaluator_->value()) / logit,
                  .is_quiet = win_by_fours(board_, meter) == 0};
    const Cells moves = sensible_moves(board_, *evaluator_);
    for (const int cell : board_.near_stones()) {
      const bool is_move = std::ranges::count(moves, cell) > 0;
      if (is_move && cell == board_.game().index(best.move) && best.score > 0.002) {
        sample.best = static_cast<int>(sample.rows.size());
      }
      sample.rows.push_back(pattern_rows(cell));
      sample.places.push_back(Grid::place_of(board_.game().cell(cell)));
      sample.is_move.push_back(is_move);
    }
    return sample;
  }

  Board board_;
  const Network* network_;
  std::unique_ptr<Evaluator> evaluator_ = make_evaluator(board_, network_);
  int nodes_;
  Random& random_;
  std::array<std::array<std::uint64_t, 1 << 13>, 2> tables_{};
  unsigned searches_ = 0;
};

void write_constants(Shard& shard) {
  std::vector<std::uint8_t> shapes(2 * mirrored_count);
  for (const int exact : {0, 1}) {
    const Patterns patterns(gomoku_k, {exact == 1, exact == 1});
    for (int pattern = 0; pattern < pattern_count; ++pattern) {
      shapes[exact * mirrored_count + mirrored_index(pattern)] =
          static_cast<std::uint8_t>(patterns.shape(pattern, Side::x));
    }
  }
  shard.add("constant.shapes", shapes, {2, mirrored_count});
  shard.add("constant.sizes", std::array{feature_count, hidden_count, shape_count, feature_unit});
  shard.add("constant.limits", std::array{weight_limit, mixing_limit});
  shard.add("constant.pooling_scale", pooling_scale);
}

void generate(const Options& options) {
  std::unique_ptr<Network> network;
  if (!options.weights.empty()) {
    auto read = read_network(options.weights);
    if (!read) throw std::runtime_error("these are not gomoku weights");
    network = *std::move(read);
  }
  std::deque<Shard> shards;  // For X to move, and for O. Gomoku has one for both.
  for (const char* folder : options.renju ? std::vector{"black", "white"} : std::vector{""})
    write_constants(shards.emplace_back(options.out / folder));
  // Each game has a seed of its own, so the threads make no difference to the samples.
  constexpr int games_at_once = 256;
  for (std::uint64_t seed = options.seed; shards.front().samples() < options.count;) {
    std::vector<std::vector<Sample>> games(std::min(games_at_once, 1 + options.count / 200));
    std::atomic<std::size_t> started = 0;
    run_on_threads(usable_threads(0), [&](int) {
      for (std::size_t at = 0; (at = started++) < games.size();) {
        Random random(seed + at);
        const Game game = options.renju ? *Game::create_renju() : random_game(random);
        games[at] = SelfPlay(game, network.get(), options.nodes, random).play();
      }
    });
    seed += games.size();
    for (const Sample& sample : std::views::join(games))
      sample.write(sample.turn == Side::x ? shards.front() : shards.back());
  }
  for (Shard& shard : shards) shard.finish();
}

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
