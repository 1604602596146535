#include "coach/winning_plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/names.hpp>
#include <oxo/internal/renju.hpp>
#include <oxo/internal/threats.hpp>
#include <oxo/notation.hpp>

#include "coach/match.hpp"
#include "coach/words.hpp"

namespace oxo::coach {
namespace {

// The cells of a fork that `side` has: two threats, or under gravity one with another just above.
std::vector<Cell> fork_cells(const ThreatBoard& board, Side side, bool gravity) {
  std::vector<Cell> cells = board.threats(side);
  if (gravity && cells.size() == 1) {
    const Cell above{cells[0].column, cells[0].row + 1};
    if (board.with(opponent(side), cells[0]).wins(side, above)) cells.push_back(above);
  }
  cells.resize(cells.size() < 2 ? 0 : 2);
  return cells;
}

class PlanReader {
 public:
  PlanReader(const Position& position, const std::vector<Move>& line, int first)
      : game_({position, line}),
        line_(line),
        first_(first),
        last_(static_cast<int>(line.size()) - 1),
        winner_(first == 0 ? position.turn() : opponent(position.turn())) {}

  std::optional<Reason> read() const {
    if (game_.position().winner() != winner_) return std::nullopt;
    if (first_ == last_) return at_once();
    int quiet = first_;  // The winner's first move that threatens nothing.
    while (quiet < last_ && threatens(quiet)) quiet += 2;
    if (quiet == last_ && !fork_at(last_ - 2).empty()) return first_ + 2 == last_ ? fork() : run();
    if (quiet == last_ && is_trapped()) return trap();

    // The cell that wins in the end may be a threat long before it can be played.
    for (int ply = first_; ply <= std::min(quiet, last_ - 2); ply += 2) {
      const ThreatBoard board = after(ply);
      if (board.wins(winner_, line_[last_]) && !board.is_playable(line_[last_])) return wait(ply);
    }
    return std::nullopt;
  }

 private:
  ThreatBoard before(int ply) const { return ThreatBoard(game_.position_at(ply)); }
  ThreatBoard after(int ply) const { return before(ply + 1); }
  bool has_gravity() const { return game_.position().game().gravity(); }
  std::vector<Cell> fork_at(int ply) const {
    return fork_cells(after(ply), winner_, has_gravity());
  }

  // Left alone, the winner would win on its next move. Without gravity an open three counts too,
  // which would become a fork.
  bool threatens(int ply) const {
    const ThreatBoard board = after(ply);
    if (!board.threats(winner_).empty()) return true;
    return !has_gravity() && std::ranges::any_of(board.playable_cells(), [&](Cell cell) {
      const ThreatBoard next = board.with(winner_, cell);
      return next.threats(winner_).size() > 1 && next.threats(opponent(winner_)).empty() &&
             !board.is_forbidden(winner_, cell);
    });
  }

  // A reason that draws the moves up to `ply`, and the rows through `cells` as they are then.
  Reason told(ReasonKind kind, int ply, const ThreatBoard& board, std::vector<Cell> cells) const {
    Reason reason{kind, to_string(line_[first_]) + " ", line_, ply + 1, winner_, std::move(cells)};
    if (first_ > 0) {
      reason.text = fmt::format("{} lets {} play {}, which ", to_string(line_[0]), name_of(winner_),
                                to_string(line_[1]));
    }
    for (const Cell cell : reason.cells) reason.rows.push_back(board.line_won(winner_, cell));
    return reason;
  }

  Reason at_once() const {
    Reason reason = told(ReasonKind::wins, last_, before(last_), {line_[last_]});
    reason.text += fmt::format("wins at once, on {}.", row_text(reason.rows[0]));
    return reason;
  }

  Reason with_fork(ReasonKind kind, std::string_view lead) const {
    const int ply = last_ - 2;
    Reason reason = told(kind, ply, after(ply), fork_at(ply));
    const bool is_stacked = !after(ply).is_playable(reason.cells[1]);
    reason.text += fmt::format(
        "{} a fork on {} and {}. {} {} {} {}.", lead, row_text(reason.rows[0]),
        row_text(reason.rows[1]),
        is_stacked ? std::string("A block at")
                   : fmt::format("{} cannot block both", name_of(opponent(winner_))),
        to_string(reason.cells[0]), is_stacked ? "opens" : "and", to_string(reason.cells[1]));
    return reason;
  }

  Reason fork() const {
    const bool stood = std::ranges::all_of(fork_at(first_), [&](Cell cell) {
      return before(first_).wins(winner_, cell) &&
             before(first_).is_playable(cell) == after(first_).is_playable(cell);
    });
    return with_fork(ReasonKind::fork, stood ? "keeps" : "makes");
  }

  Reason run() const {
    const std::vector<Move> moves(line_.begin() + first_, line_.end() - 2);
    return with_fork(ReasonKind::threats,
                     fmt::format("starts a run of threats, {}, and ends it with",
                                 moves_text(moves, static_cast<int>(moves.size()))));
  }

  // In renju, whether the last four stood because its block was forbidden.
  bool is_trapped() const {
    return after(last_ - 2).wins(winner_, line_[last_]) &&
           renju::refusal_of(game_.position_at(last_ - 1), line_[last_]);
  }

  Reason trap() const {
    const Cell block = line_[last_];
    const renju::Refusal foul = *renju::refusal_of(game_.position_at(last_ - 1), block);
    Reason reason = told(ReasonKind::forbidden_block, last_ - 2, after(last_ - 2), {block});
    const std::vector<Move> moves(line_.begin() + first_, line_.end() - 2);
    std::string lead = before(first_).wins(winner_, block) ? "keeps" : "makes";
    if (moves.size() > 1) {
      lead = fmt::format("starts a run of threats, {}, and ends it with",
                         moves_text(moves, static_cast<int>(moves.size())));
    }
    reason.text += fmt::format("{} a four on {}. {} may not block at {}, which would make {}.",
                               lead, row_text(reason.rows[0]), name_of(opponent(winner_)),
                               to_string(block), foul.reason);
    return reason;
  }

  // How the waiting threat comes to win in this line. The cell under it is played last but one, or
  // else by the winner.
  std::string ending(Cell cell, bool is_zugzwang) const {
    const std::string below = to_string(Cell{cell.column, cell.row - 1});
    const std::string_view loser = name_of(opponent(winner_));
    if (is_zugzwang) {
      return game_.position_at(last_ - 1).moves().size() == 1
                 ? fmt::format("zugzwang cashes it: {} runs out of other moves, and has to play {}",
                               loser, below)
                 : fmt::format("zugzwang cashes it: {} runs out of safe moves, and plays {}", loser,
                               below);
    }
    const std::vector<Cell> threats = before(last_ - 1).threats(winner_);
    if (std::ranges::count(threats, cell) == 0) {
      return fmt::format("a threat at {} makes {} play {}, just under it",
                         to_string(line_[last_ - 1]), loser, below);
    }
    return fmt::format("it becomes part of a fork: {} cannot block both {} and {}", loser,
                       to_string(cell), to_string(threats[threats[0] == cell ? 1 : 0]));
  }

  Reason wait(int ply) const {
    const Cell cell = line_[last_];
    // With no threat to answer, the loser had to move all the same, and every move lost.
    const bool zugzwang = before(last_ - 1).threats(winner_).empty();
    const auto kind = zugzwang ? ReasonKind::zugzwang : ReasonKind::waiting_threat;
    Reason reason = told(kind, ply, after(ply), {cell});
    const bool is_new = !before(first_).wins(winner_, cell);
    reason.text += fmt::format(
        "{} an {}-row threat at {}, on {}. In best play {}.",
        ply > first_ ? "starts a run of threats that gets" : (is_new ? "gets" : "keeps"),
        cell.row % 2 == 0 ? "odd" : "even", to_string(cell), row_text(reason.rows[0]),
        ending(cell, zugzwang));
    return reason;
  }

  Match game_;
  const std::vector<Move>& line_;
  int first_;
  int last_;
  Side winner_;
};

}  // namespace

std::optional<Reason> winning_plan(const Position& position, const std::vector<Move>& line,
                                   int first) {
  return PlanReader(position, line, first).read();
}

}  // namespace oxo::coach
