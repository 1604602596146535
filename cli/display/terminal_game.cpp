#include "cli/display/terminal_game.hpp"

#include <chrono>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>
#include <thread>

#include "cli/display/coaching.hpp"
#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "coach/turns.hpp"
#include "coach/words.hpp"
#include "service/analyze.hpp"
#include "service/explain.hpp"
#include "service/review.hpp"

namespace oxo::cli {
namespace {

std::string instructions(const Game& game) {
  const std::string centre = to_string(Cell{game.columns() / 2, game.rows() / 2});
  const std::string move =
      game.gravity()
          ? fmt::format("Type a column from 1 to {} to drop a disc there.", game.columns())
          : fmt::format("Type a cell such as {}, or its number from 1 (top left) to {}.", centre,
                        game.cells());
  return move + "\nYou can also type hint, why, review, undo, save, new, help or quit.";
}

constexpr std::string_view command_help =
    "  hint   suggest a move, and say why\n"
    "  why    say what a move would lead to: why MOVE\n"
    "  review list the mistakes so far\n"
    "  undo   take back your last move\n"
    "  save   write the game to an SGF file: save FILE\n"
    "  new    start again\n"
    "  help   show this\n"
    "  quit   leave\n"
    "On the board, (X) is the last move and [X] a winning line.";

}  // namespace

TerminalGame::TerminalGame(const PlaySettings& settings, const Record& opening)
    : settings_(settings),
      opening_(opening),
      match_(opening),
      searcher_(settings.search.make_searcher()),
      random_(seed_or_random(settings.seed)) {}

void TerminalGame::run() {
  if (!settings_.demo) print_line(instructions(match_.position().game()));
  start_game();
  while (true) {
    const Position& position = match_.position();
    if (!position.is_over() && !is_human(position.turn())) {
      play_engine_move();
    } else if (settings_.demo || !ask_human()) {
      return;
    }
  }
}

bool TerminalGame::is_human(Side side) const {
  return !settings_.demo && (settings_.two_players || side == human_);
}

void TerminalGame::start_game() {
  match_ = opening_;
  if (!settings_.demo && !settings_.two_players) {
    const bool starts =
        settings_.first == "random" ? random_.chance(50) : settings_.first == "human";
    human_ = starts ? match_.position().turn() : opponent(match_.position().turn());
    print_line(fmt::format("\nYou are {}. The engine is {}, at level {}.", name_of(human_),
                           name_of(opponent(human_)), to_string(settings_.level)));
  }
  show_board();
}

void TerminalGame::play_engine_move() {
  if (settings_.think) show_ratings();
  if (settings_.demo && is_terminal(stdout)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(600));
  }
  const Position position = match_.position();
  const Choice choice = need(ask(service::ChooseMove{settings_.level, random_.next()}));
  stop_if_interrupted();
  const bool guessed = settings_.level >= Level::perfect && !choice.proved;
  print_line(fmt::format("{} plays {}{}.", name_of(position.turn()), to_string(choice.move),
                         guessed ? " (unproved)" : ""));
  match_.play(choice.move);
  show_board();
  if (match_.position().is_over()) show_result();
}

bool TerminalGame::ask_human() {
  const Position& position = match_.position();
  print(position.is_over() ? "Play again? [Y/n] " : fmt::format("{}> ", name_of(position.turn())));
  const auto line = input_.next();
  if (!line) {
    print_line();
    return false;
  }
  const std::string word = normalized(*line);
  if (!is_terminal(stdin)) print_line(printable(word));  // A terminal would have echoed it.
  if (word != "save" && !word.starts_with("save ")) return obey(word);
  save(std::string(
      trimmed(line->substr(std::min(line->find(' ', line->find_first_not_of(' ')), line->size())),
              " \t\"'")));
  return true;
}

bool TerminalGame::obey(std::string_view line) {
  const bool over = match_.position().is_over();
  if (line == "quit" || line == "exit" || (over && (line == "n" || line == "no"))) return false;

  if (line == "new" || (over && (line.empty() || line == "y" || line == "yes"))) {
    earlier_games_ = score();
    start_game();
  } else if (line == "help" || line == "?") {
    print_line(fmt::format("{}\n{}", instructions(match_.position().game()), command_help));
  } else if (line == "undo") {
    take_back();
  } else if (line == "review") {
    show_review(match_.plies());
  } else if (over) {
    print_line("The game is over. Type y for another, n to leave, review, undo or save.");
  } else if (line == "hint" || line == "why") {
    explain({});
  } else if (line.starts_with("why ")) {
    explain(std::string(line.substr(line.find(' '))));
  } else if (const auto move = parse_move(match_.position(), line)) {
    match_.play(*move);
    show_board();
    if (match_.position().is_over()) show_result();
  } else if (line == "q") {  // Only here, because under gravity q may be a column.
    return false;
  } else if (!line.empty()) {
    print_line(refusal_text(match_.position(), line, move.error()));
  }
  return true;
}

void TerminalGame::explain(const std::optional<std::string>& move) {
  const Position& position = match_.position();
  const auto found = ask(service::Explain{move});
  if (!found) return print_line(found.error().message + ".");
  print_line(fmt::format("{} {}: {}.\n\n{}", move ? "With" : "Try", to_string(found->move.move),
                         coach::verdict(found->move.evaluation, position.turn()),
                         reason_report(position, found->reason)));
}

// A file that this game did not write is never replaced, and a failure does not end the game.
void TerminalGame::save(std::string name) {
  if (name.empty()) name = saved_as_.value_or("oxo.sgf");
  std::error_code ignored;
  if (name != saved_as_ && std::filesystem::exists(Path(name), ignored)) {
    return print_line(
        fmt::format("There is already a file {}. Type save and another name.", quote(name)));
  }
  try {
    OutputFile(name).commit(to_sgf(match_.record()));
  } catch (const Failure& failure) {
    return print_line(fmt::format("Not saved: {}.", failure.message));
  }
  saved_as_ = name;
  print_line(fmt::format("Saved as {}, which --file opens.", quote(name)));
}

void TerminalGame::take_back() {
  if (coach::undo_turn(match_, [this](Side side) { return is_human(side); })) {
    show_board();
  } else {
    print_line("There is no move of yours to take back.");
  }
}

void TerminalGame::show_board() const {
  print_line("\n" + draw_board(match_.position(), match_.last_move()));
}

void TerminalGame::show_ratings() {
  const Position& position = match_.position();
  print_line(fmt::format("{} considers:", name_of(position.turn())));
  const Analysis analysis = need(ask(service::Analyze()));
  for (const auto& [move, evaluation] : analysis.moves) {
    const auto rating = coach::rating(position.game(), evaluation);
    print_line(fmt::format("  {:<3} {}{}", to_string(move),
                           rating ? fmt::format("{:>3}  ", *rating) : "",
                           coach::verdict(evaluation, position.turn())));
  }
}

void TerminalGame::show_result() {
  const auto winner = match_.position().winner();
  const bool against_engine = !settings_.demo && !settings_.two_players;
  const char* cheer = against_engine && winner == human_ ? " Well played!" : "";
  print_line(fmt::format("{}.{}", coach::result_text(match_.position()), cheer));
  if (settings_.demo) return;
  show_review(1);

  const coach::Tally tally = score();
  print_line(fmt::format("Score: {} {}, {} {}, drawn {}.", against_engine ? "you" : "X", tally.wins,
                         against_engine ? "engine" : "O", tally.losses, tally.draws));
}

void TerminalGame::show_review(int drawn) {
  if (match_.plies() == 0) return print_line("There is no move to review yet.");
  const auto review = need(ask(service::Review()));
  print(review_report(match_, review, drawn));
}

// The current game counts only while it is over, so that `undo` also undoes its result.
coach::Tally TerminalGame::score() const {
  coach::Tally tally = earlier_games_;
  if (match_.position().is_over()) tally.add(coach::outcome_for(human_, match_.position()));
  return tally;
}

}  // namespace oxo::cli
