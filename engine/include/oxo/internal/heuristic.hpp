#pragma once

// The heuristic search, for positions that are too large to solve. Its estimates prove nothing.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <oxo/estimate.hpp>
#include <oxo/internal/budget.hpp>
#include <oxo/position.hpp>
#include <span>
#include <vector>

#include "base/platform.hpp"

namespace oxo::heuristic {

struct Request {
  /// How many of the best moves to estimate. Each costs about as much as the first.
  int count = 1;

  /// The legal moves to choose among. With none given it takes those that make sense, which under
  /// a threat may be fewer than `count`.
  std::vector<Move> moves;

  /// The most plies to look ahead. It follows threats further, so 1 already sees a run of fours.
  int depth = 60;

  /// Orders moves that look alike.
  std::uint64_t seed = 0;

  /// Only the choice matters, so a forced move needs no search and an unfinished round counts.
  /// Otherwise the estimates are the means of the last two completed rounds.
  bool only_move = false;

  /// For training: a rack's estimates stay on the network's own scale.
  bool is_raw = false;

  /// Called on the caller's thread, each time the search has gone deeper.
  std::function<void(const std::vector<Estimate>&)> on_round;
};

/// Estimates for the best moves of an unfinished position, best first. There is always one: even
/// with no nodes it takes a win and blocks a threat. The same arguments give the same result on
/// every platform. It may exceed `nodes` by 64, and by one for each move wanted.
std::vector<Estimate> estimate(const Position& position, std::uint64_t nodes,
                               const Request& request = {});
std::vector<Estimate> estimate(const Position& position, search::Budget& budget,
                               const Request& request);

/// A board that need not have come from a game, as a tournament's manager may set one up.
struct Setup {
  Game game;
  std::vector<std::optional<Side>> stones;  ///< In Game::index order.
  Side turn = Side::x;
};

/// The same search with a clock, threads, and a table that lasts from move to move.
class Engine {
 public:
  /// The first search takes the memory. If the system refuses, it makes do with a small table.
  Engine(std::size_t table_bytes, int threads) : table_bytes_(table_bytes), threads_(threads) {}

  std::vector<Estimate> search(const Position& position, search::Budget& budget,
                               const Request& request = {});

  /// The side to move must have a move.
  std::vector<Estimate> search(const Setup& setup, search::Budget& budget,
                               const Request& request = {});

  /// Forgets all earlier work, and gives the memory back.
  void clear();

 private:
  std::size_t table_bytes_;
  int threads_;
  std::optional<Pages> pages_;
  std::array<std::uint64_t, 128> small_table_{};
  std::optional<Game> game_;
  unsigned searches_ = 0;
};

/// Each has a file of weights of the same name.
enum class NetworkKind : std::uint8_t { gomoku, renju, rack };
constexpr const char* to_string(NetworkKind kind) {
  return std::array{"gomoku", "renju", "rack"}[static_cast<int>(kind)];
}

/// The network that judges the game. There is one for five in a row, and one for all racks.
std::optional<NetworkKind> network_kind(const Game& game);

/// WebAssembly has no weights built in, and plays more weakly until it is given the game's.
/// Refuses damaged ones. No search may be running.
Result<void> load_weights(std::span<const std::byte> bytes);

}  // namespace oxo::heuristic
