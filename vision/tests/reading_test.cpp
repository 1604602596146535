#include "vision/reading.hpp"

#include <gmock/gmock.h>

#include "vision/cells/marks.hpp"
#include "vision/imgproc/pyramid.hpp"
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
  return pyramid.colours(area_of(pyramid.size()), {static_cast<int>(image.width * scale),
                                                   static_cast<int>(image.height * scale)});
}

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
    if (!reading) continue;
    std::string cells = to_string(*reading);
    std::erase(cells, '/');
    // Nothing on the screen says which colour of disc is X.
    std::string swapped = cells;
    for (char& cell : swapped) cell = cell == '.' || !reading->gravity ? cell : 'x' + 'o' - cell;
    ++(scene.board && (scene.board->cells == cells || scene.board->cells == swapped) ? read
                                                                                     : wrong);
  }
  EXPECT_GE(read, boards * 9 / 10);
  EXPECT_LE(wrong, 1);
}

TEST(Reading, FindsNoBoardInMenusAndAdverts) {
  for (std::uint64_t theme = 0; theme < 12; ++theme) {
    EXPECT_FALSE(read_board(image_of({.theme = theme}))) << theme;
    EXPECT_FALSE(read_board(image_of({.theme = theme, .cover = screens::Cover::advert}))) << theme;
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

TEST(Reading, TakesAPlainCircleForAnOUnlessItIsWhatEmptyCellsLookLike) {
  const auto second_cell = [](CellClass of_the_rest) {
    std::vector<Probabilities> cells(9);
    for (int at = 0; at < 9; ++at) {
      const CellClass kind = at == 0 ? CellClass::x : at == 1 ? CellClass::round : of_the_rest;
      cells[at][static_cast<int>(kind)] = 1;
    }
    return read_marks({3, 3}, cells).value().stones[1];
  };
  EXPECT_EQ(second_cell(CellClass::blank), Side::o);
  EXPECT_EQ(second_cell(CellClass::round), std::nullopt);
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

TEST(Reading, DoubtsAFaintMark) {
  Image image = image_of(scene_of(midgame, 1));
  std::ranges::transform(image.rgb, image_of(scene_of("xo./.x./x.o", 1)).rgb, image.rgb.begin(),
                         [](int without, int with) { return (4 * without + with + 2) / 5; });
  EXPECT_THAT(text_of(read_board(image)), HasSubstr("cell a1 is much paler"));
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
