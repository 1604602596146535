// Measures how many screenshots are read rightly, and how fast. docs/screenshots.md has the method.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <opencv2/imgproc.hpp>
#include <set>
#include <string_view>

#include "bench/cpu_time.hpp"
#include "testkit/screens/screens.hpp"
#include "vision/tests/labelled.hpp"

namespace oxo::vision {
namespace {

enum class Change : std::uint8_t { none, smaller, larger, recompressed, inverted };

Sample generated_sample(const screens::Scene& scene) {
  const screens::Screen screen = screens::draw(scene);
  Sample sample{.file = screens::to_png(screen.picture)};
  if (!scene.board) return sample;
  for (int row = 0; row < scene.board->rows; ++row) {
    if (row > 0) sample.board += '/';
    sample.board += scene.board->cells.substr(row * scene.board->columns, scene.board->columns);
  }
  if (scene.board->gravity) sample.board = with_disc_letters(sample.board);
  const auto area = [](screens::Rect cell) {
    return Area{cell.x, cell.y, cell.width, cell.height};
  };
  sample.area = spanning(area(screen.cells.front()), area(screen.cells.back()));
  return sample;
}

Sample changed(Sample sample, Change change) {
  if (change == Change::none) return sample;
  Image image = decode_image(sample.file).value();
  cv::Mat pixels(image.height, image.width, CV_8UC3, image.rgb.data());
  if (change == Change::inverted) pixels = ~pixels;
  if (change == Change::smaller || change == Change::larger) {
    const double scale = change == Change::smaller ? 0.6 : 1.5;
    cv::resize(pixels, pixels, {}, scale, scale, scale < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
    sample.area = sample.area * scale;
  }
  const screens::Picture picture{pixels.cols, pixels.rows, {pixels.datastart, pixels.dataend}};
  sample.file =
      change == Change::recompressed ? screens::to_jpeg(picture, 50) : screens::to_png(picture);
  return sample;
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

void measure_real_speed(const std::filesystem::path& folder) {
  std::vector<double> png;
  std::vector<double> jpeg;
  for (const bool set_aside : {false, true}) {
    for (const Sample& sample : real_samples(folder, set_aside)) {
      Result<Reading> reading;
      (sample.file[0] == 0xff ? jpeg : png).push_back(1000 * cpu_seconds([&] {
                                                        reading = read_file(sample);
                                                      }));
    }
  }
  print_times("real PNGs, decode and read", png);
  print_times("real JPEGs, decode and read", jpeg);
}

void measure_speed() {
  if (const char* data = std::getenv("OXO_DATA")) {
    measure_real_speed(std::filesystem::path(data) / "screenshots");
  }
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
