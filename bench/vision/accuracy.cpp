// Measures how many pictures are read rightly, and how fast. docs/screenshots.md has the method.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <opencv2/imgproc.hpp>
#include <set>
#include <string_view>

#include "bench/cpu_time.hpp"
#include "testkit/screens/photos/photos.hpp"
#include "vision/tests/labelled.hpp"

namespace oxo::vision {
namespace {

enum class Change : std::uint8_t { none, smaller, larger, recompressed, inverted, tilted };

std::string rows_of(const screens::Board& board) {
  std::string rows;
  for (int row = 0; row < board.rows; ++row) {
    if (row > 0) rows += '/';
    rows += board.cells.substr(row * board.columns, board.columns);
  }
  return board.gravity ? with_disc_letters(rows) : rows;
}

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
      fmt::print(stderr, "  WRONG {}: {} for {}\n", sample.name, label_of(*reading), sample.board);
    } else if (has_board) {
      fmt::print(stderr, "  unread {}: {}\n", sample.name, reading.error().message);
    }
  }
  fmt::print(
      "{:<28} {} of {} boards read, {} wrong; {} of {} pictures without one taken for a board\n",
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
  measure_accuracy(title + ", tilted", samples, Change::tilted);
}

void measure_photos(const std::string& title, bool set_aside) {
  const char* data = std::getenv("OXO_DATA");
  if (data == nullptr) {
    fmt::print("{:<28} skipped: OXO_DATA is not set\n", title);
    return;
  }
  std::vector<Sample> racks;
  std::vector<Sample> others;
  for (const Sample& sample : real_samples(std::filesystem::path(data) / "photos", set_aside)) {
    (sample.board.find('/') == 7 ? racks : others).push_back(sample);
  }
  measure_accuracy(title + ", paper", others, Change::none);
  measure_accuracy(title + ", racks", racks, Change::none);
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
  const std::set<std::string_view> known{"tuning", "aside",        "changes",          "generated",
                                         "photos", "photos-aside", "photos-generated", "speed"};
  const auto parts =
      count > 1 ? std::set<std::string_view>(arguments + 1, arguments + count) : known;
  if (!std::ranges::includes(known, parts)) {
    fmt::print(stderr, "usage: vision_accuracy [{}]\n", fmt::join(known, "] ["));
    return 2;
  }
  cv::setNumThreads(0);
  if (parts.contains("tuning")) measure_real("tuning", false, parts.contains("changes"));
  if (parts.contains("aside")) measure_real("set aside", true, parts.contains("changes"));
  if (parts.contains("generated")) measure_generated();
  if (parts.contains("photos")) measure_photos("photos for tuning", false);
  if (parts.contains("photos-aside")) measure_photos("photos set aside", true);
  if (parts.contains("photos-generated")) measure_generated_photos();
  if (parts.contains("speed")) measure_speed();
}
