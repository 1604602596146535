#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "cli/brain/board.hpp"
#include "cli/brain/settings.hpp"

namespace oxo::cli {

/// The engine's side of the Gomocup protocol and of Yixin-Board's additions to it, a line at a
/// time. A refused line changes nothing.
class Brain {
 public:
  /// Every search has the `cancel` and `on_progress` of `limits`. `tell` gets its MESSAGE lines.
  Brain(int threads, Limits limits, std::function<void(std::string_view)> tell, std::uint64_t seed)
      : settings_{threads}, limits_(std::move(limits)), tell_(std::move(tell)), random_(seed) {}

  /// The reply to a manager's line, or nothing where none is due.
  std::optional<std::string> hear(std::string_view line);

  bool has_ended() const { return has_ended_; }

 private:
  using Reply = Result<std::optional<std::string>>;
  using Board = BrainBoard;

  /// The lines between a command and DONE. It keeps its first fault.
  struct Listing {
    enum class Kind : std::uint8_t { board, yxboard, swap2board, ignored };
    Kind kind;
    Result<Board> board;
  };

  Reply obey(std::string_view command, std::string_view rest);
  Reply obey_yixin(std::string_view command, std::string_view rest);
  Reply start(std::string_view size, bool is_square);
  Reply restart(Game size);
  Reply begin_listing(Listing::Kind kind);
  Reply continue_listing(std::string_view line);
  Reply move_on(const Board& board, int count = 1);
  Reply open(const Board& board, bool is_yixin);
  Reply show_forbidden(const Board& board) const;

  /// Runs `search` on `board`, with the brain to move, under the manager's rule and limits.
  Result<std::vector<Move>> think(
      const Board& board,
      const std::function<std::vector<Move>(const heuristic::Setup&, search::Budget&)>& search);
  heuristic::Engine& engine();

  BrainSettings settings_;
  Limits limits_;
  std::function<void(std::string_view)> tell_;
  Random random_;
  bool has_ended_ = false;
  Result<void> info_;  ///< INFO gets no answer, so its first fault waits for a request for a move.

  Result<Board> board_ = fail("there is no board yet; send START first");
  Side colour_ = Side::x;  ///< Of the brain's stones on `board_`.
  std::optional<Listing> listing_;

  std::optional<heuristic::Engine> engine_;
  std::pair<std::size_t, int> engine_size_;
};

}  // namespace oxo::cli
