#include <cmath>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "cli/io/screenshot.hpp"
#include "cli/options/options.hpp"
#include "match/json.hpp"

namespace oxo::cli {
namespace {

struct SeeRequest {
  std::string image;
  std::optional<std::string> annotate;
  std::optional<vision::Box> box;
  std::optional<Game> game;
  bool json = false;
};

void print_reading(const vision::Reading& reading, bool json) {
  const vision::Lattice& lattice = reading.lattice;
  const vision::Box& box = reading.box;
  const double confidence = std::floor(reading.confidence * 100) / 100;
  if (json) {
    print_line(match::to_line({{"found", true},
                               {"columns", lattice.columns},
                               {"rows", lattice.rows},
                               {"gravity", reading.gravity},
                               {"board", to_string(reading)},
                               {"box", {box.x, box.y, box.width, box.height}},
                               {"confidence", confidence}}));
    return;
  }
  // The board stands alone on standard output, ready to be handed to another command.
  note(fmt::format("A {}x{} board{} at {}, confidence {:.2f}", lattice.columns, lattice.rows,
                   reading.gravity ? " with gravity" : "", to_string(box), confidence));
  print_line(to_string(reading));
}

Status see(const SeeRequest& request) {
  std::error_code ignored;
  if (request.annotate &&
      std::filesystem::equivalent(Path(request.image), Path(*request.annotate), ignored)) {
    throw Failure{Status::bad_input,
                  "--annotate would overwrite the screenshot; name another file"};
  }
  const vision::Image image = read_image(request.image);
  const auto found = board_in(image, request.box, request.game);
  stop_if_interrupted();
  if (!found && request.json) {
    print_line(match::to_line({{"found", false}, {"reason", found.error().message}}));
    return Status::failed;
  }
  const vision::Reading reading = need(about_file(request.image, found), Status::failed);
  if (request.annotate) {
    const auto png = need(vision::encode_png(vision::annotated(image, reading)), Status::failed);
    OutputFile(*request.annotate).commit(std::as_bytes(std::span(png)));
  }
  print_reading(reading, request.json);
  return Status::done;
}

}  // namespace

Command see_command() {
  const auto request = std::make_shared<SeeRequest>();
  return {"see",
          "Read the board in a screenshot",
          {"oxo see screenshot.png", "oxo see screenshot.jpg --annotate seen.png --json",
           "oxo see screenshot.png --box 40,600,1000,1000 --game 4,4,4"},
          {argument("IMAGE", "A PNG or JPEG file", request->image),
           text("--annotate", "FILE", "Write a PNG that shows what was read", request->annotate),
           box_option(request->box), game_option(request->game), json_option(request->json)},
          [request] { return see(*request); }};
}

}  // namespace oxo::cli
