// Appends examples to a file for each network, for learn.py: each is its patch's bytes and then its
// labels as 32-bit floats.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <opencv2/core.hpp>

#include "vision/train/examples.hpp"

int main(int count, char** arguments) {
  using namespace oxo::vision;
  if (count != 4 && count != 5) {
    std::fputs("usage: vision_examples FOLDER FIRST_SEED PICTURES [racks|scanner.bin]\n", stderr);
    return 2;
  }
  cv::setNumThreads(0);
  std::optional<Network> proposer;
  const bool only_racks = count == 5 && arguments[4] == std::string_view("racks");
  if (count == 5 && !only_racks) {
    std::ifstream file(arguments[4], std::ios::binary);
    proposer.emplace(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
  }
  const std::uint64_t first = std::stoull(arguments[2]);
  for (std::uint64_t seed = first; seed < first + std::stoull(arguments[3]); ++seed) {
    for (const auto& [name, examples] :
         only_racks ? rack_example_from(seed) : examples_from(seed, proposer)) {
      std::ofstream file(std::filesystem::path(arguments[1]) / (name + ".examples"),
                         std::ios::binary | std::ios::app);
      const auto write = [&](const auto& values) {
        file.write(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
      };
      for (const Example& example : examples) {
        write(example.patch.values);
        write(example.labels);
      }
      if (!file.flush()) return 1;
    }
  }
}
