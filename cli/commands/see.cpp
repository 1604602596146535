#include <cmath>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/screenshot.hpp"
#include "cli/options/options.hpp"
#include "vision/turn.hpp"

namespace oxo::cli {
namespace {

struct SeeRequest {
  std::string image;
  std::optional<std::string> annotate;
  service::See place;
  std::optional<Game> game;
  bool json = false;
};

void print_reading(const vision::Reading& reading) {
  const auto& [x, o] = reading.disc_colours;
  std::string colours = x ? fmt::format("; x is {}", vision::colour_name(*x)) : "";
  if (o) colours += fmt::format(", o is {}", vision::colour_name(*o));
  // The board stands alone on standard output, ready to be handed to another command.
  note(fmt::format("A {}x{} board{} at {}, confidence {:.2f}{}", reading.lattice.columns,
                   reading.lattice.rows, reading.gravity ? " with gravity" : "",
                   to_string(reading.box), std::floor(reading.confidence * 100) / 100, colours));
  print_line(to_string(reading));
}

Status see(const SeeRequest& request) {
  std::error_code ignored;
  if (request.annotate &&
      std::filesystem::equivalent(Path(request.image), Path(*request.annotate), ignored)) {
    throw Failure{Status::bad_input, "--annotate would overwrite the picture; name another file"};
  }
  const vision::Image image = read_image(request.image);
  const auto guess = request.place.run(image, request.game);
  stop_if_interrupted();
  const Result<void> found = guess.and_then(&service::Sighting::beyond_doubt);
  if (request.json && !found && found.error().code == ErrorCode::no_board) {
    service::Json json = guess ? service::See::json(*guess) : service::Json{{"found", false}};
    json["reason"] = with_hint(found.error());
    print_line(service::to_line(json));
    return Status::failed;
  }
  const service::Sighting sighting = need_board(request.image, guess);
  const vision::Reading& reading = sighting.reading;
  if (request.annotate) {
    const auto png = need(vision::encode_png(vision::annotated(image, reading)), Status::failed);
    OutputFile(*request.annotate).commit(std::as_bytes(std::span(png)));
  }
  if (request.json) {
    print_line(service::to_line(service::See::json(sighting)));
  } else {
    print_reading(reading);
  }
  return Status::done;
}

}  // namespace

Command see_command() {
  const auto request = std::make_shared<SeeRequest>();
  Command command{
      "see",
      "Read the board in a screenshot or a photograph",
      {"oxo see screenshot.png", "oxo see photo.jpg --annotate seen.png --json",
       "oxo see screenshot.png --box 40,600,1000,1000 --game 4,4,4"},
      {argument("IMAGE", "A PNG, JPEG, WebP, BMP or GIF file", request->image),
       text("--annotate", "FILE", "Write a PNG that shows what was read", request->annotate),
       game_option(request->game), json_option(request->json)},
      [request] { return see(*request); }};
  command.add(request->place.options());
  return command;
}

}  // namespace oxo::cli
