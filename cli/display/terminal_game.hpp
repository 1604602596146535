#pragma once

#include <cstdint>
#include <optional>
#include <oxo/record.hpp>
#include <string>
#include <string_view>

#include "base/random.hpp"
#include "cli/io/line_reader.hpp"
#include "cli/options/options.hpp"
#include "coach/match.hpp"
#include "coach/tally.hpp"

namespace oxo::cli {

struct PlaySettings {
  Level level = Level::perfect;
  std::string first = "human";
  bool demo = false;
  bool two_players = false;
  bool think = false;
  std::optional<std::uint64_t> seed;
  SearchOptions search{.seconds = default_seconds};
};

/// The conversation of `oxo play`: one game after another, each from `opening`.
class TerminalGame {
 public:
  TerminalGame(const PlaySettings& settings, const Record& opening);

  /// Returns at `quit` or the end of the input.
  void run();

 private:
  template <class Request>
  auto ask(const Request& request) {
    return service::run(request, searcher_, match_, settings_.search.limits());
  }

  bool is_human(Side side) const;
  void start_game();
  void play_engine_move();
  bool ask_human();
  bool obey(std::string_view line);
  void explain(const std::optional<std::string>& move);
  void save(std::string name);
  void take_back();
  void show_board() const;
  void show_ratings();
  void show_result();
  void show_review(int drawn);
  coach::Tally score() const;

  const PlaySettings& settings_;
  const coach::Match opening_;
  coach::Match match_;
  search::Searcher searcher_;
  Random random_;
  LineReader input_{stdin};
  Side human_ = Side::x;  // Between two players, the side that the tally is kept for.
  coach::Tally earlier_games_;
  std::optional<std::string> saved_as_;
};

}  // namespace oxo::cli
