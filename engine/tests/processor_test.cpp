#include "base/processor.hpp"

#include <gtest/gtest.h>

#ifdef __x86_64__

namespace oxo {
namespace {

// A wrong "no" would only cost speed, so nothing else would notice it.
TEST(Processor, HasWhatTheCompilerFinds) {
  EXPECT_EQ(processor.has_popcnt, __builtin_cpu_supports("popcnt") != 0);
  EXPECT_EQ(processor.has_avx2, __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                                    __builtin_cpu_supports("bmi2") &&
                                    __builtin_cpu_supports("fma"));
}

}  // namespace
}  // namespace oxo

#endif
