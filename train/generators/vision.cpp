// Samples for the networks in vision/network: patches of generated pictures, whose labels are
// known. Each network gets a shard of its own.

#include <opencv2/core.hpp>
#include <stdexcept>

#include "base/weights_file.hpp"
#include "train/generators/command.hpp"
#include "train/generators/vision/samplers.hpp"

namespace oxo::train {
namespace {

/// Calls `sample` with the picture of each seed, unless its board has vanished.
void for_each_shot(const Options& options, const std::function<void(Shot&)>& sample) {
  cv::setNumThreads(0);
  for (std::uint64_t seed = options.seed; seed < options.seed + options.count; ++seed) {
    Shot shot(seed);
    if (!shot.photo.board || shot.is_visible()) sample(shot);
  }
}

template <class Trained>
std::optional<Trained> network_in(const Options& options, std::string_view tensor) {
  if (options.weights.empty()) return std::nullopt;
  if (!find_tensor(options.weights, tensor))
    throw std::runtime_error("these are the weights of another network");
  return Trained(options.weights);
}

void generate(const Options& options) {
  if (options.cells) {
    const auto network = network_in<vision::BoardNetwork>(options, "head.bias");
    Shard shard(options.out / "board");
    for_each_shot(options, [&](Shot& shot) { sample_cells(shot, network, shard); });
    shard.finish();
    return;
  }
  const auto scanner = network_in<vision::Network>(options, "strides");
  Shard for_scanner(options.out / "scanner");
  Shard for_verifier(options.out / "verifier");
  for_each_shot(options,
                [&](Shot& shot) { sample_blocks(shot, scanner, for_scanner, for_verifier); });
  for_scanner.finish();
  for_verifier.finish();
}

}  // namespace
}  // namespace oxo::train

int main(int argc, char** argv) {
  return oxo::train::run_command(argc, argv, oxo::train::generate);
}
