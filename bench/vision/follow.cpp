// Follows generated games, and times the frames. docs/screenshots.md has the method.
//
//     vision_follow [GAMES [FIRST_SEED [HEIGHT]]]
//
// One game is told frame by frame.
#include <fmt/core.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "base/text.hpp"
#include "bench/cpu_time.hpp"
#include "vision/tests/filmed_game.hpp"

int main(int count, char** arguments) {
  using namespace oxo;
  const auto argument = [&](int at, int usual) {
    return at < count ? parse_number(arguments[at]).value_or(usual) : usual;
  };
  const int games = argument(1, 100);
  const int first = argument(2, 0);
  const int height = argument(3, 720);
  cv::setNumThreads(0);
  int frames = 0;
  int refused = 0;
  int false_moves = 0;
  int followed = 0;
  std::vector<double> times;
  for (int seed = first; seed < first + games; ++seed) {
    const vision::FollowedGame game = vision::follow_filmed_game(
        seed, {height * 16 / 9, height}, [&](const auto& see, bool is_known) {
          const double seconds = cpu_seconds([&] { see(); });
          if (is_known) times.push_back(1000 * seconds);
        });
    frames += game.frames;
    refused += game.places_refused;
    false_moves += game.false_moves;
    followed += game.is_followed_to_end;
    if (games == 1) fmt::print("{}", game.story);
    if (game.false_moves > 0 || !game.is_followed_to_end) {
      fmt::print(stderr, "  seed {}: {} false moves, {}\n", seed, game.false_moves,
                 game.is_followed_to_end ? "followed" : "lost");
    }
  }
  fmt::print("{} of {} games followed to the end, with {} false moves in {} frames\n", followed,
             games, false_moves, frames);
  fmt::print("{} places were passed over as illegible\n", refused);
  if (times.empty()) return 0;
  std::ranges::sort(times);
  fmt::print(
      "a frame of a known board: median {:.1f} ms, 95th percentile {:.1f} ms, longest {:.1f} ms\n",
      times[times.size() / 2], times[times.size() * 95 / 100], times.back());
}
