#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

namespace oxo::train {

/// What a generator is asked for. Its `--help` describes the fields.
struct Options {
  std::filesystem::path out;
  std::uint64_t seed = 1;
  int count = 100;
  std::vector<std::byte> weights;  ///< An intact file, or empty.
  int nodes = 1000;
  std::array<int, 2> rack{7, 6};
  bool renju = false;
  bool cells = false;
  bool compare = false;
};

/// The `main` of each generator. It reports what `generate` throws.
int run_command(int argc, char** argv, const std::function<void(const Options&)>& generate);

}  // namespace oxo::train
