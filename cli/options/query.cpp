#include "cli/options/query.hpp"
#include "service/errors.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <oxo/notation.hpp>

#include "cli/display/drawing.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "service/json.hpp"

namespace oxo::cli {

std::vector<Option> Query::options() {
  std::vector<Option> all = given.options();
  all.insert(
      all.end(),
      {text("--image", "FILE", "Read the position from a screenshot or a photograph", image),
       text("--corners", "X,Y,...",
            "The four corners of --game's cells in --image, in pixels; skips the search", corners),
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
  if (!image && corners) throw Failure{Status::bad_input, "--corners needs --image"};
  if (batch) return run_batch(answer, answer_job);
  if (takes_each_game && given.file && !given.reading.game_number) return run_each_game(answer);
  const coach::Match match(image ? Record{need(position_in_image(*image, corners, given.reading))}
                                 : given.record());
  if (shows_board && !json && is_terminal(stdout)) print_line(draw_board(match.position()));
  search::Searcher searcher = search.make_searcher();
  print_line(need(answer(searcher, match)));
  return Status::done;
}

Status Query::run_each_game(const Answer& answer) const {
  const std::string content = given.file_text();
  const auto games = need(about_file(*given.file, split_games(content)));
  search::Searcher searcher = search.make_searcher();
  Status status = Status::done;
  for (int number = 1; const std::string_view game : games) {
    const auto reply = read_record(game, given.reading).and_then([&](const Record& record) {
      return answer(searcher, coach::Match(record));
    });
    if (games.size() == 1) need(about_file(*given.file, reply));
    if (!reply) status = Status::bad_input;
    const std::string said = reply ? *reply : with_hint(reply.error());
    if (json && !reply) {
      print_line(service::to_line({{"error", said}, {"game_number", number}}));
    } else {
      print_line(json || games.size() == 1 ? said : fmt::format("Game {}:\n{}\n", number, said));
    }
    stop_if_interrupted();
    ++number;
  }
  return status;
}

Status Query::run_batch(const Answer& answer, const JobAnswer& answer_job) const {
  const auto reply_to = [&](search::Searcher& searcher, const BatchLine& line,
                            bool is_job) -> Result<std::string> {
    if (line.text.size() > max_text_bytes) {
      return fail("the line is longer than 64 KiB; give one position a line");
    }
    if (fresh) searcher.clear();
    if (is_job) return answer_job(searcher, line);
    return read_record(line.text, given.reading).and_then([&](const Record& asked) {
      return answer(searcher, coach::Match(asked));
    });
  };

  std::vector<search::Searcher> searchers;
  if (counts_lines) searchers.push_back(search.make_searcher());
  if (!counts_lines) searchers = search.make_batch_searchers();
  std::atomic status = Status::done;
  const InputFile input = open_file(given.file.value_or("-"));
  LineReader reader(input.get());
  answer_in_order(reader, searchers, [&](search::Searcher& searcher, const BatchLine& line) {
    const std::string plain = normalized(line.text);
    if (plain.empty() && line.text.size() <= max_text_bytes) return std::string();
    const bool is_job = answer_job && plain.starts_with('{') && !plain.starts_with("{{");
    const auto reply = reply_to(searcher, line, is_job);
    if (reply) return *reply;
    status = Status::bad_input;
    const std::string message = with_hint(reply.error());
    service::Json refusal = error_json(reply.error(), service::FrontEnd::command);
    refusal["line_number"] = line.number;
    return json || is_job ? service::to_line(refusal)
                          : fmt::format("error on line {}: {}", line.number, message);
  });
  return status;
}

}  // namespace oxo::cli
