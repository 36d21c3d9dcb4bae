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

Cause reads_outside() { return {"reads-outside", "reads cells that are outside the board"}; }

/// What one wrong call proves by itself.
Cause cause_in(const Observation& seen) {
  if (seen.record.probe_stage == PROBE_HUNG) return {"endless-loop", "never returns from some valid calls"};
  if (seen.answered() && !seen.returned()) return {"no-return", "can reach its end without returning a value"};
  if (seen.record.probe_reads_outside != 0) return reads_outside();
  if (seen.returned() && looks_unset(seen.record.probe_value))
    return {"unset-variable", "returns the value of an uninitialised variable"};
  return {};
}

/// Judges what a function answers to valid calls.
class AnswerJudge {
 public:
  AnswerJudge(int function, const Interface& interface, Verdicts& verdicts)
      : function_(function), interface_(interface), verdicts_(verdicts), facts_(verdicts.functions.at(function)) {}

  void judge(const FunctionObservations& seen) {
    for (const SweepObservations& one : seen.sweeps) add_check(one.sweep->check, one, one.debug);
    for (const SweepObservations& one : seen.sweeps) {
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

  void add_check(CheckName name, const SweepObservations& sweep, const Observation& seen) {
    take_note(seen);
    const Call call(sweep.sweep->bytes, seen.record.probe_place);
    Observation shown = seen;
    // After many calls, a second try may be right for another reason than the memory around the board.
    if (sweep.alone) shown.record.probe_reads_outside = sweep.alone->record.probe_reads_outside;
    Check& check = facts_.checks.emplace_back(check_of(function_, name, call, shown, interface_));
    if (!sweep.is_right_alone()) {
      const bool has_crashed = !seen.answered() && !seen.aborted() && seen.record.probe_stage != PROBE_HUNG;
      if (sweep.alone || has_crashed) note_fault_of_call(sweep.alone.value_or(seen), check);
      return;
    }
    check.can_be_pasted = false;
    check.cause = {"leftover-state", "gives answers that depend on earlier calls"};
    check.problem +=
        "; it is right as a first call, so earlier calls have left something behind, in a static or global variable "
        "or on the board";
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

CallPicture picture_of(const Call& call) {
  const ProbeCall& at = call.arguments;
  CallPicture picture{{}, {at.probe_row, at.probe_col}, {at.probe_dir_row, at.probe_dir_col}};
  picture.has_cell = call.board.head.probe_function != PROBE_CHECKSTATE;
  if (call.board.head.probe_function != PROBE_NUM_REVERSE_DIRECTION) picture.step = {};
  for (std::size_t index = 0; index < call.board.cells.size(); ++index) {
    if (index % call.board.head.probe_columns == 0) picture.rows.emplace_back();
    const char cell = call.board.cells[index];
    picture.rows.back() += cell == PROBE_BLACK ? 'B' : cell == PROBE_WHITE ? 'W' : ' ';
  }
  return picture;
}

void note_fault_of_call(const Observation& alone, Check& check) {
  if (alone.faults.empty()) return;
  check.fault = alone.faults.front();
  if (check.seen_at.file.empty()) check.seen_at = own_place(*check.fault);
  if (check.cause.name.empty() && check.fault->message.find(": index ") != std::string::npos)
    check.cause = reads_outside();
}

Check check_of(int function, CheckName name, const Call& call, const Observation& seen, const Interface& interface) {
  if (seen.is_right()) return {Mark::kCorrect, name};
  const Signature& signature = *interface.signatures.at(function);
  Check check{
      Mark::kCorrect, name, Check::Outcome::kFailed,
      formatted("{}{} {}, expected {}, on {}", name == CheckName::kNdebug ? "with NDEBUG, " : "", call.text(signature),
                seen.describe(), int{call.arguments.probe_expected}, call.board_in_brief()),
      call.listing(interface.names, signature)};
  check.cause = name == CheckName::kNdebug ? Cause{"ndebug", std::string(row_of(name).title)} : cause_in(seen);
  check.picture = picture_of(call);
  check.call = call.bytes();
  check.needs_ndebug = name == CheckName::kNdebug;
  check.can_be_pasted = check.cause.name != "unset-variable" && seen.record.probe_reads_outside == 0;
  if (seen.record.probe_reads_outside != 0) check.problem += "; it is right once the memory around the board is empty";
  if (seen.aborted() && seen.assertion) {
    check.seen_at = own_place(*seen.assertion);
  } else if (!seen.faults.empty() && !seen.answered()) {
    check.seen_at = own_place(seen.faults.back());
  } else if (seen.faults.size() == 1 && seen.record.probe_reads_outside != 0) {
    check.seen_at = own_place(seen.faults.front());
  }
  return check;
}

Verdicts judge(const Observations& seen, const Interface& interface, bool has_right_moves) {
  using State = FunctionFacts::State;
  Verdicts verdicts{refused("").functions, {}};
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    const FunctionObservations& own = seen.functions.at(function);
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
  judge_invalid_calls(seen, interface, verdicts);
  return verdicts;
}

}  // namespace reversi::marking
