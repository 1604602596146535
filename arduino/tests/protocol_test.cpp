#include <Oxo/serial/Command.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using Oxo::Command;
using namespace std::string_view_literals;
using Parsed = std::vector<std::pair<Command::Kind, int>>;

Parsed commands_in(std::string_view text, int side = 3, bool gravity = false) {
  Oxo::LineReader line;
  Parsed commands;
  for (const char byte : text) {
    line.add(byte, 0);
    if (!line.complete()) continue;
    const Command command = Oxo::CommandParser(side, side, gravity).parse(line);
    commands.emplace_back(command.kind, command.argument);
    line.nextLine();
  }
  return commands;
}

TEST(SerialProtocol, ReadsACellHoweverItIsTyped) {
  for (const char* text : {"a1\n", "7\r", "A1\r\n", "\n\n \t a1  \n\n",
                           "\xEF\xBB\xBF"
                           "a1\n",
                           "a2\b1\n",
                           "a 2\x7F\x7F"
                           "1\n",
                           "07\n"}) {
    EXPECT_EQ(commands_in(text), (Parsed{{Command::Play, 6}})) << text;
  }
  EXPECT_EQ(commands_in("e1\n25\na5\n", 5),
            (Parsed{{Command::Play, 24}, {Command::Play, 24}, {Command::Play, 0}}));
}

TEST(SerialProtocol, ReadsEveryCommand) {
  EXPECT_EQ(commands_in("new human\nNew   Arduino\ndemo\nnew\nlevel easy\nlevel perfect\n"),
            (Parsed{{Command::New, 0},
                    {Command::New, 1},
                    {Command::New, 2},
                    {Command::Again, 0},
                    {Command::SetLevel, 0},
                    {Command::SetLevel, 3}}));
  EXPECT_EQ(commands_in("edit\ngo human\nGo  Arduino\n"),
            (Parsed{{Command::Edit, 0}, {Command::Go, 0}, {Command::Go, 1}}));
  EXPECT_EQ(commands_in("setup\nhelp\nUndo\n"),
            (Parsed{{Command::Setup, 0}, {Command::Help, 0}, {Command::Undo, 0}}));
}

TEST(SerialProtocol, ReadsANumberOrALetterAsAColumnUnderGravity) {
  EXPECT_EQ(
      commands_in("1\n07\nD\nb1\n", 7, true),
      (Parsed{{Command::Drop, 0}, {Command::Drop, 6}, {Command::Drop, 3}, {Command::Play, 43}}));
  EXPECT_EQ(commands_in("0\n8\nh\n44\n", 7, true), Parsed(4, {Command::BadCell, 0}));
}

TEST(SerialProtocol, NamesWhatIsWrong) {
  const std::vector<std::pair<Command::Kind, std::vector<std::string_view>>> cases{
      {Command::BadCell, {"0", "10", "d1", "a4", "a0", "261", "65541", "a258"}},
      {Command::BadStart, {"new game", "new human please"}},
      {Command::BadNext, {"go", "go demo", "go x", "go human now"}},
      {Command::BadLevel, {"level", "level 3", "level easyish"}},
      {Command::Unknown, {"a", "5 5", "-5", "5x", "b2b2", "newhuman", "5\0"sv, "\xFF", "help me"}},
  };
  for (const auto& [kind, texts] : cases) {
    for (const std::string_view text : texts) {
      EXPECT_EQ(commands_in(std::string(text) + '\n'), (Parsed{{kind, 0}})) << text;
    }
  }
}

TEST(SerialProtocol, RefusesALongLineOnceAndThenGoesOn) {
  EXPECT_EQ(commands_in(std::string(1000, '5') + "\r\n5" + std::string(1000, ' ') + '\n'),
            (Parsed{{Command::TooLong, 0}, {Command::Play, 4}}));
}

TEST(SerialProtocol, SilenceEndsALineOnlyUntilALineEndingIsSeen) {
  constexpr std::uint32_t just_before_the_clock_wraps = -50;
  Oxo::LineReader line;
  line.add('5', just_before_the_clock_wraps);
  line.wait(49);
  EXPECT_FALSE(line.complete());
  line.wait(50);
  EXPECT_TRUE(line.complete());

  line.nextLine();
  line.add('\n', 100);
  line.add('b', 200);
  line.wait(5000);
  EXPECT_FALSE(line.complete());
}

}  // namespace
