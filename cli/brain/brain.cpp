#include "cli/brain/brain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/solver.hpp>
#include <utility>
#include <vector>

#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "cli/options/command.hpp"

namespace oxo::cli {
namespace {

using heuristic::Setup;

constexpr int five = 5;

// The bits of `INFO rule`.
constexpr int exactly_five = 1;
constexpr int continuous = 2;
constexpr int renju = 4;

std::pair<std::string_view, std::string_view> first_word_and_rest(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(whitespace), text.size());
  return {text.substr(0, end), trimmed(text.substr(end))};
}

// As many numbers as `form` has, such as "x,y".
Result<std::vector<int>> numbers_in(std::string_view text, std::string_view form) {
  const auto pieces = split(text, ",");
  std::vector<int> numbers;
  for (const std::string_view piece : pieces) {
    if (const auto number = parse_number(trimmed(piece))) numbers.push_back(*number);
  }
  if (numbers.size() == pieces.size() && numbers.size() == split(form, ",").size()) return numbers;
  return fail(fmt::format("{} is not {} in whole numbers from 0", quote(text), form));
}

// The protocol counts rows from the top.
Result<int> index_on(const Game& game, const std::vector<int>& xy) {
  const Cell cell{xy[0], game.rows() - 1 - xy[1]};
  if (game.contains(cell)) return game.index(cell);
  return fail(fmt::format("{},{} is off the board, which ends at {},{}", xy[0], xy[1],
                          game.columns() - 1, game.rows() - 1));
}

Result<Setup> with_stone(Setup board, const std::vector<int>& xy, Side side) {
  return index_on(board.game, xy).and_then([&](int index) -> Result<Setup> {
    if (board.stones[index]) return fail(fmt::format("{},{} is taken", xy[0], xy[1]));
    board.stones[index] = side;
    return board;
  });
}

Result<Setup> with_listed_stone(const Setup& board, std::string_view line) {
  return numbers_in(line, "x,y,who").and_then([&](const std::vector<int>& stone) -> Result<Setup> {
    if (stone[2] != 1 && stone[2] != 2) {
      return fail(fmt::format("{} must end in 1 for the brain's stone, or 2 for its opponent's",
                              quote(line)));
    }
    return with_stone(board, stone, stone[2] == 1 ? Side::x : Side::o);
  });
}

Setup blank_setup(Game game) { return {game, std::vector<std::optional<Side>>(game.cells())}; }

Result<Game> game_by_rule(int columns, int rows, std::int64_t rule) {
  if (rule == 0 || rule == exactly_five) {
    return Game::create(columns, rows, five, false, rule == exactly_five);
  }
  std::string name = fmt::format("rule {}", rule);
  if (rule > 0 && (rule & continuous) != 0) name = "the continuous game";
  if (rule > 0 && (rule & renju) != 0) name = "renju";
  return fail(fmt::format(
      "oxo does not play {}; send INFO rule 0 for five or more, or 1 for exactly five", name));
}

}  // namespace

std::optional<std::string> Brain::hear(std::string_view line) {
  if (line.size() > max_text_bytes) {
    const auto fault = fail(fmt::format("a line is longer than {} bytes", max_text_bytes));
    if (!listing_) return fmt::format("ERROR {}", fault.value().message);
    listing_ = Result<Board>(fault);
    return std::nullopt;
  }
  const std::string text = normalized(line);
  has_ended_ = text == "end";
  if (text.empty() || has_ended_) return std::nullopt;
  const auto [command, rest] = first_word_and_rest(text);
  const Reply reply = listing_ ? continue_listing(text) : obey(command, rest);
  return reply ? *reply : fmt::format("ERROR {}", reply.error().message);
}

Brain::Reply Brain::obey(std::string_view command, std::string_view rest) {
  const auto on_board = [&](auto act) { return board_.and_then(act); };
  if (command == "start" || command == "rectstart") return start(rest, command == "start");
  if (command == "restart")
    return on_board([&](const Board& board) { return restart(board.game); });
  if (command == "info") return note(rest);
  if (command == "about") return R"(name="oxo", version=")" OXO_VERSION R"(")";
  if (command == "begin") return on_board([&](const Board& board) { return move_on(board); });
  if (command == "takeback") {
    return on_board([&](const Board& board) { return take_back(board, rest); });
  }
  if (command == "turn") {
    return on_board([&](const Board& board) {
      return numbers_in(rest, "x,y")
          .and_then([&](const std::vector<int>& xy) { return with_stone(board, xy, Side::o); })
          .and_then([&](const Board& next) { return move_on(next); });
    });
  }
  if (command == "board") {
    listing_ = board_.map([](const Board& board) { return blank_setup(board.game); });
    return std::nullopt;
  }
  return fmt::format("UNKNOWN {} is not a command that oxo knows", quote(command));
}

Brain::Reply Brain::start(std::string_view size, bool is_square) {
  return numbers_in(size, is_square ? "a size" : "width,height")
      .and_then([&](const std::vector<int>& sides) -> Result<Game> {
        if (std::ranges::min(sides) < five || std::ranges::max(sides) > Game::max_side) {
          return fail(fmt::format("a board's sides must be from {} to {}", five, Game::max_side));
        }
        // The rule is judged at each move, since a manager may send this game's only after START.
        return Game::create(sides.front(), sides.back(), five);
      })
      .and_then([&](Game game) { return restart(game); });
}

Brain::Reply Brain::restart(Game game) {
  board_ = blank_setup(game);
  allowance_.time_left.reset();
  return "OK";
}

Brain::Reply Brain::take_back(Board board, std::string_view cell) {
  return numbers_in(cell, "x,y")
      .and_then([&](const std::vector<int>& xy) { return index_on(board.game, xy); })
      .and_then([&](int index) -> Reply {
        if (!board.stones[index]) return fail(fmt::format("{} has no stone", quote(cell)));
        board.stones[index].reset();
        board_ = board;
        return "OK";
      });
}

// The protocol requires unknown keys to be ignored.
Brain::Reply Brain::note(std::string_view info) {
  const auto [key, text] = first_word_and_rest(info);
  std::int64_t value = 0;
  const bool is_number = service::read_number(text, value);
  Reply refusal =
      fail(fmt::format("INFO {} needs a whole number from 0, not {}", printable(key), quote(text)));
  const auto set = [&, is_valid = is_number && (value >= 0 || key == "time_left")](
                       auto& target, auto to) -> Reply {
    if (!is_valid) return refusal;
    target = to;
    return std::nullopt;
  };
  if (key == "timeout_turn") return set(allowance_.timeout_turn, value);
  if (key == "timeout_match") return set(allowance_.timeout_match, value);
  if (key == "time_left") return set(allowance_.time_left, value);
  if (key == "max_memory") return set(allowance_.max_memory, value);
  if (key == "rule") return set(rule_, value);
  if (key == "max_node")
    return set(max_nodes_, value > 0 ? std::optional<std::uint64_t>(value) : std::nullopt);
  if (key == "thread_num") {
    return set(threads_,
               static_cast<int>(std::min<std::int64_t>(value, SolverOptions::max_threads)));
  }
  if (key.empty()) return fail("INFO needs a key and a value");
  return std::nullopt;
}

Brain::Reply Brain::continue_listing(std::string_view line) {
  Result<Board> listed = *std::exchange(listing_, std::nullopt);
  if (line == "done") return listed.and_then([&](const Board& board) { return move_on(board); });
  listing_ = listed.and_then([&](const Board& board) { return with_listed_stone(board, line); });
  return std::nullopt;
}

Brain::Reply Brain::move_on(Board board) {
  const Stopwatch stopwatch;
  const auto game = game_by_rule(board.game.columns(), board.game.rows(), rule_);
  if (!game) return tl::unexpected(game.error());
  if (std::ranges::count(board.stones, std::optional<Side>()) == 0)
    return fail("the board is full");
  board.game = *game;

  const Limits limits{allowance_.seconds_for_move(), max_nodes_, cancel_};
  search::Budget budget(limits);
  const Move move = engine().search(board, budget, {.only_move = true})[0].move;
  board.stones[game->index(move)] = Side::x;
  board_ = board;
  allowance_.spend(stopwatch.seconds());
  return fmt::format("{},{}", move.column, game->rows() - 1 - move.row);
}

heuristic::Engine& Brain::engine() {
  const std::pair size{allowance_.table_bytes(), usable_threads(threads_)};
  if (std::exchange(engine_size_, size) != size || !engine_)
    engine_.emplace(size.first, size.second);
  return *engine_;
}

}  // namespace oxo::cli
