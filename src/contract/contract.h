#pragma once

// GSL's Expects and Ensures always terminate and say nothing. These macros add a report, and a fallback for release
// builds. Each yields its condition, so the fallback stands in plain sight:
//
//     if (!REVERSI_EXPECTS(board != nullptr)) return 0;

#include <gsl/assert>

#include "contract/violation.h"

#define REVERSI_HOLDS(kind, condition, text) \
  (GSL_LIKELY(condition) || (::reversi::report_violation(kind, __func__, text, __FILE__, __LINE__), false))

#ifdef NDEBUG
#define REVERSI_EXPECTS(...) REVERSI_HOLDS(REVERSI_PRECONDITION, (__VA_ARGS__), #__VA_ARGS__)
#define REVERSI_ENSURES(...) REVERSI_HOLDS(REVERSI_POSTCONDITION, (__VA_ARGS__), #__VA_ARGS__)
/// A postcondition that costs as much as the work it checks. A release build compiles it but never evaluates it.
#define REVERSI_AUDIT(...) static_cast<void>(false && (__VA_ARGS__))
#else
#define REVERSI_EXPECTS(...) (Expects(REVERSI_HOLDS(REVERSI_PRECONDITION, (__VA_ARGS__), #__VA_ARGS__)), true)
#define REVERSI_ENSURES(...) (Ensures(REVERSI_HOLDS(REVERSI_POSTCONDITION, (__VA_ARGS__), #__VA_ARGS__)), true)
#define REVERSI_AUDIT(...) Ensures(REVERSI_HOLDS(REVERSI_POSTCONDITION, (__VA_ARGS__), #__VA_ARGS__))
#endif

namespace reversi {

#ifdef NDEBUG
inline constexpr bool kContractsAbort = false;
#else
inline constexpr bool kContractsAbort = true;
#endif

}  // namespace reversi
