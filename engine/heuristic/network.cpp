#include "engine/heuristic/network.hpp"

#include "base/processor.hpp"
#include "engine/heuristic/gomoku_network.hpp"
#include "engine/heuristic/rack_network.hpp"

namespace oxo::heuristic {

Vectors widest_vectors() {
#ifdef __x86_64__
  if (processor.has_avx512) return Vectors::avx512;
  if (processor.has_avx2) return Vectors::avx2;
#endif
  return Vectors::portable;
}

Result<std::unique_ptr<Network>> read_network(std::span<const std::byte> file) {
  if (ends_in_checksum(file)) {
    for (const auto read : {read_rack_network, read_gomoku_network}) {
      if (auto network = read(file)) return network;
    }
  }
  return fail("the weights are damaged, or belong to another release of oxo");
}

std::unique_ptr<Evaluator> make_evaluator(const Board& board, const Network* network,
                                          Vectors vectors) {
  return network == nullptr ? make_row_counter(board) : network->evaluator(board, vectors);
}

}  // namespace oxo::heuristic
