#include "cli/options/query.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <oxo/notation.hpp>

#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/image_position.hpp"
#include "coach/json.hpp"

namespace oxo::cli {

std::vector<Option> Query::options() {
  std::vector<Option> all = given.options();
  all.insert(
      all.end(),
      {text("--image", "FILE", "Read the position from a screenshot or a photograph", image),
       corners_option(corners),
       flag("--batch", "Answer a position a line from standard input", batch),
       flag("--fresh", "In a batch, empty the table before each line", fresh), json_option(json)});
  std::ranges::move(search.options(), std::back_inserter(all));
  return all;
}

Status Query::run(const Answer& answer, const JobAnswer& answer_job) const {
  if (int{given.words.has_value()} + int{image.has_value()} + int{batch || given.file} > 1) {
    throw Failure{Status::bad_input,
                  "give only one of a position, --file, --image and --batch; a batch comes from "
                  "--file or from standard input, as in --batch < FILE"};
  }
  if (!image && !corners.empty()) throw Failure{Status::bad_input, "--corners needs --image"};
  if (batch) return run_batch(answer, answer_job);
  const Position asked =
      image ? need(position_in_image(*image, corners, given.reading)) : given.record().position();
  if (shows_board && !json && is_terminal(stdout)) print_line(draw_board(asked));
  Solver solver = search.make_solver();
  print_line(need(answer(solver, asked)));
  return Status::done;
}

Status Query::run_batch(const Answer& answer, const JobAnswer& answer_job) const {
  const auto reply_to = [&](Solver& solver, const BatchLine& line,
                            bool is_job) -> Result<std::string> {
    if (line.text.size() > max_text_bytes) {
      return fail("the line is longer than 64 KiB; give one position a line");
    }
    if (fresh) solver.clear();
    if (is_job) return answer_job(solver, line);
    return read_record(line.text, given.reading).and_then([&](const Record& asked) {
      return answer(solver, asked.position());
    });
  };

  std::vector<Solver> solvers =
      counts_lines ? search.make_solvers(1, search.threads) : search.make_batch_solvers();
  std::atomic status = Status::done;
  const InputFile input = open_file(given.file.value_or("-"));
  LineReader reader(input.get());
  answer_in_order(reader, solvers, [&](Solver& solver, const BatchLine& line) {
    const std::string plain = normalized(line.text);
    if (plain.empty() && line.text.size() <= max_text_bytes) return std::string();
    const bool is_job = answer_job && plain.starts_with('{') && !plain.starts_with("{{");
    const auto reply = reply_to(solver, line, is_job);
    if (reply) return *reply;
    status = Status::bad_input;
    const std::string message = with_hint(reply.error());
    return json || is_job ? coach::to_line({{"error", message}, {"line_number", line.number}})
                          : fmt::format("error on line {}: {}", line.number, message);
  });
  return status;
}

}  // namespace oxo::cli
