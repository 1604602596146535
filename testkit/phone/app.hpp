// A game app: its rules, its opponent, and the habits that make real ones hard to play.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <oxo/position.hpp>
#include <string>
#include <vector>

#include "testkit/screens/screens.hpp"

namespace oxo::phone {

struct Seating {
  Side player = Side::x;
  Side first = Side::x;
};

/// Something that comes over the game once, when a game's board first holds so many stones.
struct Interruption {
  int game = 0;
  int stones = 0;
  double seconds = 0;
  screens::Cover cover = screens::Cover::advert;
};

struct AppSettings {
  Game game;
  std::vector<Seating> seatings{{}};     ///< For each game, round and round.
  std::vector<std::uint64_t> themes{1};  ///< Likewise.
  screens::Variety variety = screens::Variety::tidy;
  bool pictures = false;      ///< The marks are pictures.
  std::vector<Move> opening;  ///< The first game is found after these moves.
  std::function<Move(const Position&)> opponent;
  double reply_seconds = 0;
  double animation_seconds = 0;

  /// The final board is shown under `final_cover` until the next game, which begins after
  /// `restart_seconds` or on a tap at the top left corner.
  screens::Cover final_cover = screens::Cover::none;
  std::optional<double> restart_seconds;
  std::vector<Interruption> interruptions;
};

struct GameLog {
  Side player;
  std::vector<Position> positions;  ///< From where it was found to where it stands.
};

/// Times are in seconds, and never go back.
class App {
 public:
  static constexpr int button_side = 12;

  explicit App(AppSettings app_settings);

  const screens::Picture& show(double now, int width, int height);

  /// A tap on a pixel of the picture that was last shown.
  void tap(double now, double x, double y);

  /// A legal move by the phone's owner.
  void play(double now, Move move);

  const std::vector<GameLog>& games() const { return games_; }
  const Position& position() const { return games_.back().positions.back(); }

  /// Why each tap that did nothing was wrong.
  const std::vector<std::string>& stray_taps() const { return stray_taps_; }

 private:
  void advance(double now);
  void begin_game(double time);
  void make_move(double time, Move move);
  void changed(double time);
  screens::Cover cover(double now) const;
  double idle_from() const;
  std::optional<Move> move_at(double x, double y) const;
  const screens::Screen& draw(const screens::Scene& scene);

  AppSettings settings_;
  std::vector<GameLog> games_;
  std::optional<Move> last_move_;
  double changed_at_ = 0;
  Interruption interruption_;  ///< The one that began at `changed_at_`, if it has any seconds.
  std::vector<std::string> stray_taps_;

  std::map<std::string, screens::Screen> drawn_;  ///< The present position's scenes.
  std::vector<screens::Rect> cells_;
  screens::Picture blended_;
};

}  // namespace oxo::phone
