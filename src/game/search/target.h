#pragma once

// The searches are templates, compiled once for any processor and once for AVX2. A source file that defines
// REVERSI_COMPILE_FOR_AVX2 before its first include gets REVERSI_TARGET_AVX2 on every function between these two
// markers, and on no other. Only templates over a kernel or a geometry may stand between them, so that the two
// compilations share no symbol.

#include "bulk/cpu.h"

#if !REVERSI_HAS_AVX2 || !defined(REVERSI_COMPILE_FOR_AVX2)
#define REVERSI_TARGET_BEGIN
#define REVERSI_TARGET_END
#elif defined(__clang__)
#define REVERSI_TARGET_BEGIN _Pragma("clang attribute push(REVERSI_TARGET_AVX2, apply_to = function)")
#define REVERSI_TARGET_END _Pragma("clang attribute pop")
#else
#define REVERSI_TARGET_BEGIN _Pragma("GCC push_options") _Pragma("GCC target(\"avx2,bmi,bmi2,popcnt,lzcnt\")")
#define REVERSI_TARGET_END _Pragma("GCC pop_options")
#endif
