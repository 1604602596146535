// A full disk, a closed pipe and Ctrl-C, for every command.

#include <fmt/core.h>

#include <map>

#include "cli/commands/commands.hpp"
#include "cli/tests/command_test.hpp"

namespace oxo::cli {
namespace {

class Ending : public Oxo {
 protected:
  // A phone that shows one board, a proof, a book that only lacks its merge, and a site.
  void SetUp() override {
    shell.write("adb", "#!/bin/sh\ncase $* in *screencap*) cat board.png ;; esac");
    out("cp '" OXO_SOURCE_DIR "/docs/images/see-board.png' board.png");
    out(R"(set -e
           chmod +x adb
           oxo solve --proof proof
           oxo split --ledger --plies 0 --out listed && oxo merge listed
           oxo split --book --plies 7 --out book
           cat book/jobs/* | oxo solve --batch > book/results/all
           mkdir -p site/web out
           cp $(command -v oxo) site
           touch site/web/index.html)");
  }

  /// Each command, with arguments that make it print something.
  static std::vector<std::string> every_command() {
    const std::map<std::string, std::string> special{{"verify", "oxo verify proof"},
                                                     {"split", "oxo split --out run$RANDOM"},
                                                     {"merge", "oxo merge book --status"},
                                                     {"see", "oxo see --json board.png"},
                                                     {"bot", "ADB=./adb oxo bot --dry-run"},
                                                     {"serve", "site/oxo serve --port 0"},
                                                     {"ledger", "oxo ledger listed/value.ledger"},
                                                     {"follow", "oxo follow board.png"},
                                                     {"brain", "oxo brain <<< ABOUT"}};
    std::vector<std::string> scripts{"oxo --help", "oxo --version", "oxo solve --batch <<< 5"};
    for (const Command& command : all_commands()) {
      const auto found = special.find(command.name);
      scripts.push_back(found == special.end() ? "oxo " + command.name : found->second);
    }
    return scripts;
  }

  /// Presses Ctrl-C, again and again, from when `command` handles it and the shell's test `ready`
  /// holds. Descriptor 3 is a pipe that nobody writes to, and 4 a full one that nobody reads.
  testkit::Outcome with_ctrl_c(const std::string& command, const std::string& ready) const {
    return shell.run(fmt::format(R"(
      mkfifo keys full; exec 3<>keys 4<>full; rm keys full
      dd if=/dev/zero of=/dev/fd/4 oflag=nonblock status=none 2>/dev/null
      {} &
      field() {{ cut -d ' ' -f "$1" /proc/$!/stat; }}
      until [[ $(field 2) == *oxo* ]] && (( $(field 34) & 2 )) && {}; do
        kill -0 $! || exit 99
        sleep 0.02
      done
      while kill -INT $! 2>/dev/null; do sleep 0.1; done
      wait $!)",
                                 command, ready));
  }

  static constexpr auto at_work = "(( $(field 14) >= 20 ))";  // For a fifth of a second.
};

TEST_F(Ending, AFullDiskIsReported) {
  for (const std::string& command : every_command()) {
    expect_refusal(command + " > /dev/full", 1, "No space left");
  }
}

TEST_F(Ending, AClosedPipeNeedsNoMessage) {
  for (const std::string& command : every_command()) {
    const auto outcome = shell.run("exec 3> >(:); wait $!; " + command + " >&3");
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_EQ(outcome.err, "") << command;
  }
  EXPECT_EQ(out("yes 1425 | oxo move --batch | head -n 1; echo ${PIPESTATUS[1]}"), "c3\n1\n");
}

TEST_F(Ending, CtrlCEndsACommandThatCannotWrite) {
  for (const std::string& command : every_command()) {
    const auto outcome = with_ctrl_c(command + " >&4", "true");
    EXPECT_EQ(outcome.status, 130) << command;
    EXPECT_THAT(outcome.err, Not(HasSubstr("oxo:"))) << command;
  }
}

TEST_F(Ending, CtrlCEndsACommandThatWaitsForInput) {
  for (const std::string command : {"oxo play", "oxo move --batch", "oxo brain",
                                    "oxo verify /dev/stdin", "oxo see /dev/stdin"}) {
    const auto outcome = with_ctrl_c(command + " <&3", "[[ $(field 3) == S ]]");
    EXPECT_EQ(outcome.status, 130) << command;
    EXPECT_EQ(outcome.err, "") << command;
  }
}

TEST_F(Ending, CtrlCPrintsWhatASearchKnows) {
  for (const auto& [command, known] : std::vector<std::pair<std::string, std::string>>{
           {"oxo solve --game gomoku --json", R"("value":"unknown")"},
           {"oxo analyze --game 9,7,4,gravity --time 500", "not solved in time"},
           {"oxo move --game gomoku --time 500 --json", R"("proved":false)"},
           {"oxo count --game 5,5,4 --memory 8000", "Games that end by ply"},
       }) {
    const auto outcome = with_ctrl_c(command, at_work);
    EXPECT_EQ(outcome.status, 130) << command;
    EXPECT_THAT(outcome.out, HasSubstr(known));
  }
}

TEST_F(Ending, CtrlCLeavesNoFile) {
  out("oxo split --game 20,20,5 --plies 0 --out deep; sed -i 's/\"plies\":0/\"plies\":20/' "
      "deep/*n");
  for (const std::string command :
       {"oxo solve --game gomoku --proof out/file", "oxo compile --game 5,5,5 --output out/file",
        "oxo split --game 20,20,5 --book --plies 20 --out out/run", "oxo merge deep"}) {
    EXPECT_EQ(with_ctrl_c(command, at_work).status, 130) << command;
    EXPECT_EQ(out("ls out deep/jobs"), "deep/jobs:\n001-00001.jobs\n\nout:\n") << command;
  }
}

// `ulimit -f 1` fails any write past a file's first KiB.
TEST_F(Ending, AFailedWriteKeepsTheOldFile) {
  for (const auto& [command, file] : std::vector<std::pair<std::string, std::string>>{
           {"oxo solve --game 5,5,4 --weak --proof out/file", "out/file"},
           {"oxo compile --table --output out/file", "out/file"},
           {"oxo see board.png --annotate out/file", "out/file"},
           {"oxo merge book", "book/opening.book"},
       }) {
    shell.write(file, "old");
    expect_refusal("ulimit -f 1; " + command, 1, "cannot write");
    EXPECT_EQ(shell.read(file), "old") << command;
    EXPECT_EQ(out("find . -name '*.part'"), "") << command;
  }
}

TEST_F(Ending, AFailedWriteLeavesNoNewFile) {
  expect_refusal("ulimit -f 1; oxo split --game connect4", 1, "cannot write");
  expect_refusal("ulimit -f 1; ADB=./adb oxo bot --dry-run --record out", 1, "cannot write");
  EXPECT_EQ(out("find oxo-jobs/jobs out -type f"), "");
  EXPECT_THAT(out("oxo merge"), HasSubstr("answers the open jobs"));
}

TEST_F(Ending, AClosedOutputDoesNotLeakIntoAFile) {
  expect_refusal("oxo compile --output out/file >&-", 1, "cannot write the output");
  EXPECT_EQ(shell.read("out/file"), out("oxo compile"));
}

}  // namespace
}  // namespace oxo::cli
