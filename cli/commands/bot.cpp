#include "bot/bot.hpp"

#include <memory>
#include <oxo/notation.hpp>
#include <oxo/record.hpp>

#include "bot/adb/adb_device.hpp"
#include "cli/commands/commands.hpp"
#include "cli/display/bot_report.hpp"
#include "cli/io/console.hpp"
#include "cli/io/screenshot.hpp"
#include "cli/options/options.hpp"

namespace oxo::cli {
namespace {

struct BotRequest {
  bot::Settings settings;
  std::optional<std::string> serial;
  std::optional<std::uint64_t> display;
  std::string side = "auto";
  Level level = Level::perfect;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> record;
  bool json = false;
  SearchOptions search{.seconds = default_seconds};
};

Result<bot::Point> parse_point(std::string_view text) {
  const std::vector<double> numbers = service::pixels_in(text);
  const auto is_pixel = [](double number) { return number >= 0; };
  if (numbers.size() == 2 && std::ranges::all_of(numbers, is_pixel)) {
    return bot::Point{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
  }
  return fail(fmt::format("{} is not a point; give X,Y in a screenshot's pixels, such as 540,1900",
                          quote(text)));
}

Status play_app(const BotRequest& request) {
  bot::Settings settings = request.settings;
  if (request.side != "auto") settings.side = need(parse_side(request.side));
  if (settings.box && !settings.game) settings.game = Game{};
  Solver solver = request.search.make_solver();
  bot::Strategy strategy(solver, request.level, request.search.limits(),
                         seed_or_random(request.seed));
  BotReport report(request.json, request.record);

  bot::AdbDevice phone =
      need(bot::AdbDevice::connect(
               {.program = environment("ADB").value_or("adb"),
                .serial = request.serial ? request.serial : environment("ANDROID_SERIAL"),
                .display = request.display ? std::optional(std::to_string(*request.display))
                                           : std::nullopt,
                .patience = settings.patience,
                .cancel = &interrupted(),
                .note = note}),
           Status::failed);

  bot::Bot player(settings, phone, strategy, report);
  const Result<void> played = player.run();
  if (!settings.dry_run || settings.games) report.conclude(player.tally());
  need(played, Status::failed);
  return Status::done;
}

}  // namespace

Command bot_command() {
  const auto request = std::make_shared<BotRequest>();
  bot::Settings& settings = request->settings;
  Command command{
      "bot",
      "Play the app on an Android phone, through adb",
      {"oxo bot", "oxo bot --games 10 --again 540,1900", "oxo bot --dry-run --record frames",
       "oxo bot --game 5,5,4 --box 40,700,1000,1000"},
      {text("--serial", "SERIAL", "The device, as `adb devices` lists it", request->serial),
       number("--display", "ID", "The device's display, if it has several (default: the lit one)",
              request->display, std::uint64_t{0}, UINT64_MAX),
       choice("--as", "x|o|auto", "The bot's side (default auto)", request->side),
       number("--games", "N", "Play a series (default 1 game)", settings.games, 1, 1'000'000),
       parsed("--again", "X,Y", "After a result, tap this pixel for the next game", settings.again,
              parse_point),
       number(
           "--patience", "SECONDS",
           fmt::format("How long to wait for the phone, an advert, a move or a game (default {})",
                       settings.patience),
           settings.patience, 0.0, 86'400.0),
       parsed("--game", "GAME", "COLUMNS,ROWS,K[,gravity] (default: the size on the screen)",
              settings.game, parse_game),
       service::box_option(settings.box), seed_option(request->seed),
       flag("--dry-run", "Tap nothing: advise one move, or with --games every move",
            settings.dry_run),
       text("--record", "DIR", "Keep annotated captures in this folder", request->record),
       json_option(request->json)},
      [request] { return play_app(*request); }};
  command.add(service::level_options(request->level));
  command.add(request->search.options());
  return command;
}

}  // namespace oxo::cli
