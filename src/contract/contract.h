#pragma once

// GSL's Expects and Ensures always terminate and say nothing. These macros add a report, and a fallback for release
// builds. Each yields its condition, so the fallback stands in plain sight:
//
//     if (!REVERSI_EXPECTS(board != nullptr)) return 0;

#include <gsl/assert>

#include "contract/violation.h"

#define REVERSI_HOLDS(kind, condition, text) \
  (GSL_LIKELY(condition) ||                  \
   (::reversi::report_violation(::reversi::ContractKind::kind, __func__, text, __FILE__, __LINE__), false))

#ifdef NDEBUG
#define REVERSI_EXPECTS(condition) REVERSI_HOLDS(kPrecondition, condition, #condition)
#define REVERSI_ENSURES(condition) REVERSI_HOLDS(kPostcondition, condition, #condition)
/// A postcondition that costs as much as the work it checks. A release build compiles it but never evaluates it.
#define REVERSI_AUDIT(condition) static_cast<void>(false && (condition))
#else
#define REVERSI_EXPECTS(condition) (Expects(REVERSI_HOLDS(kPrecondition, condition, #condition)), true)
#define REVERSI_ENSURES(condition) (Ensures(REVERSI_HOLDS(kPostcondition, condition, #condition)), true)
#define REVERSI_AUDIT(condition) Ensures(REVERSI_HOLDS(kPostcondition, condition, #condition))
#endif

namespace reversi {

#ifdef NDEBUG
inline constexpr bool kContractsAbort = false;
#else
inline constexpr bool kContractsAbort = true;
#endif

}  // namespace reversi
