#pragma once

// Vector code is marked function by function and chosen once, at the root of a job. A per-file -mavx2 would leak AVX
// into baseline code through shared inline functions.

#ifdef __x86_64__
#define REVERSI_HAS_AVX2 1
#define REVERSI_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt,lzcnt")))
#else
#define REVERSI_HAS_AVX2 0
#endif

namespace reversi {

enum class Isa { kPortable, kAvx2 };

[[nodiscard]] inline Isa best_isa() {
#if REVERSI_HAS_AVX2
  // Every processor with these also has POPCNT and LZCNT.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    return Isa::kAvx2;
  }
#endif
  return Isa::kPortable;
}

}  // namespace reversi
