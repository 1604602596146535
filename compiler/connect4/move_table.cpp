#include "compiler/connect4/move_table.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace oxo::compiler::connect4 {
namespace {

using Hashes = Oxo::connect4::MoveTable::Hashes;

/// A move, and a place in the table that no move after it uses.
struct Peeled {
  std::size_t move;
  std::size_t place;
};

/// Peeling, as for an xor filter: repeatedly removes a move that is the only one to use some slot.
/// With unlucky hashes, some moves are left over.
std::vector<Peeled> peel(const std::vector<Hashes>& hashes, std::size_t places) {
  std::vector<int> users(places);
  std::vector<std::size_t> xor_of_users(places);
  for (std::size_t move = 0; move < hashes.size(); ++move) {
    for (const std::size_t place : hashes[move].places) {
      ++users[place];
      xor_of_users[place] ^= move;
    }
  }
  std::vector<Peeled> order;
  std::vector<std::size_t> pending(places);
  std::iota(pending.begin(), pending.end(), 0);
  while (!pending.empty()) {
    const std::size_t own = pending.back();
    pending.pop_back();
    if (users[own] != 1) continue;
    const std::size_t move = xor_of_users[own];
    order.push_back({move, own});
    for (const std::size_t place : hashes[move].places) {
      xor_of_users[place] ^= move;
      if (--users[place] == 1) pending.push_back(place);
    }
  }
  return order;
}

}  // namespace

// Peeling almost always succeeds from 1.222 places for each move.
std::size_t MoveTable::bytes_for(std::size_t moves) { return 3 * (moves * 41 / 100 + 11); }

Result<MoveTable> MoveTable::encode(const std::vector<StoredMove>& moves) {
  MoveTable table{std::vector<std::uint8_t>(bytes_for(moves.size()))};
  for (int seed = 0; seed <= UINT8_MAX; ++seed) {
    table.seed = seed;
    std::vector<Hashes> hashes;
    hashes.reserve(moves.size());
    for (const StoredMove& stored : moves)
      hashes.push_back(table.for_chip().hashesOf(stored.board));
    std::vector<Peeled> order = peel(hashes, table.bytes.size());
    if (order.size() < moves.size()) continue;

    // Backwards, each move finds its own place still free, and no later one disturbs its others.
    for (; !order.empty(); order.pop_back()) {
      const auto [move, own] = order.back();
      std::uint8_t byte = hashes[move].mask ^ std::countr_zero(moves[move].move);
      for (const std::size_t place : hashes[move].places) byte ^= table.bytes[place];
      table.bytes[own] = byte;
    }
    return table;
  }
  return fail("no seed tells the stored positions apart");
}

}  // namespace oxo::compiler::connect4
