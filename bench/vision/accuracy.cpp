// Measures how many screenshots are read rightly, and how fast. docs/screenshots.md has the method.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <string_view>

#include "bench/cpu_time.hpp"
#include "bench/vision/samples.hpp"

namespace oxo::vision {
namespace {

Result<Reading> read_file(const Sample& sample) {
  return decode_image(sample.file).and_then(read_board);
}

std::string label_of(const Reading& reading) {
  return reading.gravity ? with_disc_letters(to_string(reading)) : to_string(reading);
}

/// Every cell has the labelled content, and its centre lies inside the labelled cell.
bool is_exact(const Reading& reading, const Sample& sample) {
  const Lattice& found = reading.lattice;
  const Lattice truth{found.columns,
                      found.rows,
                      sample.area.x,
                      sample.area.y,
                      sample.area.width / found.columns,
                      sample.area.height / found.rows};
  return label_of(reading) == sample.board && std::ranges::all_of(cells_of(found), [&](Cell cell) {
           return area_of(truth, cell).contains(centre_of(area_of(found, cell)));
         });
}

void measure_accuracy(std::string_view title, const std::vector<Sample>& samples, Change change) {
  int boards = 0;
  int exact = 0;
  int wrong = 0;
  int imagined = 0;
  for (const Sample& original : samples) {
    const Sample sample = changed(original, change);
    const Result<Reading> reading = read_file(sample);
    const bool has_board = !sample.board.empty();
    boards += has_board;
    if (reading && is_exact(*reading, sample)) {
      ++exact;
    } else if (reading) {
      ++(has_board ? wrong : imagined);
      fmt::print(stderr, "  WRONG {}: {} for {}\n", sample.name, label_of(*reading), sample.board);
    } else if (has_board) {
      fmt::print(stderr, "  unread {}: {}\n", sample.name, reading.error().message);
    }
  }
  fmt::print(
      "{:<28} {} of {} boards read, {} wrong; {} of {} screens without one taken for a board\n",
      title, exact, boards, wrong, imagined, std::ssize(samples) - boards);
  std::fflush(stdout);
}

void measure_real(const std::string& title, bool set_aside, bool with_changes) {
  const char* data = std::getenv("OXO_DATA");
  if (data == nullptr) {
    fmt::print("{:<28} skipped: OXO_DATA is not set\n", title);
    return;
  }
  const auto samples = real_samples(std::filesystem::path(data) / "screenshots", set_aside);
  measure_accuracy(title, samples, Change::none);
  if (!with_changes) return;
  measure_accuracy(title + ", scaled to 60%", samples, Change::smaller);
  measure_accuracy(title + ", scaled to 150%", samples, Change::larger);
  measure_accuracy(title + ", JPEG quality 50", samples, Change::recompressed);
  measure_accuracy(title + ", inverted", samples, Change::inverted);
}

void measure_generated() {
  std::vector<Sample> samples;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    samples.push_back(generated_sample(screens::random_scene(seed)));
    samples.back().name = fmt::format("seed {}", seed);
  }
  measure_accuracy("generated", samples, Change::none);

  samples.clear();
  for (std::uint64_t seed = 500; seed < 700; ++seed) {
    screens::Scene scene = screens::random_scene(seed);
    scene.cover = screens::Cover::dialog;
    samples.push_back(generated_sample(scene));
    samples.back().name = fmt::format("seed {}", seed);
    samples.back().board.clear();
  }
  measure_accuracy("generated, under a dialog", samples, Change::none);
}

void print_times(std::string_view title, std::vector<double> times) {
  std::ranges::sort(times);
  fmt::print("{:<28} median {:.1f} ms, longest {:.1f} ms\n", title, times[times.size() / 2],
             times.back());
}

void measure_speed() {
  std::vector<double> whole;
  std::vector<double> again;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    screens::Scene scene = screens::random_scene(seed, 1080);
    scene.width = 1080;
    scene.height = 2400;
    const Sample sample = generated_sample(scene);
    Result<Reading> reading;
    whole.push_back(1000 * cpu_seconds([&] { reading = read_file(sample); }));
    if (!reading) continue;
    const Image image = decode_image(sample.file).value();
    const double seconds = cpu_seconds([&] { reading = reread_board(image, *reading); });
    if (reading) again.push_back(1000 * seconds);
  }
  print_times("1080x2400, decode and read", whole);
  print_times("1080x2400, known board", again);
}

}  // namespace
}  // namespace oxo::vision

int main(int count, char** arguments) {
  using namespace oxo::vision;
  const std::set<std::string_view> known{"tuning", "aside", "changes", "generated", "speed"};
  const auto parts =
      count > 1 ? std::set<std::string_view>(arguments + 1, arguments + count) : known;
  if (!std::ranges::includes(known, parts)) {
    std::fputs("usage: vision_accuracy [tuning] [aside] [changes] [generated] [speed]\n", stderr);
    return 2;
  }
  cv::setNumThreads(0);
  if (parts.contains("tuning")) measure_real("tuning", false, parts.contains("changes"));
  if (parts.contains("aside")) measure_real("set aside", true, parts.contains("changes"));
  if (parts.contains("generated")) measure_generated();
  if (parts.contains("speed")) measure_speed();
}
