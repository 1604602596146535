// The sketch ConnectFour on a simulated Uno, played through its serial port: its memory, how long
// its replies take, and its score. `arduino_connect_four [GAMES]` plays that many as second player,
// 200 unless told, and a tenth as many of each other kind.

#include <OxoConnectFour.h>
#include <fmt/format.h>

#include <algorithm>
#include <oxo/notation.hpp>
#include <oxo/solver.hpp>
#include <string>
#include <vector>

#include "compiler/connect4/proof.hpp"
#include "testkit/uno/serial_monitor.hpp"
#include "testkit/uno/switches.hpp"

namespace oxo {
namespace {

namespace connect4 = compiler::connect4;

class Series {
 public:
  /// `opponent` gives a column for each position.
  void play(Side chip, const std::function<int(const Position&)>& opponent) {
    Position position(connect4::game());
    std::string line = chip == Side::x ? "new arduino" : "new human";
    for (;;) {
      position = exchange(position, line);
      if (position.is_over()) break;
      line = std::to_string(opponent(position) + 1);
    }
    ++(!position.winner() ? draws_ : position.winner() == chip ? wins_ : losses_);
  }

  void report(std::string_view name) {
    std::ranges::sort(milliseconds_);
    fmt::print("{:<30}{:>5}{:>7}{:>6}{:>9}{:>11.0f}{:>12.0f}{:>7}{:>12}{:>10}\n", name, wins_,
               draws_, losses_, milliseconds_.size(), milliseconds_[milliseconds_.size() / 2],
               milliseconds_.back(), uno_.flash_bytes(), uno_.static_ram_bytes(),
               uno_.least_free_ram_bytes());
  }

 private:
  /// A reply's time runs from the first character typed to the end of the line `move`.
  Position exchange(Position position, const std::string& typed) {
    const uno::Cycles began = uno_.now();
    serial_.type(typed + '\n');
    for (;;) {
      const std::string line = serial_.read_until({"human", "move", "ready", "result"}).back();
      if (line.starts_with('r')) return position;
      if (line.starts_with("move")) milliseconds_.push_back((uno_.now() - began) / 16'000.0);
      position = position.play(parse_move(position, line.substr(line.find(' '))).value());
    }
  }

  uno::Uno uno_{OXO_FIRMWARE_DIR "/ConnectFour.elf"};
  uno::SerialMonitor serial_{uno_};
  uno::Switches switches_{uno_};
  uno::Lines greeting_ = serial_.read_until({"ready"});
  std::vector<double> milliseconds_;
  int wins_ = 0;
  int draws_ = 0;
  int losses_ = 0;
};

void play_desktop(std::string_view name, Side chip, Level level, int games) {
  Solver solver = Solver::create().value();
  Series series;
  for (int seed = 1000; seed < 1000 + games; ++seed) {
    series.play(chip, [&](const Position& position) {
      return solver.move(position, level, {}, seed).value().move.column;
    });
    const int played = seed - 999;
    if (played % 50 == 0 && played < games) series.report(fmt::format("  after {} games", played));
  }
  series.report(name);
}

void play_costliest(int games) {
  const connect4::Proof proof = connect4::prove(Oxo::connectFourTable()).value();
  Series series;
  // Every other one is a mirror image.
  for (int rank = 0; rank < std::min<int>(2 * games, proof.costliest.size()); rank += 2) {
    const std::vector<int> replies =
        connect4::replies_reaching(Oxo::connectFourTable(), proof.costliest[rank]).value();
    series.play(Side::x, [&](const Position& position) {
      const std::size_t turn = position.stones() / 2;
      return turn < replies.size() ? replies[turn] : position.moves().front().column;
    });
  }
  series.report("First, costliest positions");
}

void run(int games) {
  fmt::print("{:<30}{:>5}{:>7}{:>6}{:>9}{:>11}{:>12}{:>7}{:>12}{:>10}\n", "Games", "Won", "Drawn",
             "Lost", "Replies", "Median, ms", "Slowest, ms", "Flash", "Static RAM", "Free RAM");
  const int few = std::max(1, games / 10);
  play_costliest(few);
  play_desktop("First, against hard", Side::x, Level::hard, few);
  play_desktop("Second, against hard", Side::o, Level::hard, std::max(1, games));
}

}  // namespace
}  // namespace oxo

int main(int count, char** arguments) {
  try {
    oxo::run(count > 1 ? std::stoi(arguments[1]) : 200);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
