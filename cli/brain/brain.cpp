#include "cli/brain/brain.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <oxo/internal/renju.hpp>
#include <utility>

#include "base/text.hpp"
#include "cli/brain/swap2.hpp"
#include "cli/brain/thoughts.hpp"

namespace oxo::cli {
namespace {

using heuristic::Setup;
using Owner = BrainBoard::Owner;

constexpr int five = 5;

std::pair<std::string_view, std::string_view> first_word_and_rest(std::string_view text) {
  const std::size_t end = std::min(text.find_first_of(whitespace), text.size());
  return {text.substr(0, end), trimmed(text.substr(end))};
}

std::vector<Cell> forbidden_cells(const Setup& setup) {
  const Game& game = setup.game;
  renju::Referee referee(game, setup.stones);
  std::vector<Cell> cells;
  for (int index = 0; game.renju() && index < game.cells(); ++index) {
    if (!setup.stones[index] && referee.forbids(game.cell(index)))
      cells.push_back(game.cell(index));
  }
  return cells;
}

std::string unknown(std::string_view command) {
  return fmt::format("UNKNOWN {} is not a command that oxo knows", quote(command));
}

}  // namespace

std::optional<std::string> Brain::hear(std::string_view line) {
  if (line.size() > max_text_bytes) {
    const auto fault = fail(fmt::format("a line is longer than {} bytes", max_text_bytes));
    if (listing_) {
      listing_->board = fault;
    } else if (normalized(line.substr(0, 5)) == "info") {
      info_ = fault;
    } else {
      return fmt::format("ERROR {}", fault.value().message);
    }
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
  const auto at_cell = [&](auto change) {
    return board_.and_then([&](const Board& board) {
      return board.cell_at(rest).and_then([&](Cell cell) { return change(board, cell); });
    });
  };
  if (command == "start" || command == "rectstart") return start(rest, command == "start");
  if (command == "restart")
    return board_.and_then([&](const Board& board) { return restart(board.size()); });
  if (command == "info") {
    const auto [key, value] = first_word_and_rest(rest);
    if (const Result<void> noted = settings_.note(key, value); info_) info_ = noted;
    return std::nullopt;
  }
  if (command == "about") return R"(name="oxo", version=")" OXO_VERSION R"(")";
  if (command == "begin")
    return board_.and_then([&](const Board& board) { return move_on(board); });
  if (command == "takeback") {
    return at_cell(std::mem_fn(&Board::without)).map([&](const Board& board) {
      board_ = board;
      return std::optional<std::string>("OK");
    });
  }
  if (command == "turn") {
    return at_cell([](const Board& board, Cell cell) { return board.with(cell, Owner::opponent); })
        .and_then([&](const Board& board) { return move_on(board); });
  }
  if (command == "board") return begin_listing(Listing::Kind::board);
  if (command == "swap2board") return begin_listing(Listing::Kind::swap2board);
  return command.starts_with("yx") ? obey_yixin(command, rest) : unknown(command);
}

Brain::Reply Brain::obey_yixin(std::string_view command, std::string_view rest) {
  if (command == "yxshowinfo") {
    settings_.is_yixin = true;
    return fmt::format("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE 20",
                       usable_threads(0));
  }
  if (command == "yxboard") return begin_listing(Listing::Kind::yxboard);
  if (command == "yxshowforbid")
    return board_.and_then([&](const Board& board) { return show_forbidden(board); });
  if (command == "yxnbest") {
    return numbers_in(rest, "a count").and_then([&](const std::vector<int>& count) {
      return board_.and_then(
          [&](const Board& board) { return move_on(board, std::max(count[0], 1)); });
    });
  }
  if (has_word("yxswap2step1 yxswap2step2 yxswap2step3", command)) {
    return board_.and_then([&](const Board& board) {
      return open(command.ends_with('1') ? Board(board.size()) : board, true);
    });
  }
  if (command == "yxhashclear") engine_.reset();
  if (has_word("yxstop yxhashclear yxblockreset yxblockpathreset", command)) return std::nullopt;
  // oxo has no database and blocks no cells, but the lines of such a command are not commands.
  const bool is_listing = command.starts_with("yxblock") || command.starts_with("yxsoosorv") ||
                          (has(command, "database") && command != "yxsetdatabase");
  if (is_listing && command != "yxsoosorvstep1") begin_listing(Listing::Kind::ignored);
  return command == "yxquerydatabaseall" ? std::nullopt : std::optional(unknown(command));
}

Brain::Reply Brain::start(std::string_view size, bool is_square) {
  const std::vector<std::string_view> pieces = words(size, whitespace);
  // Yixin-Board's x is the row.
  const bool is_yixins = is_square && pieces.size() == 2 && !has(size, ",");
  const std::string sides_text =
      is_yixins ? fmt::format("{},{}", pieces[1], pieces[0]) : std::string(size);
  return numbers_in(sides_text, is_square && !is_yixins ? "a size" : "width,height")
      .and_then([&](const std::vector<int>& sides) -> Result<Game> {
        if (std::ranges::min(sides) < five || std::ranges::max(sides) > Game::max_side) {
          return fail(fmt::format("a board's sides must be from {} to {}", five, Game::max_side));
        }
        settings_.is_yixin = settings_.is_yixin || is_yixins;
        // The rule is judged at each move, since a manager may send this game's only after START.
        return Game::create(sides.front(), sides.back(), five);
      })
      .and_then([&](Game game) { return restart(game); });
}

Brain::Reply Brain::restart(Game size) {
  board_ = Board(size);
  colour_ = Side::x;
  // Yixin-Board gives the clock, and then starts again, before every move.
  if (!settings_.is_yixin) settings_.allowance.time_left.reset();
  return "OK";
}

Brain::Reply Brain::begin_listing(Listing::Kind kind) {
  listing_ = {kind, board_.map([](const Board& board) { return Board(board.size()); })};
  return std::nullopt;
}

Brain::Reply Brain::continue_listing(std::string_view line) {
  using enum Listing::Kind;
  const Listing::Kind kind = listing_->kind;
  if (line != "done") {
    listing_->board = listing_->board.and_then([&](const Board& listed) {
      return kind == swap2board ? listed.with_next(line) : listed.with_listed(line);
    });
    return std::nullopt;
  }
  const Result<Board> listed = std::exchange(listing_, std::nullopt)->board;
  if (kind == ignored) return std::nullopt;
  return listed.and_then([&](const Board& whole) -> Reply {
    if (kind == board) return move_on(whole);
    if (kind == swap2board) return open(whole.with_sides_exchanged(), false);
    board_ = whole;
    colour_ = whole.colour_to_move();
    return std::nullopt;
  });
}

Result<std::vector<Move>> Brain::think(
    const Board& board,
    const std::function<std::vector<Move>(const Setup&, search::Budget&)>& search) {
  return std::exchange(info_, {})
      .and_then([&] { return settings_.game(board.size()); })
      .and_then([&](Game game) -> Result<std::vector<Move>> {
        const Setup setup = board.setup(game, board.colour_to_move());
        const int empty = game.cells() - board.stones();
        if (empty == 0) return fail("the board is full");
        if (setup.turn == Side::x && std::ssize(forbidden_cells(setup)) == empty)
          return fail("every empty cell is forbidden");
        limits_.seconds = settings_.allowance.seconds_for_move();
        limits_.nodes = settings_.max_nodes;
        search::Budget budget(limits_);
        std::vector<Move> moves = search(setup, budget);
        settings_.allowance.spend(budget.seconds());
        return moves;
      });
}

Brain::Reply Brain::move_on(const Board& board, int count) {
  // A script or a very fast match gains nothing by them.
  const double silent_seconds = settings_.is_yixin || count > 1 ? 0 : 0.1;
  const auto search = [&](const Setup& setup, search::Budget& budget) {
    heuristic::Request request{.count = count, .only_move = count == 1};
    request.depth = settings_.max_depth.value_or(request.depth);
    request.on_round = [&, depth = 0](const std::vector<Estimate>& estimates) mutable {
      ++depth;
      if (budget.seconds() >= silent_seconds)
        tell_(thoughts_text(board, estimates, depth, budget.nodes(), settings_.is_yixin));
    };
    return std::vector{engine().search(setup, budget, request)[0].move};
  };
  return think(board, search).map([&](const std::vector<Move>& moves) {
    colour_ = board.colour_to_move();
    board_ = board.with(moves[0], Owner::brain);
    return std::optional(board.text_of(moves[0]));
  });
}

// The brain's stones on `board` are White's, since White is to move.
Brain::Reply Brain::open(const Board& board, bool is_yixin) {
  const int stones = board.stones();
  if (stones != 0 && ((stones != 3 && stones != 5) || board.colour_to_move() != Side::o))
    return fail(fmt::format("swap2 has no stones, three or five, and not these {}", stones));
  const auto search = [&](const Setup& setup, search::Budget& budget) {
    return swap2_stones(engine(), setup, budget, random_);
  };
  return think(board, search).map([&](const std::vector<Move>& moves) {
    const bool takes_white = moves.size() == 1;
    colour_ = takes_white ? Side::o : Side::x;
    Board next = takes_white ? board : board.with_sides_exchanged();
    std::string text;
    for (const Move move : moves) {
      const int number = next.stones() + 1;
      next = *next.with(move, takes_white || number % 2 == 1 ? Owner::brain : Owner::opponent);
      const std::string cell = board.text_of(move);
      text += is_yixin ? fmt::format("MESSAGE SWAP2 MOVE{} {}\n", number, replaced(cell, ",", " "))
                       : cell + " ";
    }
    if (is_yixin && moves.size() <= 1)
      text =
          fmt::format("MESSAGE SWAP2 SWAP{} {}", stones == 3 ? 1 : 2, takes_white ? "NO" : "YES");
    board_ = next;
    return std::optional<std::string>(text.empty() ? "SWAP" : trimmed(text));
  });
}

Brain::Reply Brain::show_forbidden(const Board& board) const {
  return settings_.game(board.size()).map([&](Game game) {
    std::string text = "FORBID ";
    for (const Cell cell : forbidden_cells(board.setup(game, colour_)))
      text += fmt::format("{:02}{:02}", cell.column, game.rows() - 1 - cell.row);
    return std::optional(text + ".");
  });
}

heuristic::Engine& Brain::engine() {
  const std::pair size{settings_.allowance.table_bytes(), usable_threads(settings_.threads)};
  if (std::exchange(engine_size_, size) != size || !engine_)
    engine_.emplace(size.first, size.second);
  return *engine_;
}

}  // namespace oxo::cli
