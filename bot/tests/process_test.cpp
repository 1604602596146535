#include "bot/adb/process.hpp"

#include <gtest/gtest.h>

namespace oxo::bot {
namespace {

TEST(Process, KeepsBothOutputsAndTheStatus) {
  const Output output =
      run_process({"sh", "-c", "head -c 300000 /dev/zero >&2; cat; echo \"$0\"; exit 3", "a; b"},
                  600)
          .value();
  EXPECT_EQ(output.status, 3);
  EXPECT_EQ(output.out, "a; b\n");
  EXPECT_EQ(output.err.size(), 300000U);
}

TEST(Process, IsStoppedByItsTimeLimitEvenWithItsOutputsClosed) {
  EXPECT_EQ(run_process({"sh", "-c", "exec >&- 2>&-; sleep 20"}, 0.05)->status, std::nullopt);
}

TEST(Process, IsStoppedByCancelling) {
  const std::atomic<bool> cancel = true;
  EXPECT_EQ(run_process({"sleep", "20"}, 600, &cancel)->status, std::nullopt);
}

TEST(Process, DoesNotWaitForADaemonThatKeepsItsOutputs) {
  EXPECT_EQ(run_process({"sh", "-c", "while echo; do sleep 0.2; done &"}, 60)->status, 0);
}

TEST(Process, QuotesArgumentsAsWindowsSplitsThem) {
  EXPECT_EQ(windows_command_line({R"(C:\my tools\adb)", "", R"(a"b)", R"(a\"b)", R"(end\)"}),
            R"("C:\my tools\adb" "" "a\"b" "a\\\"b" "end\\")");
}

}  // namespace
}  // namespace oxo::bot
