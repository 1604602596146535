// What the bot's own work adds to a move on 3×3, on a 1080×2400 screen through the real adb.
//
//     bot_latency [GAMES]
//
// It counts the CPU time of the bot's thread from one tap to the next: starting adb, receiving and
// converting each capture, reading the board, and the search. Adb's and the phone's are not in it.

#include <fmt/core.h>

#include <algorithm>
#include <ctime>

#include "base/text.hpp"
#include "bot/tests/rig.hpp"
#include "service/operation.hpp"

namespace oxo::bot {
namespace {

double thread_milliseconds() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

class TimedDevice final : public Device {
 public:
  TimedDevice(Device& device, std::vector<double>& moves) : device_(device), moves_(moves) {}

  Result<vision::Image> capture() override { return device_.capture(); }
  Point touch_point(Point pixel) const override { return device_.touch_point(pixel); }
  Result<void> tap(Point point) override {
    const double now = thread_milliseconds();
    if (last_tap_) moves_.push_back(now - *last_tap_);  // Before the first, the board is unknown.
    last_tap_ = now;
    return device_.tap(point);
  }

 private:
  Device& device_;
  std::vector<double>& moves_;
  std::optional<double> last_tap_;
};

int measure(int games) {
  const phone::AdbServer server;
  std::vector<double> moves;
  for (int game = 0; game < games; ++game) {
    Rig rig;
    rig.seed = game;
    rig.limits = {.seconds = service::default_seconds};
    rig.memory_bytes = SolverOptions{}.memory_bytes;
    rig.model = {.width = 1080, .height = 2400, .capture_seconds = 1};
    rig.app_settings.themes = {rig.seed};
    rig.app_settings.seatings = {{game % 2 == 0 ? Side::x : Side::o, Side::x}};
    rig.app_settings.opponent = perfect_opponent(game);
    const std::string error = rig.through_adb(server, phone::Android::modern, [&](Device& device) {
      TimedDevice timed(device, moves);
      return rig.run(timed);
    });
    if (!error.empty()) {
      fmt::print(stderr, "game {}: {}\n", game, error);
      return 1;
    }
  }
  std::ranges::sort(moves);
  fmt::print("{} moves: median {:.1f} ms, 95th percentile {:.1f} ms, longest {:.1f} ms\n",
             moves.size(), moves[moves.size() / 2], moves[moves.size() * 95 / 100], moves.back());
  return 0;
}

}  // namespace
}  // namespace oxo::bot

int main(int argc, char** argv) {
  return oxo::bot::measure(std::max(1, oxo::parse_number(argc > 1 ? argv[1] : "").value_or(10)));
}
