// Measures how many pictures are read rightly, and how fast. docs/screenshots.md has the method.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <opencv2/imgproc.hpp>
#include <set>
#include <string_view>

#include "bench/cpu_time.hpp"
#include "testkit/screens/photos/photos.hpp"
#include "vision/tests/labelled.hpp"

namespace oxo::vision {
namespace {

enum class Change : std::uint8_t { none, smaller, larger, recompressed, inverted, tilted };

Sample generated_sample(const screens::Scene& scene) {
  const screens::Screen screen = screens::draw(scene);
  Sample sample{.file = screens::to_png(screen.picture)};
  if (!scene.board) return sample;
  sample.board = rows_of(*scene.board);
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
  if (change == Change::tilted) {  // By 3 to 30 degrees either way, on a canvas that holds it all.
    const double degrees = (3.0 + sample.file.size() % 28) * (sample.name.size() % 2 == 0 ? 1 : -1);
    const cv::Point2f centre = cv::Point2f(pixels.cols, pixels.rows) / 2;
    const cv::Rect all = cv::RotatedRect(centre, pixels.size(), degrees).boundingRect();
    cv::Matx23d turn = cv::getRotationMatrix2D(centre, degrees, 1);
    turn(0, 2) -= all.x;
    turn(1, 2) -= all.y;
    cv::warpAffine(pixels.clone(), pixels, turn, all.size());
    sample.area = {};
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
      fmt::print(stderr, "  WRONG {}: {} for {}\n", sample.name, to_string(*reading), sample.board);
    } else if (has_board) {
      fmt::print(stderr, "  unread {}: {}\n", sample.name, reading.error().message);
    }
  }
  fmt::print(
      "{:<28} {} of {} boards read, {} wrong; {} of {} pictures without one taken for a board\n",
      title, exact, boards, wrong, imagined, std::ssize(samples) - boards);
  std::fflush(stdout);
}

/// The labelled pictures in `folder` and all below it, by kind.
std::map<std::string, std::vector<Sample>> samples_under(const std::filesystem::path& folder) {
  std::map<std::string, std::vector<Sample>> kinds;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().filename() != "manifest.tsv") continue;
    for (Sample& sample : real_samples(entry.path().parent_path()))
      kinds[sample.kind].push_back(std::move(sample));
  }
  return kinds;
}

void measure_real(const std::filesystem::path& folder, bool with_changes) {
  for (const auto& [kind, samples] : samples_under(folder)) {
    measure_accuracy(kind, samples, Change::none);
    if (!with_changes || (kind != "grid" && kind != "connect4")) continue;
    measure_accuracy(kind + ", scaled to 60%", samples, Change::smaller);
    measure_accuracy(kind + ", scaled to 150%", samples, Change::larger);
    measure_accuracy(kind + ", JPEG quality 50", samples, Change::recompressed);
    measure_accuracy(kind + ", inverted", samples, Change::inverted);
    measure_accuracy(kind + ", tilted", samples, Change::tilted);
  }
}

void measure_generated_photos() {
  using enum screens::Subject;
  for (const auto& [title, subject] : {std::pair{"generated paper", paper},
                                       {"generated racks", rack},
                                       {"generated rooms", none}}) {
    std::vector<Sample> samples;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const screens::Photo photo = screens::random_photo(seed, subject);
      samples.push_back({fmt::format("seed {}", seed), screens::to_jpeg(photo.screen.picture, 85),
                         photo.board ? rows_of(*photo.board) : ""});
    }
    measure_accuracy(title, samples, Change::none);
  }
}

void measure_generated() {
  std::vector<Sample> samples;
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    samples.push_back(generated_sample(screens::random_scene(seed)));
    samples.back().name = fmt::format("seed {}", seed);
  }
  measure_accuracy("generated", samples, Change::none);

  samples.clear();
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    samples.push_back(generated_sample(screens::random_gomoku_scene(seed)));
    samples.back().name = fmt::format("seed {}", seed);
  }
  measure_accuracy("generated gomoku", samples, Change::none);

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
  for (const bool is_gomoku : {false, true}) {
    std::vector<double> times;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      screens::Scene scene =
          is_gomoku ? screens::random_gomoku_scene(seed) : screens::random_scene(seed);
      scene.width = 1080;
      scene.height = 2400;
      const Sample sample = generated_sample(scene);
      Result<Reading> reading;
      times.push_back(1000 * cpu_seconds([&] { reading = read_file(sample); }));
    }
    print_times(is_gomoku ? "1080x2400, gomoku" : "1080x2400, decode and read", times);
  }

  std::vector<double> photos;
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    using enum screens::Subject;
    screens::Picture small =
        screens::random_photo(seed, std::array{paper, rack, none}[seed % 3], 750).screen.picture;
    cv::Mat large;
    cv::resize(cv::Mat(small.height, small.width, CV_8UC3, small.rgb.data()), large, {4000, 3000});
    cv::Mat grain(large.size(), CV_8UC3);
    cv::randu(grain, cv::Scalar::all(0),
              cv::Scalar::all(12));  // Or the file would be far smaller than a phone's.
    large += grain;
    const Sample sample{.file =
                            screens::to_jpeg({4000, 3000, {large.datastart, large.dataend}}, 92)};
    Result<Reading> reading;
    photos.push_back(1000 * cpu_seconds([&] { reading = read_file(sample); }));
  }
  print_times("4000x3000, decode and read", photos);
}

}  // namespace
}  // namespace oxo::vision

int main(int count, char** arguments) {
  using namespace oxo::vision;
  std::set<std::string_view> parts(arguments + 1, arguments + count);
  const bool generated = parts.erase("generated") > 0;
  const bool speed = parts.erase("speed") > 0;
  const bool changes = parts.erase("changes") > 0;
  if (count == 1 ||
      !std::ranges::all_of(parts, [](auto part) { return std::filesystem::is_directory(part); })) {
    fmt::print(stderr, "usage: vision_accuracy [generated] [speed] [changes] [FOLDER...]\n");
    return 2;
  }
  cv::setNumThreads(0);
  for (const std::string_view folder : parts) measure_real(folder, changes);
  if (generated) measure_generated();
  if (generated) measure_generated_photos();
  if (speed) measure_speed();
}
