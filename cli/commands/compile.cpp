#include <memory>
#include <oxo/notation.hpp>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/options/options.hpp"
#include "compiler/header.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

struct CompileRequest {
  std::optional<Game> game;
  std::optional<std::string> output;
  std::size_t max_bytes = compiler::CompileLimits{}.bytes;
  bool table = false;
  bool json = false;
  SearchOptions search;
};

struct Compiled {
  std::string header;
  std::size_t positions;
  std::size_t corrections;
  std::size_t bytes;
};

Compiled compile_table(const CompileRequest& request) {
  Solver solver = request.search.make_solver();
  const compiler::RatingTable table = compiler::compile_table(solver);
  if (table.bytes() > request.max_bytes) {
    throw Failure{Status::failed,
                  fmt::format("the table takes {} bytes; raise --max-bytes", table.bytes())};
  }
  return {to_header(table), table.positions, 0, table.bytes()};
}

compiler::CompileLimits limits_for(const CompileRequest& request) {
  const auto report_walk = [](compiler::WalkProgress so_far) -> Result<void> {
    show_progress(
        fmt::format("{} positions, {} moves stored", so_far.positions, so_far.stored_moves));
    if (interrupted()) return fail("interrupted");
    return {};
  };
  compiler::CompileLimits limits{
      .bytes = request.max_bytes, .checkpoint = report_walk, .search = request.search.limits()};
  limits.search.on_progress = nullptr;
  return limits;
}

Compiled compile_strategy(const CompileRequest& request, Game game) {
  Solver solver = request.search.make_solver();
  if (game == compiler::connect4::game()) {
    const auto strategy =
        need(compiler::connect4::compile_strategy(solver, limits_for(request)), Status::failed);
    return {compiler::to_header(strategy), strategy.positions, strategy.stored_moves,
            strategy.table.bytes.size()};
  }
  const auto strategy =
      need(compiler::compile_strategy(game, solver, limits_for(request)), Status::failed);
  return {to_header(strategy), strategy.positions, strategy.corrections.size(), strategy.bytes()};
}

/// A header that has no file of its own goes to standard output, inside the JSON if there is any.
void report_compiled(const CompileRequest& request, Game game, const Compiled& compiled) {
  const std::string summary = fmt::format(
      "{}: {} positions, {} {}, {} bytes", to_string(game), compiled.positions,
      compiled.corrections, game.gravity() ? "stored moves" : "corrections", compiled.bytes);
  if (request.json) {
    service::Json json{{"game", to_string(game)},
                       {"positions", compiled.positions},
                       {"corrections", compiled.corrections},
                       {"bytes", compiled.bytes}};
    if (!request.output) json["header"] = compiled.header;
    print_line(service::to_line(json));
  } else if (request.output) {
    print_line(summary);
  } else {
    print(compiled.header);
    note(summary);
  }
}

Status compile(const CompileRequest& request) {
  const Game game = request.game.value_or(Game{});
  if (request.table && game != Game{}) {
    throw Failure{Status::bad_input, "--table is for 3,3,3 alone; leave it out for this game"};
  }
  need(compiler::check_compilable(game));

  std::optional<OutputFile> file;
  if (request.output) file.emplace(*request.output);
  const Compiled compiled =
      request.table ? compile_table(request) : compile_strategy(request, game);
  if (file) file->commit(compiled.header);
  report_compiled(request, game, compiled);
  return Status::done;
}

}  // namespace

Command compile_command() {
  const auto request = std::make_shared<CompileRequest>();
  Command command{
      "compile",
      "Write an Arduino header that plays a game perfectly, or wins Connect Four",
      {"oxo compile --game 4,3,3", "oxo compile --game 5,4,4 --output Oxo5x4.h"},
      {game_option(request->game),
       text("--output", "FILE", "Write the header here, not to standard output", request->output),
       flag("--table", "Write the table of 3x3 ratings instead", request->table),
       number("--max-bytes", "N",
              fmt::format("Refuse tables larger than this (default {})", request->max_bytes),
              request->max_bytes, std::size_t{0}, compiler::CompileLimits::most_bytes),
       json_option(request->json)},
      [request] { return compile(*request); }};
  command.add(request->search.options());
  return command;
}

}  // namespace oxo::cli
