#include "train/generators/command.hpp"

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include "base/weights_file.hpp"

namespace oxo::train {
namespace {

std::vector<std::byte> read_weights(const std::string& path) {
  std::vector<std::byte> bytes(std::filesystem::file_size(path));
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
  if (!ends_in_checksum(bytes)) throw std::runtime_error(path + " is damaged, or holds no weights");
  return bytes;
}

}  // namespace

int run_command(int argc, char** argv, const std::function<void(const Options&)>& generate) {
  Options options;
  std::string weights;
  CLI::App app("Generates samples for `python3 -m train`.");
  auto* const out = app.add_option("--out", options.out, "The folder to write");
  app.add_option("--seed", options.seed);
  app.add_option("--count", options.count, "How many positions or pictures")
      ->check(CLI::PositiveNumber);
  auto* const network = app.add_option("--weights", weights, "The network to search or scan with");
  app.add_option("--nodes", options.nodes, "gomoku: the nodes of each move's search");
  app.add_option("--rack", options.rack, "connect4: the columns and rows, such as 9x5")
      ->delimiter('x');
  app.add_flag("--renju", options.renju, "gomoku: play renju, with a shard for each side to move");
  app.add_flag("--cells", options.cells,
               "vision: sample for the board network, and not the other two");
  app.add_flag("--compare", options.compare,
               "connect4 and defence: compare the nodes of --weights with the shipped network's")
      ->needs(network)
      ->excludes(out);
  CLI11_PARSE(app, argc, argv);
  try {
    if (options.out.empty() && !options.compare) throw std::runtime_error("pass --out");
    if (!weights.empty()) options.weights = read_weights(weights);
    generate(options);
  } catch (const std::exception& error) {
    std::cerr << argv[0] << ": " << error.what() << '\n';
    return 1;
  }
  return 0;
}

}  // namespace oxo::train
