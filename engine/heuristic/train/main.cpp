// Makes the weights from nothing. Each generation plays with the weights of the one before, and
// learns from the newer part of all that has been played. A second run goes on where one stopped.

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "base/text.hpp"
#include "engine/heuristic/train/learner.hpp"

namespace oxo::heuristic {
namespace {

namespace fs = std::filesystem;

constexpr int samples_a_generation = 20'000;

int nodes_a_move(int generation) { return std::min(200 + 60 * generation, 3000); }
int oldest_used(int generation) { return 1 + generation * 2 / 5; }

template <class Item>
std::vector<Item> load(const fs::path& path) {
  std::vector<Item> items(fs::file_size(path) / sizeof(Item));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(items.data()), std::ssize(items) * sizeof(Item));
  return items;
}

// A file is there whole or not at all.
template <class Item>
void save(const fs::path& path, const std::vector<Item>& items) {
  const fs::path draft = path.parent_path() / "draft";
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(draft, std::ios::binary);
  file.write(reinterpret_cast<const char*>(items.data()), std::ssize(items) * sizeof(Item));
  file.close();
  fs::rename(draft, path);
}

class Training {
 public:
  Training(fs::path folder, std::uint64_t seed) : folder_(std::move(folder)), seed_(seed) {
    fs::create_directories(folder_);
  }

  /// It depends only on the seed and on the earlier generations' files.
  void run(int generation) {
    if (fs::exists(file(generation, "weights"))) return;
    const auto weights = std::make_unique<Weights>();
    Random random(seed_ << 32 | generation);
    Random for_games(random.next());
    if (generation == 1) {
      randomize(*weights, random);
    } else if (const auto read = weights->read(load<std::byte>(file(generation - 1, "weights")));
               !read) {
      throw std::runtime_error(read.error().message);
    }
    if (!fs::exists(file(generation, "samples"))) {
      save(file(generation, "samples"),
           self_play(generation == 1 ? nullptr : weights.get(), samples_a_generation,
                     nodes_a_move(generation), for_games));
    }

    gather(generation);
    const Loss unseen = loss_of(*weights, std::span(examples_).last(counts_.back()));
    const int lessons = std::min(150'000 + 15'000 * generation, 600'000);
    const Loss seen = learn(*weights, examples_, lessons, 0.003F, random);
    save(file(generation, "weights"), weights->write());
    fmt::print("{}: on new games value {:.4f}, policy {:.3f}; in training {:.4f}, {:.3f}\n",
               file(generation, "weights").string(), unseen.value, unseen.policy, seen.value,
               seen.policy);
    std::fflush(stdout);
  }

 private:
  fs::path file(int generation, std::string_view kind) const {
    return folder_ / fmt::format("{:03}.{}", generation, kind);
  }

  void gather(int generation) {
    const int oldest = oldest_used(generation);
    for (int next = std::max(newest_ + 1, oldest); next <= generation; ++next) {
      const auto samples = load<Sample>(file(next, "samples"));
      for (const Sample& sample : samples) examples_.emplace_back(sample);
      counts_.push_back(std::ssize(samples));
    }
    newest_ = generation;
    for (; std::ssize(counts_) > generation - oldest + 1; counts_.erase(counts_.begin())) {
      examples_.erase(examples_.begin(), examples_.begin() + counts_.front());
    }
  }

  fs::path folder_;
  std::uint64_t seed_;
  std::vector<Example> examples_;
  std::vector<std::ptrdiff_t> counts_;  // Of each generation's examples.
  int newest_ = 0;
};

}  // namespace
}  // namespace oxo::heuristic

int main(int argc, char** argv) try {
  const auto generations = argc == 4 ? oxo::parse_number(argv[2]) : std::nullopt;
  const auto seed = argc == 4 ? oxo::parse_number(argv[3]) : std::nullopt;
  if (!generations || !seed) {
    std::fputs("usage: gomoku_train FOLDER GENERATIONS SEED\n", stderr);
    return 2;
  }
  oxo::heuristic::Training training(argv[1], *seed);
  for (int generation = 1; generation <= *generations; ++generation) training.run(generation);
} catch (const std::exception& error) {
  std::fprintf(stderr, "gomoku_train: %s\n", error.what());
  return 1;
}
