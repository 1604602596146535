#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <oxo/internal/heuristic.hpp>
#include <string>
#include <string_view>

#include "cli/brain/allowance.hpp"

namespace oxo::cli {

/// The engine's side of the Gomocup protocol, a line at a time. A refused line changes nothing.
class Brain {
 public:
  Brain(int threads, const std::atomic<bool>* cancel) : threads_(threads), cancel_(cancel) {}

  /// The reply to a manager's line, or nothing where none is due.
  std::optional<std::string> hear(std::string_view line);

  bool has_ended() const { return has_ended_; }

 private:
  using Reply = Result<std::optional<std::string>>;
  using Board = heuristic::Setup;  // The brain's own stones are X's.

  Reply obey(std::string_view command, std::string_view rest);
  Reply start(std::string_view size, bool is_square);
  Reply restart(Game game);
  Reply take_back(Board board, std::string_view cell);
  Reply note(std::string_view info);
  Reply continue_listing(std::string_view line);
  Reply move_on(Board board);
  heuristic::Engine& engine();

  int threads_;
  const std::atomic<bool>* cancel_;
  Allowance allowance_;
  std::int64_t rule_ = 0;
  std::optional<std::uint64_t> max_nodes_;
  bool has_ended_ = false;

  Result<Board> board_ = fail("there is no board yet; send START first");
  std::optional<Result<Board>> listing_;  // Between BOARD and DONE. It keeps its first fault.

  std::optional<heuristic::Engine> engine_;
  std::pair<std::size_t, int> engine_size_;
};

}  // namespace oxo::cli
