// Samples for engine/heuristic/rack.weights, from games on racks of many sizes. The exact solver
// labels each position that it can solve quickly, and the heuristic search the others.

#include <algorithm>
#include <cmath>
#include <oxo/internal/requirements.hpp>
#include <oxo/internal/searcher.hpp>
#include <ranges>
#include <stdexcept>

#include "base/random.hpp"
#include "engine/heuristic/deepening.hpp"
#include "engine/heuristic/layers.hpp"
#include "engine/heuristic/rack_inputs.hpp"
#include "engine/heuristic/rack_network.hpp"
#include "train/generators/command.hpp"
#include "train/generators/shard.hpp"

namespace oxo::train {
namespace {

using namespace heuristic;

// How much of an unsolved position's score comes from the rest of its game, and not from its own
// search.
constexpr float hindsight = 0.7F;

// With more, an attempt to solve a position nearly always fails. The book knows some all the same.
constexpr int most_empty_cells_to_solve = 38;

/// A position, with what is known of it.
struct Sample {
  Position position;
  float score;  ///< The mover's expected score.
  bool is_exact;
  std::vector<Move> best;    ///< Empty if unknown, or if all are alike.
  bool is_followed = false;  ///< The next sample of its game comes after its best move.
};

Game random_game(Random& random) {
  constexpr std::array<std::array<int, 2>, 12> usual{{{7, 6},
                                                      {7, 6},
                                                      {7, 7},
                                                      {7, 7},
                                                      {8, 6},
                                                      {9, 5},
                                                      {8, 7},
                                                      {8, 7},
                                                      {9, 6},
                                                      {9, 7},
                                                      {8, 8},
                                                      {10, 7}}};
  const int draw = random.below(100);
  if (draw < 72) {
    const auto [columns, rows] = random.pick(usual);
    return *Game::create(columns, rows, 4, true);
  }
  const int k = draw < 86 ? 4 : random.pick(std::array{5, 5, 5, 5, 5, 6, 6, 3});
  const int spread = random.chance(15) ? 12 : 6;
  return *Game::create(k + 1 + random.below(spread), k + random.below(spread), k, true,
                       random.chance(8));
}

class SelfPlay {
 public:
  SelfPlay(const Network* network, int nodes, Random& random, Shard& shard)
      : network_(network), nodes_(nodes), random_(random), shard_(shard) {}

  void play(Game game) {
    table_.assign(1 << 14, 0);
    std::vector<Sample> line;
    Position position = opening(game, random_.below(1 + random_.below(game.cells() / 2)));
    for (int solved = 0; !position.is_over() && solved < 3;) {
      Sample& sample = line.emplace_back(label(position));
      solved += int{sample.is_exact && !is_in_book(position)};
      // A search mostly judges positions that good play never reaches.
      sample.is_followed = !sample.best.empty() && !random_.chance(12);
      position = position.play(sample.is_followed ? random_.pick(sample.best) : any_move(position));
    }
    float later = position.winner() ? 0 : 0.5F;
    if (!line.empty() && !position.is_over()) line.back().is_followed = false;
    for (Sample& sample : std::views::reverse(line)) {
      if (!sample.is_exact && sample.is_followed) {
        sample.score = std::lerp(sample.score, 1 - later, hindsight);
      }
      later = sample.score;
      write(sample);
    }
  }

  /// Connect Four's opening book gives exact labels for next to nothing.
  void read_book() {
    const Position position = opening(*Game::create(7, 6, 4, true), 1 + random_.below(9));
    if (const auto sample = solve(position)) write(*sample);
  }

 private:
  static bool is_in_book(const Position& position) {
    return position.game() == *Game::create(7, 6, 4, true) && position.stones() <= 10;
  }

  // Copying an empty board is far quicker than making one.
  Board board_of(const Position& position) {
    const Game& game = position.game();
    auto empty = std::ranges::find(empty_boards_, game, &Board::game);
    if (empty == empty_boards_.end()) empty = empty_boards_.emplace(empty, game);
    Board board = *empty;
    board.set_up(position);
    return board;
  }

  // At random, but it takes no win and gives none away if it need not.
  Move any_move(const Position& position) {
    std::vector<Move> moves = position.moves();
    random_.shuffle(moves);
    const auto safe = std::ranges::find_if(moves, [&](Move move) {
      const Position next = position.play(move);
      return !next.is_over() && std::ranges::none_of(next.moves(), [&](Move reply) {
        return next.play(reply).is_over();
      });
    });
    return safe == moves.end() ? moves[0] : *safe;
  }

  Position opening(Game game, int plies) {
    Position position(game);
    while (position.stones() < plies && !position.is_over()) {
      position = position.play(any_move(position));
    }
    return position;
  }

  std::optional<float> exact_score(const Position& position) {
    const bool may_search =
        position.empty_cells() <= most_empty_cells_to_solve && stones_never_harm(position.game());
    const Limits limits{.nodes = may_search ? 6 * nodes_ : 0};
    search::Budget budget(limits);
    const search::Bounds bounds = solver_.probe(position, search::value_window, budget);
    if (!search::value_window.is_answered_by(bounds)) return std::nullopt;
    return bounds.lower > 0 ? 1 : bounds.upper < 0 ? 0 : 0.5F;
  }

  // It writes some of the positions that follow too, which the table has made cheap.
  std::optional<Sample> solve(const Position& position) {
    const auto score = exact_score(position);
    if (!score) return std::nullopt;
    Sample sample{position, *score, true};
    if (*score == 0) return sample;
    for (const Move move : position.moves()) {
      const Position next = position.play(move);
      const auto reply = exact_score(next);
      if (reply == 1 - *score) sample.best.push_back(move);
      if (reply && (*reply < 1 || random_.chance(35))) write({next, *reply, true});
    }
    return sample;
  }

  Sample label(const Position& position) {
    if (auto sample = solve(position)) return *sample;
    const Limits limits{.nodes = nodes_};
    search::Budget budget(limits);
    const Table table(std::as_writable_bytes(std::span(table_)), position.stones() / 2);
    const Estimate best = deepen(board_of(position), network_, table, 1, budget,
                                 {.seed = random_.next(), .is_raw = true})[0];
    return {position, static_cast<float>(best.score), false, {best.move}};
  }

  void write(const Sample& sample) {
    if (sample.position.is_over()) return;
    const Board board = board_of(sample.position);
    // The search judges no position in which a move wins at once, for either side.
    if (((board.threats(Side::x) | board.threats(Side::o)) & threat::five) != 0) return;

    RackInputs inputs(board);
    inputs.update();
    std::array<std::uint8_t, Game::max_side> cell_counts{};
    std::array<std::uint8_t, Game::max_side> is_best{};
    std::array<RackInputs::OfColumn, Game::max_side> columns{};
    int cells = 0;
    for (int column = 0; column < board.game().columns(); ++column) {
      cells += cell_counts[column] = inputs.cell_count(column);
      columns[column] = inputs.of_column(column);
      inputs.of_cells(column,
                      [&](const RackInputs::OfCell& rows) { shard_.add("item.rows", rows); });
    }
    for (const Move move : sample.best) is_best[move.column] = 1;
    shard_.add("sample.cell_counts", cell_counts);
    constexpr int per_column = std::tuple_size_v<RackInputs::OfColumn>;
    shard_.add("sample.column_rows",
               std::bit_cast<std::array<std::int16_t, Game::max_side * per_column>>(columns),
               {Game::max_side, per_column});
    shard_.add("sample.is_best", is_best);
    shard_.add("sample.score", sample.score);
    shard_.add("sample.engine_output",
               static_cast<float>(make_evaluator(board, network_)->value()) / logit);
    shard_.end_sample(cells);
  }

  const Network* network_;
  int nodes_;
  Random& random_;
  Shard& shard_;
  search::Searcher solver_ = search::Searcher::create({.memory_bytes = 8 << 20}).value();
  std::vector<std::uint64_t> table_;
  std::vector<Board> empty_boards_;
};

void generate(const Options& options) {
  const auto network = options.weights.empty() ? nullptr : read_rack_network(options.weights);
  if (!network && !options.weights.empty()) throw std::runtime_error("these are not rack weights");
  Random random(options.seed);
  Shard shard(options.out);
  shard.add("constant.shared_rows", RackInputs::shared_rows());
  shard.add("constant.sizes", std::array{RackInputs::column_rows, rack_cell_width, feature_count,
                                         hidden_count, rack_cell_unit});
  shard.add("constant.weight_limit", rack_weight_limit);
  shard.add("constant.pooling_scale", rack_pooling_scale);
  SelfPlay self_play(network.get(), options.nodes, random, shard);
  while (shard.samples() < options.count) {
    // The solver's table serves one game at a time, and takes a while to empty.
    const Game game = random_game(random);
    for (const int enough = shard.samples() + 100; shard.samples() < enough;) self_play.play(game);
    for (const int enough = shard.samples() + 30; shard.samples() < enough;) self_play.read_book();
  }
  shard.finish();
}

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
