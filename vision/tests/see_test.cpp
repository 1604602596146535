// `oxo see` and --image, run as a user runs them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "testkit/process/process.hpp"
#include "vision/tests/scenes.hpp"
#include "vision/turn.hpp"

namespace oxo::vision {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

class See : public testing::Test {
 protected:
  void save(const std::string& name, const screens::Scene& scene) const {
    const auto png = screens::to_png(screens::draw(scene).picture);
    shell.write(name, std::string(png.begin(), png.end()));
  }

  void expect_failure(std::string_view command, int status, const std::string& message) const {
    const auto outcome = shell.run(command);
    EXPECT_EQ(outcome.status, status) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr(message)) << command;
  }

  void SetUp() override { save("game.png", scene_of(midgame, 1)); }

  testkit::Shell shell;
};

TEST_F(See, PrintsTheBoardAlone) { EXPECT_EQ(shell.run("oxo see game.png").out, "xo./.x./..o\n"); }

TEST_F(See, PrintsJson) {
  EXPECT_THAT(
      shell.run("oxo see --json game.png").out,
      MatchesRegex(
          R"(\{"found":true,"columns":3,"rows":3,"gravity":false,"board":"xo\./\.x\./\.\.o",)"
          R"("box":\[[0-9]+(,[0-9]+){3}\],"confidence":[01]\.[0-9]{1,2},)"
          R"("corners":\[(\[-?[0-9]+,-?[0-9]+\],?){4}\]\}.)"));
}

TEST_F(See, SuggestsABoxWhereItFindsNoBoard) {
  save("advert.png", {.cover = screens::Cover::advert});
  expect_failure("oxo see advert.png", 1, "--corners or its --box");
  expect_failure("oxo move --image advert.png", 1, "no board found");
  const auto outcome = shell.run("oxo see --json advert.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, StartsWith(R"({"found":false,"reason":"no board found)"));
}

TEST_F(See, ReadsAGivenBox) {
  const Box box = read_board(image_of(scene_of(midgame, 1))).value().box;
  const std::string typed = fmt::format("{}, {}, {}, {}", box.x, box.y, box.width, box.height);
  EXPECT_EQ(shell.run("oxo see game.png --game 3,3,3 --box '" + typed + "'").out, "xo./.x./..o\n");
  EXPECT_EQ(shell.run("oxo see game.png --box '[" + to_string(box) + "]'").out, "xo./.x./..o\n");
  expect_failure("oxo see game.png --box 1,2,3", 2, "is no box");
  expect_failure("oxo see game.png --box 0,0,9999,90", 2, "leaves the image, which has 360x640");
}

TEST_F(See, AnnotatesACopyAndNeverTheOriginal) {
  ASSERT_EQ(shell.run("oxo see game.png --annotate seen.png").status, 0);
  const std::string file = shell.read("seen.png");
  const Image image = image_of(scene_of(midgame, 1));
  EXPECT_EQ(decode_image(std::vector<std::uint8_t>(file.begin(), file.end())).value().rgb,
            annotated(image, read_board(image).value()).rgb);
  expect_failure("oxo see game.png --annotate ./game.png", 2, "would overwrite");
  expect_failure("oxo see game.png --annotate missing/seen.png", 1, "missing/seen.png");
}

TEST_F(See, NamesWhatIsWrongWithAFile) {
  expect_failure("oxo see missing.png", 2, "missing.png");
  expect_failure(": > empty.png; oxo see empty.png", 2, "empty.png: the image is empty");
  expect_failure("head -c 900 game.png > cut.png; oxo solve --image cut.png", 2, "cut short");
  expect_failure("echo hello > text.png; oxo see --json text.png", 2, "not a PNG or JPEG");
}

TEST_F(See, GivesAPositionToTheSearchingCommands) {
  save("threat.png", scene_of("xx./.o./...", 1));
  EXPECT_EQ(shell.run("oxo move --image threat.png").out, "c3\n");
  save("four.png", scene_of("xxx./oo../..o./....", 1));
  EXPECT_THAT(shell.run("oxo solve --json --image four.png").out, HasSubstr(R"("game":"4,4,4")"));
  expect_failure("oxo analyze --image four.png --game 3,3,3", 2, "4 columns and 4 rows");
  save("illegal.png", scene_of("xxx/x../..o", 1));
  expect_failure("oxo solve --image illegal.png", 2, "illegal.png shows xxx/x../..o");
}

TEST_F(See, AsksWhoMovesWhenTheDiscsAreEven) {
  save("even.png", scene_of("......./......./......./x.....o/x.....o/x.....o", 1));
  expect_failure("oxo move --image even.png", 2, "--turn");
  EXPECT_THAT(shell.run("oxo move --json --image even.png --turn o").out, HasSubstr("g4"));

  const Reading even =
      read_board(image_of(scene_of("......./......./......./x.....o/x.....o/x.....o", 1))).value();
  for (const auto& [side, move] : {std::pair{0, "a4\n"}, {1, "g4\n"}}) {
    const std::string_view colour = colour_name(even.disc_colours[side].value());
    EXPECT_THAT(shell.run("oxo see --json even.png").out,
                HasSubstr(fmt::format(R"("{}":{{"name":"{}")", "xo"[side], colour)));
    EXPECT_EQ(shell.run(fmt::format("oxo move --image even.png --turn {}", colour)).out, move);
  }
  expect_failure("oxo move --image game.png --turn red", 2, "marks and no discs");
  expect_failure("oxo move --turn red x../.../...", 2, "no side of this board");
}

TEST_F(See, ReadsWithinGivenCorners) {
  const Image image = turned(image_of(scene_of("xx./.o./...", 1)), 25);
  const auto png = encode_png(image).value();
  shell.write("tilted.png", std::string(png.begin(), png.end()));
  std::string corners;
  for (const Point corner : read_board(image).value().lattice.corners()) {
    corners += fmt::format("[{:.0f}, {:.0f}] ", corner.x, corner.y);
  }
  EXPECT_EQ(shell.run(fmt::format("oxo see tilted.png --corners '{}'", corners)).out,
            "xx./.o./...\n");
  EXPECT_EQ(shell.run(fmt::format("oxo move --image tilted.png --corners '{}'", corners)).out,
            "c3\n");
  expect_failure("oxo see tilted.png --corners 1,2,3,4", 2, "is not four corners");
  expect_failure("oxo see tilted.png --corners 0,0,90,0,90,90,0,90 --box 0,0,90,90", 2, "not both");
  expect_failure("oxo move --corners 0,0,90,0,90,90,0,90", 2, "needs --image");
}

TEST_F(See, FollowsAGameWithALineForEachFrame) {
  save("1.png", scene_of(".../.x./...", 1));
  save("2.png", {.cover = screens::Cover::advert});
  save("3.png", scene_of("o../.x./...", 1));
  EXPECT_THAT(shell.run("oxo follow 1.png 2.png 3.png").out,
              MatchesRegex(R"(\{"found":true,[^{]*"position":"\.{3}/\.x\./\.{3}","turn":"o",[^{]*)"
                           R"(\{"found":false,"reason":[^{]*"position":"\.{3}/\.x\./\.{3}"[^{]*)"
                           R"(\{"found":true,[^{]*"turn":"x",[^{]*"moves":\["a3"\][^{]*)"));
  EXPECT_EQ(shell.run("oxo follow 2.png").status, 1);
  expect_failure("oxo follow missing.png 1.png", 2, "missing.png");
  expect_failure("oxo follow 1.png --box 0,0,9999,90", 2, "leaves the image");
}

TEST_F(See, NamesTheCellsInDoubt) {
  screens::Scene scene = scene_of(midgame, 1);
  scene.half_drawn = 0;
  save("half.png", scene);
  const auto outcome = shell.run("oxo see --json half.png");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, StartsWith(R"({"found":false,"reason":"in doubt)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("doubtful":["a3"],"guess":{"columns":3)"));
}

}  // namespace
}  // namespace oxo::vision
