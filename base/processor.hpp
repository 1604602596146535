#pragma once

// The instructions that an x86-64 processor may lack. It is asked directly, because under Zig,
// which builds the releases, __builtin_cpu_supports says no to everything.

#ifdef __x86_64__

#include <cpuid.h>

namespace oxo {

struct Processor {
  bool has_popcnt = false;

  /// With BMI, BMI2 and FMA, which came in the same generation.
  bool has_avx2 = false;

  /// Its foundation, and its instructions for bytes and words.
  bool has_avx512 = false;

  static Processor detect() {
    const auto all_of = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
    __get_cpuid(1, &eax, &ebx, &ecx, &edx);
    Processor found{.has_popcnt = all_of(ecx, bit_POPCNT)};
    if (!all_of(ecx, bit_OSXSAVE | bit_FMA)) return found;

    constexpr unsigned system_saves_xmm_and_ymm = 0b110;
    asm volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    constexpr unsigned system_saves_zmm = 0b1110'0000;
    const bool may_use_zmm = all_of(eax, system_saves_zmm);
    found.has_avx2 = all_of(eax, system_saves_xmm_and_ymm) &&
                     __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 &&
                     all_of(ebx, bit_AVX2 | bit_BMI | bit_BMI2);
    found.has_avx512 = found.has_avx2 && may_use_zmm && all_of(ebx, bit_AVX512F | bit_AVX512BW);
    return found;
  }
};

/// All false until it is initialised, which only costs speed.
inline const Processor processor = Processor::detect();

}  // namespace oxo

#endif
