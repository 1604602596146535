#include "service/practice.hpp"

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/display/drawing.hpp"
#include "cli/display/trainer.hpp"
#include "cli/io/console.hpp"
#include "cli/options/options.hpp"

namespace oxo::cli {
namespace {

struct PracticeRequest {
  PositionOptions start;
  service::StartPractice practice;
  SearchOptions search{.seconds = service::StartPractice::usual_seconds};
};

Status practise(const PracticeRequest& request) {
  const std::uint64_t seed = seed_or_random(request.practice.seed);
  search::Searcher searcher = request.search.make_searcher();
  Position position = request.start.record().position();
  const auto found = service::run(service::StartPractice{seed}, searcher, coach::Match({position}),
                                  request.search.limits());
  stop_if_interrupted();
  const coach::Practice practice = need(found);
  if (practice.opening) position = position.play(*practice.opening);
  print_line(fmt::format("{}\n{}", draw_board(position, practice.opening), practice.task));
  train(searcher, position, {.seed = seed}, request.search.limits());
  return Status::done;
}

}  // namespace

Command practice_command() {
  const auto request = std::make_shared<PracticeRequest>();
  Command command{"practice",
                  "Win a won game, or hold a drawn one, with each mistake stopped and explained",
                  {"oxo practice --game connect4", "oxo practice --game 4,4,4"},
                  request->start.options(),
                  [request] { return practise(*request); }};
  command.add(request->practice.options());
  command.add(request->search.options());
  return command;
}

}  // namespace oxo::cli
