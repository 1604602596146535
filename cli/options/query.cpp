#include "cli/options/query.hpp"

#include <algorithm>
#include <iterator>
#include <oxo/notation.hpp>

#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/image_position.hpp"
#include "cli/io/line_reader.hpp"
#include "match/json.hpp"

namespace oxo::cli {

std::vector<Option> Query::options() {
  std::vector<Option> all = given.options();
  Option& side = *std::ranges::find(all, "--turn", &Option::name);
  side.help += "; with --image, also a colour such as red";
  side.set = [this, set_side = side.set](std::string_view name) {
    turn = name;
    static_cast<void>(set_side(name));  // Whether another name will do is known in `run`.
    return Result<void>();
  };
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
  if (!image && turn && !given.reading.turn) {
    throw Failure{Status::bad_input, "--turn: " + parse_side(*turn).error().message};
  }
  if (batch) return run_batch(answer, answer_job);
  const Position asked = image ? need(position_in_image(*image, given.reading.game, corners, turn))
                               : given.record().position();
  if (shows_board && !json && is_terminal(stdout)) print_line(draw_board(asked));
  Solver solver = search.make_solver();
  print_line(need(answer(solver, asked)));
  return Status::done;
}

Status Query::run_batch(const Answer& answer, const JobAnswer& answer_job) const {
  Solver solver = search.make_solver();
  const auto answer_line = [&](const std::string& line, bool is_job) -> Result<std::string> {
    if (line.size() > max_text_bytes) {
      return fail("the line is longer than 64 KiB; give one position a line");
    }
    if (fresh) solver.clear();
    if (is_job) return answer_job(solver, line);
    return read_record(line, given.reading).and_then([&](const Record& asked) {
      return answer(solver, asked.position());
    });
  };

  Status status = Status::done;
  const InputFile input = open_file(given.file.value_or("-"));
  LineReader reader(input.get());
  while (const auto line = reader.next()) {
    const std::string plain = normalized(*line);
    if (plain.empty() && line->size() <= max_text_bytes) continue;
    const bool is_job = answer_job && plain.starts_with('{') && !plain.starts_with("{{");
    const auto reply = answer_line(*line, is_job);
    if (reply) {
      print_line(*reply);
      continue;
    }
    status = Status::bad_input;
    const std::string message = with_hint(reply.error());
    print_line(json || is_job
                   ? match::to_line({{"error", message}, {"line_number", reader.line_number()}})
                   : fmt::format("error on line {}: {}", reader.line_number(), message));
  }
  return status;
}

}  // namespace oxo::cli
