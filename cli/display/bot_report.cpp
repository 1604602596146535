#include "cli/display/bot_report.hpp"

#include <fmt/core.h>

#include <array>
#include <oxo/internal/names.hpp>
#include <oxo/notation.hpp>

#include "base/text.hpp"
#include "cli/display/drawing.hpp"
#include "cli/failure.hpp"
#include "cli/io/console.hpp"
#include "cli/io/files.hpp"
#include "service/json.hpp"

namespace oxo::cli {
namespace {

service::Json move_event(std::string_view event, Move move, Side side,
                         std::optional<bot::Point> tap) {
  service::Json json{{"event", event}, {"move", to_string(move)}};
  if (tap) json["tap"] = {tap->x, tap->y};
  json["side"] = to_string(side);
  return json;
}

}  // namespace

BotReport::BotReport(bool json, const std::optional<std::string>& record)
    : json_(json), folder_(record) {
  if (!folder_) return;
  std::error_code error;
  std::filesystem::create_directories(*folder_, error);
  if (error) {
    throw Failure{Status::failed, fmt::format("cannot record in {}: {}", *record, error.message())};
  }
  const OutputFile trial(free_frame_name());
}

void BotReport::moved(const bot::Played& played) {
  const auto& [move, side, after, tap] = played;
  if (json_) {
    print_line(service::to_line(move_event(tap ? "move" : "seen", move, side, tap)));
    return;
  }
  print_line(tap ? fmt::format("oxo plays {} as {} (tap {},{})", to_string(move), name_of(side),
                               tap->x, tap->y)
                 : fmt::format("{} plays {}", name_of(side), to_string(move)));
  if (after.is_over() && is_terminal(stdout)) print(draw_board(after, move));
}

void BotReport::advised(const Position& position, Move move, bot::Point tap) {
  if (json_) {
    service::Json event = move_event("move", move, position.turn(), tap);
    event["dry_run"] = true;
    print_line(service::to_line(event));
    return;
  }
  print(draw_board(position));
  print_line(fmt::format("oxo advises {} for {} (tap {},{})", to_string(move),
                         name_of(position.turn()), tap.x, tap.y));
}

void BotReport::finished(Value outcome, bool seen) {
  constexpr std::array<std::string_view, 3> results{"oxo loses", "Draw", "oxo wins"};
  print_line(json_ ? service::to_line(
                         {{"event", "result"}, {"outcome", to_string(outcome)}, {"seen", seen}})
                   : fmt::format("{}{}", results.at(static_cast<std::size_t>(outcome)),
                                 seen ? "" : " (deduced: the final board was not shown)"));
}

void BotReport::note(std::string_view sentence) { cli::note(sentence); }

void BotReport::conclude(const coach::Tally& tally) const {
  const auto [wins, draws, losses] = tally;
  print_line(json_ ? service::to_line(
                         {{"event", "tally"}, {"wins", wins}, {"draws", draws}, {"losses", losses}})
                   : fmt::format("Tally: {}, {}, {} {}", counted(wins, "win"),
                                 counted(draws, "draw"), losses, losses == 1 ? "loss" : "losses"));
}

void BotReport::saw(const bot::Observation& observation) {
  if (!folder_ || observation.image->width == 0) return;
  const auto png = need(
      vision::encode_png(observation.reading ? annotated(*observation.image, *observation.reading)
                                             : *observation.image),
      Status::failed);
  OutputFile(free_frame_name()).commit(std::as_bytes(std::span(png)));
}

// The frames of an earlier run in the same folder are kept.
std::filesystem::path BotReport::free_frame_name() {
  const auto name = [this] { return *folder_ / fmt::format("{:05}.png", frame_); };
  while (std::filesystem::exists(name())) ++frame_;
  return name();
}

}  // namespace oxo::cli
