#pragma once

// GSL's Expects and Ensures always terminate and say nothing. These macros add a report, and a fallback for release
// builds. Each yields its condition, so the fallback stands in plain sight. Any numbers after the condition are shown
// in the report:
//
//     if (!REVERSI_EXPECTS(0 <= row && row < board->nRows, row, board->nRows)) return 0;
//
// The forms that end in _THAT report their `words`, for a condition whose code would mean nothing to the caller.

#include <gsl/assert>

#include "core/contract/violation.h"

#define REVERSI_HOLDS(kind, words, condition, ...)                                                                  \
  (GSL_LIKELY(condition) ||                                                                                         \
   (::reversi::report_broken({kind, __func__, words, __FILE__, __LINE__}, #__VA_ARGS__ __VA_OPT__(, ) __VA_ARGS__), \
    false))

#ifdef NDEBUG
#define REVERSI_EXPECTS_THAT(...) REVERSI_HOLDS(REVERSI_PRECONDITION, __VA_ARGS__)
#define REVERSI_ENSURES_THAT(...) REVERSI_HOLDS(REVERSI_POSTCONDITION, __VA_ARGS__)
#else
#define REVERSI_EXPECTS_THAT(...) (Expects(REVERSI_HOLDS(REVERSI_PRECONDITION, __VA_ARGS__)), true)
#define REVERSI_ENSURES_THAT(...) (Ensures(REVERSI_HOLDS(REVERSI_POSTCONDITION, __VA_ARGS__)), true)
#endif

/// A postcondition that costs as much as the work it checks. A release build compiles it but never evaluates it.
#define REVERSI_AUDIT_THAT(...) static_cast<void>(::reversi::kContractsAbort && REVERSI_ENSURES_THAT(__VA_ARGS__))

#define REVERSI_EXPECTS(condition, ...) REVERSI_EXPECTS_THAT(#condition, condition, __VA_ARGS__)
#define REVERSI_ENSURES(condition, ...) REVERSI_ENSURES_THAT(#condition, condition, __VA_ARGS__)
#define REVERSI_AUDIT(condition, ...) REVERSI_AUDIT_THAT(#condition, condition, __VA_ARGS__)

namespace reversi {

#ifdef NDEBUG
inline constexpr bool kContractsAbort = false;
#else
inline constexpr bool kContractsAbort = true;
#endif

}  // namespace reversi
