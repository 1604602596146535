#include "compiler/strategy.hpp"

#include <Oxo/players/Policy.h>
#include <fmt/format.h>

#include <oxo/internal/requirements.hpp>
#include <oxo/notation.hpp>

#include "compiler/chip_board.hpp"
#include "compiler/connect4/walk.hpp"
#include "compiler/estimate.hpp"
#include "compiler/walk.hpp"

namespace oxo::compiler {
namespace {

constexpr std::size_t positions_between_checkpoints = 4096;

class Corrector {
 public:
  Corrector(Game game, Solver& solver, const CompileLimits& limits)
      : strategy_{game, chip_lines(game)}, solver_(solver), limits_(limits) {}

  Result<CompiledStrategy> run() {
    return choose_openings()
        .and_then([this] { return check_limits(); })
        .and_then([this] { return refuse_hopeless_walk(); })
        .and_then([this] {
          return walk(strategy_.for_chip(), [this](Oxo::Stones stones) { return visit(stones); });
        })
        .map([this](std::size_t) { return strategy_; });
  }

 private:
  /// Each opening multiplies the corrections, and those on the border by far the most. So the chip
  /// opens on any inner cell that keeps the value, and failing that on the best cell that does.
  Result<void> choose_openings() {
    const Game game = strategy_.game;
    for (int number = 0; number < game.cells(); ++number) {
      const auto [column, row] = cell_of(game, number);
      if (!game.contains({column - 1, row - 1}) || !game.contains({column + 1, row + 1})) continue;
      const Result<bool> sound = keeps_value({0, 0}, number);
      if (!sound) return tl::unexpected(sound.error());
      if (*sound) strategy_.openings |= Oxo::onlyCell(number);
    }
    if (strategy_.openings != 0) return {};
    return best_sound_move({0, 0}).map([&](int move) { strategy_.openings = Oxo::onlyCell(move); });
  }

  Result<int> visit(Oxo::Stones stones) {
    ++strategy_.positions;
    return sound_move(stones).and_then(
        [this](int move) { return check_limits().map([move] { return move; }); });
  }

  /// The chip's move, after a correction if it needs one.
  Result<int> sound_move(Oxo::Stones stones) {
    const int move = chip_move(stones);
    const Result<bool> sound = keeps_value(stones, move);
    if (!sound) return tl::unexpected(sound.error());
    if (*sound) return move;

    const Oxo::Stones standard = Oxo::standardOrientation(strategy_.for_chip(), stones).stones;
    return best_sound_move(standard).map([&](int better) {
      strategy_.corrections.push_back(Oxo::correctionFor(standard, better));
      return chip_move(stones);
    });
  }

  int chip_move(Oxo::Stones stones) const {
    return Oxo::Policy(strategy_.for_chip()).choose(stones, Oxo::Level::Perfect, 0);
  }

  /// Of the moves that keep the value, the one that the policy ranks highest. It is the likeliest
  /// to need no further corrections.
  Result<int> best_sound_move(Oxo::Stones stones) {
    Oxo::Ranking ranking(strategy_.for_chip(), stones, true);
    for (int move = ranking.takeBest(); move != Oxo::Ranking::NONE_LEFT;
         move = ranking.takeBest()) {
      const Result<bool> sound = keeps_value(stones, move);
      if (!sound || *sound) return sound.map([move](bool) { return move; });
    }
    return fail("the solver contradicts itself: no move keeps the value of " +
                to_string(position_of(strategy_.game, stones)));
  }

  Result<bool> keeps_value(Oxo::Stones stones, int move) {
    const Position position = position_of(strategy_.game, stones);
    const Value left = value_of(position.play(cell_of(strategy_.game, move)));
    if (left == Value::loss) return true;
    const Value had = value_of(position);
    if (left == Value::unknown || had == Value::unknown) {
      return fail("the solver was stopped before it had valued " + to_string(position));
    }
    return had == (left == Value::draw ? Value::draw : Value::loss);
  }

  Value value_of(const Position& position) {
    return solver_.solve(position, limits_.search, Precision::value).value;
  }

  Result<void> check_limits() const {
    if (strategy_.bytes() > limits_.bytes) {
      return too_large(strategy_.game, limits_.bytes, strategy_.positions);
    }
    if (strategy_.positions > limits_.positions) return too_many_positions();
    const bool due = limits_.checkpoint && strategy_.positions % positions_between_checkpoints == 0;
    if (!due) return {};
    return limits_.checkpoint({strategy_.positions, strategy_.corrections.size()});
  }

  /// Finding that out by walking takes a minute. The margin is for the estimate's error, and for
  /// the corrections, which change the walk a little.
  Result<void> refuse_hopeless_walk() const {
    const double hopeless = 2.0 * limits_.positions;
    if (estimate_positions(strategy_.for_chip(), hopeless) < hopeless) return {};
    return too_many_positions();
  }

  tl::unexpected<Error> too_many_positions() const {
    return fail(fmt::format("{} has more than {} positions to walk; choose a smaller board or k",
                            to_string(strategy_.game), limits_.positions));
  }

  CompiledStrategy strategy_;
  Solver& solver_;
  const CompileLimits& limits_;
};

}  // namespace

std::size_t CompiledStrategy::bytes() const {
  return lines.size() * sizeof(Oxo::CellSet) + corrections.size() * sizeof(Oxo::Correction);
}

Oxo::Strategy CompiledStrategy::for_chip() const {
  return {static_cast<std::uint8_t>(game.columns()),
          static_cast<std::uint8_t>(game.rows()),
          openings,
          static_cast<std::uint8_t>(lines.size()),
          lines.data(),
          static_cast<std::uint16_t>(corrections.size()),
          corrections.data()};
}

Result<void> check_compilable(Game game) {
  if (auto sound = require_harmless_stones(game, "strategies"); !sound) return sound;
  if (game == connect4::game()) return {};
  if (game.gravity()) {
    return fail(
        "with gravity the Arduino library plays only Connect Four; choose connect4, or leave out "
        "gravity");
  }
  if (game.cells() > Oxo::MOST_CELLS) {
    return fail(fmt::format("{} has {} cells, but the Arduino library's boards have at most {}",
                            to_string(game), game.cells(), Oxo::MOST_CELLS));
  }
  if (chip_lines(game).empty()) {
    return fail(fmt::format("no line of {} fits on the board {}; choose a smaller k", game.k(),
                            to_string(game)));
  }
  return {};
}

Result<CompiledStrategy> compile_strategy(Game game, Solver& solver, const CompileLimits& limits) {
  if (game == connect4::game()) return fail("Connect Four has a compiler of its own");
  return check_compilable(game).and_then([&] { return Corrector(game, solver, limits).run(); });
}

}  // namespace oxo::compiler
