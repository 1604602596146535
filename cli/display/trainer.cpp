#include "cli/display/trainer.hpp"

#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "cli/display/coaching.hpp"
#include "cli/display/drawing.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"
#include "cli/io/line_reader.hpp"
#include "coach/words.hpp"

namespace oxo::cli {

void train(search::Searcher& searcher, Position position, service::TryMove task,
           const Limits& limits) {
  const auto tried = [&](std::optional<std::string> move) {
    task.move = std::move(move);
    auto attempt = service::run(task, searcher, coach::Match({position}), limits);
    stop_if_interrupted();
    return need(std::move(attempt));
  };
  LineReader input(stdin);
  int clean_moves = 0;
  int wrong_tries = 0;
  print_line("Type a move, solution or quit.");
  while (!position.is_over()) {
    print(fmt::format("{}> ", name_of(position.turn())));
    const std::string word = normalized(input.next().value_or("quit"));
    if (!is_terminal(stdin)) print_line(printable(word));  // A terminal would have echoed it.
    if (word == "quit" || word == "exit") break;
    const auto move = parse_move(position, word);
    if (word == "solution") {
      print(reason_report(position, tried({}).reason));
      if (task.moves) return;
      ++wrong_tries;
    } else if (!move) {
      if (!word.empty()) print_line(refusal_text(position, word, move.error()));
    } else if (const coach::Attempt attempt = tried(word); !attempt.is_right) {
      print_line(fmt::format("{}\n{}Try another.", draw_reason(position, attempt.reason),
                             paragraph(attempt.text)));
      ++wrong_tries;
    } else {
      clean_moves += int{wrong_tries == 0};
      position = position.play(*move);
      if (attempt.reply) position = position.play(*attempt.reply);
      print_line(fmt::format("{}\n{}", draw_board(position, attempt.reply), attempt.text));
      if (task.moves && attempt.reply) print_line(coach::task_text(position, --*task.moves) + ".");
    }
  }
  if (task.moves) return;
  if (position.is_over()) print_line(coach::result_text(position) + ".");
  print_line(position.is_over() && wrong_tries == 0
                 ? "You played it all without a mistake."
                 : fmt::format("You played {} without a mistake.", counted(clean_moves, "move")));
}

}  // namespace oxo::cli
