#include <gtest/gtest.h>

#include <cstdlib>

#include "vision/tests/labelled.hpp"

namespace oxo::vision {
namespace {

TEST(RealScreenshots, NoneIsReadWronglyAndAllButOneBoardIsRead) {
  const char* data = std::getenv("OXO_DATA");
  if (data == nullptr)
    GTEST_SKIP() << "OXO_DATA is not set, so there is no screenshots/manifest.tsv";
  int read = 0;
  std::string unread;
  for (const bool set_aside : {false, true}) {
    for (const Sample& sample :
         real_samples(std::filesystem::path(data) / "screenshots", set_aside)) {
      if (const Result<Reading> reading = read_file(sample)) {
        EXPECT_TRUE(is_exact(*reading, sample)) << sample.name << ": " << label_of(*reading);
        ++read;
      } else if (!sample.board.empty()) {
        unread += sample.name + ": " + reading.error().message + "\n";
      }
    }
  }
  EXPECT_GE(read, 57) << unread;
}

}  // namespace
}  // namespace oxo::vision
