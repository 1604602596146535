// Apps whose marks the bot has to learn, and gomoku.

#include <oxo/notation.hpp>

#include "bot/tests/expectations.hpp"

namespace oxo::bot {
namespace {

/// The share of the positions played that the reader fails on, or misreads, with no help.
double share_unread(Rig& rig) {
  int unread = 0;
  int all = 0;
  for (const phone::GameLog& game : rig.app().games()) {
    for (const Position& position : game.positions) {
      screens::Board board{.cells = to_string(position)};
      std::erase(board.cells, '/');
      screens::Picture picture = screens::draw({.theme = rig.app_settings.themes[0],
                                                .variety = rig.app_settings.variety,
                                                .width = rig.model.width,
                                                .height = rig.model.height,
                                                .board = board,
                                                .pictures = rig.app_settings.pictures})
                                     .picture;
      const auto reading = vision::read_board({picture.width, picture.height, picture.rgb});
      unread += !reading || to_string(*reading) != to_string(position);
      ++all;
    }
  }
  return 1.0 * unread / all;
}

void play_four_games(Rig& rig, std::uint64_t theme) {
  rig.app_settings.themes = {theme};
  rig.app_settings.seatings = all_seatings;
  rig.app_settings.opponent = random_opponent(theme);
  rig.app_settings.restart_seconds = 2;
  rig.settings.games = 4;
  expect_perfect(rig, rig.run());
}

class BotPictures : public testing::TestWithParam<int> {};

TEST_P(BotPictures, AreLearntFromTheCellUnderItsTap) {
  Rig rig;
  rig.app_settings.pictures = true;
  rig.app_settings.reply_seconds = GetParam() % 2 == 0 ? 0 : 0.8;
  play_four_games(rig, GetParam());
  EXPECT_GT(share_unread(rig), 0.5);
}

INSTANTIATE_TEST_SUITE_P(Themes, BotPictures, testing::Range(0, 12));

TEST(BotMarks, ThatTheReaderDoubtsAreLearntToo) {
  int doubted = 0;
  for (std::uint64_t theme = 0; doubted < 4; ++theme) {
    ASSERT_LT(theme, 2000U);
    const auto is_read = [&](const char* cells) {
      screens::Picture picture = screens::draw({.theme = theme,
                                                .variety = screens::Variety::wild,
                                                .width = phone::Model().width,
                                                .height = phone::Model().height,
                                                .board = screens::Board{.cells = cells},
                                                .mouse = false})
                                     .picture;
      return vision::read_board({picture.width, picture.height, picture.rgb}).has_value();
    };
    if (is_read("x...o..x.") || !is_read(".........")) continue;
    SCOPED_TRACE(theme);
    ++doubted;
    Rig rig;
    rig.app_settings.variety = screens::Variety::wild;
    rig.app_settings.reply_seconds = 0.8;  // So that it sees each board empty.
    play_four_games(rig, theme);
  }
}

class BotGomoku : public testing::TestWithParam<int> {};

TEST_P(BotGomoku, IsPlayedAndWon) {
  Rig rig;
  rig.model.width = 540;
  rig.model.height = 960;
  rig.app_settings.game = *parse_game(GetParam() % 3 == 0 ? "11,11,5" : "gomoku");
  rig.app_settings.themes = {static_cast<std::uint64_t>(GetParam())};
  rig.app_settings.seatings = {all_seatings[GetParam() % 2]};
  rig.limits.nodes = 2000;
  expect_clean(rig, rig.run());
  EXPECT_THAT(rig.transcript.outcomes, ElementsAre(Value::win));
}

// Theme 3 draws no lines.
INSTANTIATE_TEST_SUITE_P(Themes, BotGomoku, testing::Values(0, 1, 2, 4, 5, 6));

}  // namespace
}  // namespace oxo::bot
