#include "marking/diagnosis/verdicts.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "marking/compile/remarks.h"

namespace reversi::marking {
namespace {

/// Near what gcc or clang fills an unset int with.
bool looks_unset(int value) {
  constexpr long long kNear = 1000;
  const auto is_near = [value](unsigned pattern) {
    return std::abs(static_cast<long long>(value) - static_cast<int>(pattern)) < kNear;
  };
  return is_near(0xFEFEFEFE) || is_near(0xAAAAAAAA);
}

/// Judges what a function answers to valid calls.
class AnswerJudge {
 public:
  AnswerJudge(int function, const Interface& interface, Verdicts& verdicts)
      : function_(function), interface_(interface), verdicts_(verdicts), facts_(verdicts.functions.at(function)) {}

  void judge(const FunctionSeen& seen) {
    for (const SweepSeen& one : seen.sweeps) add_check(one.sweep->check, one, one.debug);
    for (const SweepSeen& one : seen.sweeps) {
      if (!one.release) continue;
      take_note(*one.release);
      if (!one.release->is_right() && facts_.checks.back().name != CheckName::kNdebug) {
        add_check(CheckName::kNdebug, one, *one.release);
      }
    }
    const auto is_right = [](const Observation& one) { return one.is_right(); };
    const auto survives = [](const Observation& one) { return !one.aborted() && !one.exited(); };
    const bool varies = least_ < greatest_;
    facts_.beats_a_stub = function_ == PROBE_CHECKSTATE
                              ? hits_ > 0 || std::any_of(seen.usual.begin(), seen.usual.end(), is_right)
                              : hits_ > 0 && varies;
    facts_.always_aborts =
        least_ > greatest_ && std::none_of(seen.usual.begin(), seen.usual.end(), survives) &&
        std::none_of(seen.sweeps.begin(), seen.sweeps.end(), [&](auto& one) { return survives(one.debug); });
    if (!varies) verdicts_.idle |= 1U << function_;
  }

 private:
  void take_note(const Observation& seen) {
    least_ = std::min(least_, seen.record.probe_least);
    greatest_ = std::max(greatest_, seen.record.probe_greatest);
    hits_ += seen.record.probe_hits;
    for (const Remark& fault : seen.faults) add_fault(verdicts_.faults, fault);
  }

  void add_check(CheckName name, const SweepSeen& sweep, const Observation& seen) {
    take_note(seen);
    Check& check = facts_.checks.emplace_back(Check{Mark::kCorrect, name});
    if (seen.is_right()) return;
    const Signature& signature = *interface_.signatures.at(function_);
    const Call call(sweep.sweep->bytes, seen.record.probe_place);
    check.outcome = Check::Outcome::kFailed;
    check.listing = call.listing(interface_.names, signature);
    check.problem =
        formatted("{}{} {}, expected {}, on {}", name == CheckName::kNdebug ? "with NDEBUG, " : "",
                  call.text(signature), seen.describe(), int{call.arguments.probe_expected}, call.board_in_brief());
    if (sweep.is_right_alone) {
      check.problem +=
          "; it is right as a first call, so earlier calls have left something behind, in a static or global variable "
          "or on the board";
    } else if (seen.record.probe_reads_outside != 0) {
      check.problem += "; it reads outside the board, where the probe had put discs";
    } else if (seen.returned() && looks_unset(seen.record.probe_value)) {
      check.problem += "; that is the value of an uninitialised variable";
    }
  }

  int function_;
  const Interface& interface_;
  Verdicts& verdicts_;
  FunctionFacts& facts_;
  int least_ = INT_MAX;
  int greatest_ = INT_MIN;
  long long hits_ = 0;
};

}  // namespace

Verdicts judge(const Observations& seen, const Interface& interface, bool has_right_moves) {
  using State = FunctionFacts::State;
  Verdicts verdicts{refused("").functions, {}};
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    const FunctionSeen& own = seen.functions.at(function);
    verdicts.functions.at(function).state = own.is_missing       ? State::kMissing
                                            : own.sweeps.empty() ? State::kOtherParameters
                                                                 : State::kWritten;
    if (!own.sweeps.empty()) AnswerJudge(function, interface, verdicts).judge(own);
  }
  // The assignment does not say who must pass over occupied cells, so computeBestMove may.
  for (Check& check : verdicts.functions[PROBE_CAN_PLAY_AT].checks) {
    if (check.name == CheckName::kOccupied && check.has_failed() && (has_right_moves || seen.main_passes_over_discs)) {
      check.outcome = Check::Outcome::kExcused;
    }
  }
  judge_breaches(seen, interface, verdicts);
  return verdicts;
}

}  // namespace reversi::marking
