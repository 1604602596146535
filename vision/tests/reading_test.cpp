#include "vision/reading.hpp"

#include <gmock/gmock.h>

#include <oxo/notation.hpp>

#include "testkit/screens/photos/photos.hpp"
#include "vision/imgproc/pyramid.hpp"
#include "vision/tests/labelled.hpp"
#include "vision/tests/scenes.hpp"

namespace oxo::vision {
namespace {

using testing::HasSubstr;

bool are_centres_in_cells(const Lattice& lattice, const std::vector<screens::Rect>& cells) {
  auto truth = cells.begin();
  for (int row = lattice.rows - 1; row >= 0; --row) {
    for (int column = 0; column < lattice.columns; ++column) {
      const Box box = lattice.box_of({column, row});
      if (!truth++->contains(box.x + box.width / 2.0, box.y + box.height / 2.0)) return false;
    }
  }
  return true;
}

Image resized(const Image& image, double scale) {
  Pyramid pyramid(image);
  return pyramid.colours(onto(area_of(pyramid.size())), {static_cast<int>(image.width * scale),
                                                         static_cast<int>(image.height * scale)});
}

bool shows(const Reading& reading, const screens::Board& board) {
  return shows(reading, rows_of(board));
}

constexpr std::string_view full_rack = "..xoxox/oxxoxoo/xooxoxx/oxxoxoo/xooxoxx/xoxoxoo";

class EverySize : public testing::TestWithParam<std::string> {};

TEST_P(EverySize, IsReadInEveryTidyTheme) {
  for (std::uint64_t theme = 0; theme < 12; ++theme) {
    const screens::Scene scene = scene_of(GetParam(), theme);
    const auto reading = read_board(image_of(scene));
    ASSERT_EQ(text_of(reading), GetParam()) << "theme " << theme;
    EXPECT_EQ(reading->gravity, scene.board->gravity);
    EXPECT_TRUE(are_centres_in_cells(reading->lattice, screens::draw(scene).cells));
  }
}

INSTANTIATE_TEST_SUITE_P(Reading, EverySize,
                         testing::Values(".../.../...", midgame, "xox/xoo/oxx",
                                         "x..o/.xo./..../o..x", "...../.xo../..x../..o../.....",
                                         "x....o/....../..xo../..ox../....../o....x",
                                         "......./......./......./......./......./.......", rack));

TEST(Reading, IsRarelyInDoubtAndHardlyEverWrongOnWildScreens) {
  int boards = 0;
  int read = 0;
  int wrong = 0;
  for (std::uint64_t seed = 10'000; seed < 10'120; ++seed) {
    const screens::Scene scene = screens::random_scene(seed, 400);
    const auto reading = read_board(image_of(scene));
    boards += scene.board.has_value();
    if (reading) ++(scene.board && shows(*reading, *scene.board) ? read : wrong);
  }
  EXPECT_GE(read, boards * 9 / 10);
  EXPECT_LE(wrong, 1);
}

TEST(Reading, ReadsMostHarshPhotographs) {
  for (const auto subject : {screens::Subject::paper, screens::Subject::rack}) {
    int read = 0;
    int wrong = 0;  // A few have discs that hardly differ from the holes.
    for (std::uint64_t seed = 10'000; seed < 10'025; ++seed) {
      const screens::Photo photo = screens::random_photo(seed, subject, 360);
      const auto reading = read_board(image_of(photo.screen.picture));
      if (reading) ++(shows(*reading, *photo.board) ? read : wrong);
    }
    EXPECT_GE(read, 19);
    EXPECT_LE(wrong, subject == screens::Subject::rack ? 1 : 0);
  }
}

TEST(Reading, FollowsATiltedScreen) {
  for (const std::string_view board : {midgame, rack, full_rack}) {
    for (const double degrees : {-28.0, -6.0, 5.5, 7.0, 17.0}) {
      EXPECT_EQ(text_of(read_board(turned(image_of(scene_of(board, 1)), degrees))), board)
          << degrees;
    }
  }
}

TEST(Reading, DoubtsARackThatIsNotUpright) {
  for (std::uint64_t theme = 0; theme < 6; ++theme) {
    for (const double degrees : {90.0, 180.0}) {
      const auto reading = read_board(turned(image_of(scene_of(rack, theme)), degrees));
      EXPECT_FALSE(reading) << theme << " at " << degrees << ": " << text_of(reading);
    }
  }
}

TEST(Reading, TakesCornersInAnyOrder) {
  const Image image = turned(image_of(scene_of(midgame, 2)), 20);
  const Quad found = read_board(image).value().lattice.corners();
  std::array order{0, 1, 2, 3};
  do {
    const Quad given{found[order[0]], found[order[1]], found[order[2]], found[order[3]]};
    EXPECT_EQ(check_corners(image, given, Game()).value(), found);
  } while (std::ranges::next_permutation(order).found);
  EXPECT_EQ(text_of(beyond_doubt(guess_board(image, found, Game()))), midgame);

  const auto refusal = [&](const Quad& quad) {
    return check_corners(image, quad, Game()).error().message;
  };
  EXPECT_THAT(refusal({{{0, 0}, {200, 0}, {40, 40}, {0, 200}}}), HasSubstr("between the other"));
  EXPECT_THAT(refusal(corners_of({0, 0, 200, 20})), HasSubstr("too close"));
  EXPECT_THAT(refusal(corners_of({0, 0, 9999, 200})), HasSubstr("far outside"));
  EXPECT_THAT(refusal(corners_of({0, 0, NAN, 200})), HasSubstr("far outside"));
}

TEST(Reading, FindsNoBoardInMenusAndAdverts) {
  for (std::uint64_t theme = 0; theme < 12; ++theme) {
    EXPECT_FALSE(read_board(image_of(screens::Scene{.theme = theme}))) << theme;
    EXPECT_FALSE(
        read_board(image_of(screens::Scene{.theme = theme, .cover = screens::Cover::advert})))
        << theme;
  }
}

TEST(Reading, FindsNoBoardInImagesOfOddSizes) {
  for (const auto& [width, height] :
       {std::pair{1, 1}, {1, 5000}, {5000, 2}, {39, 39}, {4000, 90}}) {
    const Image image{width, height, std::vector<std::uint8_t>(width * height * 3)};
    EXPECT_EQ(text_of(read_board(image)), "no board found");
  }
}

TEST(Reading, SurvivesRescalingRecompressionAndInversion) {
  for (std::uint64_t theme = 20; theme < 28; ++theme) {
    const std::string_view board = theme % 4 == 0 ? rack : midgame;
    const screens::Scene scene = scene_of(board, theme);
    Image image = image_of(scene);
    EXPECT_EQ(text_of(read_board(resized(image, 0.6))), board) << theme;
    EXPECT_EQ(text_of(read_board(resized(image, 2.3))), board) << theme;
    const auto jpeg = screens::to_jpeg(screens::draw(scene).picture, 40);
    EXPECT_EQ(text_of(decode_image(jpeg).and_then(read_board)), board) << theme;
    for (std::uint8_t& value : image.rgb) value = 255 - value;
    EXPECT_EQ(text_of(read_board(image)), board) << theme;
  }
}

TEST(Reading, ReportsWhatIsDrawnThoughNoGameLeadsThere) {
  for (const char* board : {"xxx/x../..o", "......./......./......./......./xx...../xxx.o.."}) {
    EXPECT_EQ(text_of(read_board(image_of(scene_of(board, 1)))), board);
  }
}

TEST(Reading, ReadsRacksOfEveryUsualSize) {
  std::uint64_t theme = 0;
  for (const auto& [columns, rows] :
       {std::pair{5, 4}, {6, 5}, {7, 7}, {8, 7}, {8, 8}, {9, 6}, {9, 7}, {10, 7}}) {
    screens::Board board{columns, rows, true, std::string(columns * rows, '.')};
    board.cells.replace(columns * (rows - 1), 4, "oxxo")[columns * (rows - 2) + 1] = 'x';
    const auto reading = read_board(image_of({.theme = ++theme, .board = board}));
    ASSERT_EQ(text_of(reading), rows_of(board));
    EXPECT_TRUE(reading->gravity);
  }
}

TEST(Reading, ReadsMostGomokuAppsAndNoneWrongly) {
  int read = 0;
  for (std::uint64_t seed = 10'000; seed < 10'024; ++seed) {
    const screens::Scene scene = screens::random_gomoku_scene(seed);
    const screens::Screen screen = screens::draw(scene);
    const auto reading = read_board(image_of(screen.picture));
    // Nine lines within a frame look just as eleven do.
    const bool is_open = screen.lines == screens::Lines::on_to_a_frame && scene.board->columns < 15;
    if (!reading || is_open) continue;
    EXPECT_TRUE(shows(*reading, *scene.board)) << seed;
    EXPECT_EQ(game_of(*reading, {}).value().k(), 5) << seed;
    ++read;
  }
  EXPECT_GE(read, 13);
}

TEST(Reading, SeesLettersOnABoardOfARacksSize) {
  const std::string board = "......./......./......./......./...x.../..xo...";
  for (std::uint64_t theme = 0; theme < 4; ++theme) {
    screens::Scene scene = scene_of(board, theme);
    scene.board->gravity = false;
    EXPECT_EQ(text_of(read_board(image_of(scene))), board) << theme;
  }
}

TEST(Reading, DoesNotTakeTheRowsBesideADialogForAWholeBoard) {
  for (const std::uint64_t seed : {11, 30, 53, 109}) {
    screens::Scene scene = screens::random_scene(seed, 300);
    scene.cover = screens::Cover::dialog;
    EXPECT_FALSE(read_board(image_of(scene))) << seed;
  }
}

TEST(Reading, DoesNotTakeStruckDiscsForHoles) {
  const screens::Scene scene = screens::random_scene(204);
  const auto reading = read_board(image_of(scene));
  EXPECT_TRUE(!reading || shows(*reading, *scene.board)) << text_of(reading);
}

TEST(Reading, TakesNoPalePreviewForAMark) {
  Image image = image_of(scene_of(midgame, 1));
  std::ranges::transform(image.rgb, image_of(scene_of("xo./.x./x.o", 1)).rgb, image.rgb.begin(),
                         [](int without, int with) { return (4 * without + with + 2) / 5; });
  EXPECT_THAT(text_of(read_board(image)),
              testing::AnyOf(midgame, HasSubstr("cell a1 is not clearly")));
}

TEST(Reading, CallsTheCommonerDiscXAndOnATieTheLeftmost) {
  const std::string above = "......./......./......./......./......./";
  EXPECT_EQ(text_of(read_board(image_of(scene_of(above + ".xoo...", 1)))), above + ".oxx...");
  EXPECT_EQ(text_of(read_board(image_of(scene_of(above + "..o..x.", 1)))), above + "..x..o.");
  EXPECT_EQ(text_of(read_board(image_of(scene_of(above + "...o...", 1)))), above + "...x...");
}

TEST(Reading, TakesABoxInPlaceOfASearch) {
  const screens::Scene scene = scene_of(midgame, 2);
  const screens::Rect first = screens::draw(scene).cells.front();
  const Box box{static_cast<int>(first.x), static_cast<int>(first.y),
                static_cast<int>(first.width * 3), static_cast<int>(first.height * 3)};
  const Image image = image_of(scene);
  const auto reading = read_box(image, box, Game());
  ASSERT_EQ(text_of(reading), midgame);
  EXPECT_EQ(reading->box, box);
  EXPECT_THAT(text_of(read_box(image, {300, 0, 90, 90}, Game())), HasSubstr("leaves the image"));
  EXPECT_THAT(text_of(read_box(image, {0, 0, 90, 20}, Game())), HasSubstr("too small"));
}

TEST(Reading, TakesGivenCornersAsAHint) {
  for (const std::string_view rows : {midgame, rack}) {
    for (std::uint64_t theme = 1; theme <= 3; ++theme) {
      const Image image = image_of(scene_of(rows, theme));
      const Reading found = read_board(image).value();
      Quad corners = found.lattice.corners();
      const double cell = length_of(corners[1] - corners[0]) / found.lattice.columns;
      for (Point& corner : corners) corner = corner + Point{0.3 * cell, 0.3 * cell};
      EXPECT_EQ(text_of(beyond_doubt(guess_board(image, corners, *game_of(found, {})))), rows)
          << theme;
    }
  }
}

TEST(Reading, DoubtsCornersThatHoldNoSuchBoard) {
  const Image image = image_of(scene_of(rack, 3));
  const Quad corners = read_board(image).value().lattice.corners();
  for (const char* game :
       {"3,3,3", "5,4,4,gravity", "7,7,4,gravity", "8,6,4,gravity", "9,7,4,gravity"})
    EXPECT_FALSE(beyond_doubt(guess_board(image, corners, *parse_game(game)))) << game;
}

TEST(Reading, IsAnnotatedOnTheBoardAloneWithWhatWasRead) {
  const Image image = image_of(scene_of(midgame, 2));
  const Reading reading = read_board(image).value();
  const Image marked = annotated(image, reading);
  const Box& box = reading.box;
  const Area near{box.x - 2.0, box.y - 2.0, box.width + 4.0, box.height + 4.0};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      ASSERT_TRUE(near.contains({1.0 * x, 1.0 * y}) ||
                  std::equal(image.at(x, y), image.at(x + 1, y), marked.at(x, y)));
    }
  }
  // The tags of an X, an O and an empty cell are red, blue and green.
  for (const auto& [cell, channel] : {std::pair{Cell{0, 2}, 0}, {{1, 2}, 2}, {{2, 2}, 1}}) {
    const Box tag = reading.lattice.box_of(cell);
    const std::uint8_t* colour = marked.at(tag.x + 1, tag.y + 1);
    EXPECT_EQ(std::max_element(colour, colour + 3) - colour, channel);
  }
}

}  // namespace
}  // namespace oxo::vision
