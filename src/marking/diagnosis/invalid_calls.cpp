#include <algorithm>

#include "marking/compile/remarks.h"
#include "marking/diagnosis/verdicts.h"

namespace reversi::marking {
namespace {

class InvalidCallJudge {
 public:
  InvalidCallJudge(const Observations& seen, const Interface& interface, Verdicts& verdicts)
      : seen_(seen), interface_(interface), verdicts_(verdicts) {}

  void judge() {
    bool refuses_something = false;
    for (const InvalidCallObservations& one : seen_.functions[PROBE_CHECKSTATE].invalid_calls) {
      if (!one.invalid_call->is_null) {
        note(PROBE_CHECKSTATE, Mark::kCorrect, passed_if(refuses(debug(one))), one, debug(one));
        refuses_something = refuses_something || refuses(debug(one)) || refuses(release(one));
      }
      note(PROBE_CHECKSTATE, Mark::kAsserts, checkstates_assertion(one), one, debug(one));
      note(PROBE_CHECKSTATE, Mark::kGraceful, passed_if(is_graceful_checkstate(release(one))), one, release(one));
    }
    // checkstate has more than one answer only if it both accepts and refuses.
    bool& beats_a_stub = verdicts_.functions[PROBE_CHECKSTATE].beats_a_stub;
    beats_a_stub = beats_a_stub && refuses_something;
    verdicts_.idle = (verdicts_.idle & ~kOfCheckstate) | (beats_a_stub ? 0 : kOfCheckstate);
    for (int function = PROBE_CAN_PLAY_AT; function < PROBE_JUDGED_FUNCTIONS; ++function) {
      for (const InvalidCallObservations& one : seen_.functions.at(function).invalid_calls) judge_caller(function, one);
    }
  }

 private:
  using Outcome = Check::Outcome;

  static Outcome passed_if(bool is_good) { return is_good ? Outcome::kPassed : Outcome::kFailed; }
  static const Observation& debug(const InvalidCallObservations& one) { return one.own.front(); }
  static const Observation& release(const InvalidCallObservations& one) { return one.own.back(); }

  /// A student's own kind of assertion may call exit. Unlike a guard, it is gone with NDEBUG.
  static bool is_assertion(const InvalidCallObservations& one, const Observation& seen) {
    return seen.aborted() || (seen.exited() && !release(one).exited());
  }

  /// A memory error that valid calls make too says nothing of a guard, and is charged once.
  [[nodiscard]] const Remark* new_fault(const Observation& seen) const {
    for (const Remark& fault : seen.faults) {
      const auto is_it = [&](const Remark& known) { return is_same_fault(fault, known); };
      if (!seen.answered() || std::none_of(verdicts_.faults.begin(), verdicts_.faults.end(), is_it)) return &fault;
    }
    return nullptr;
  }

  /// Any controlled end: 0, false, -1, or exit.
  [[nodiscard]] bool falls_back(const Observation& seen) const {
    return new_fault(seen) == nullptr && (seen.returned(0) || seen.returned(-1) || seen.exited());
  }
  [[nodiscard]] bool answers_no(const Observation& seen) const { return seen.returned() && falls_back(seen); }
  [[nodiscard]] bool refuses(const Observation& seen) const { return seen.aborted() || falls_back(seen); }

  [[nodiscard]] bool is_graceful_checkstate(const Observation& seen) const {
    return falls_back(seen) || (seen_.has_void_checkstate && seen.returned() && new_fault(seen) == nullptr);
  }

  /// What another function made of the same invalid call, or null.
  [[nodiscard]] const InvalidCallObservations* same_in(int function, const InvalidCallObservations& one) const {
    const std::vector<InvalidCallObservations>& all = seen_.functions.at(function).invalid_calls;
    const auto found = std::find_if(all.begin(), all.end(), [&](const InvalidCallObservations& other) {
      return other.invalid_call == one.invalid_call;
    });
    return found != all.end() ? &*found : nullptr;
  }

  /// The skeleton has it answer false for an invalid board, so only NULL must meet an assertion. That may be its
  /// caller's, as in assert(checkstate(board)).
  [[nodiscard]] Outcome checkstates_assertion(const InvalidCallObservations& one) const {
    if (is_assertion(one, debug(one))) return Outcome::kPassed;
    if (!answers_no(debug(one))) return Outcome::kFailed;
    for (const int caller : {PROBE_CAN_PLAY_AT, PROBE_NUM_REVERSE_DIRECTION}) {
      const InvalidCallObservations* other = same_in(caller, one);
      if (other != nullptr && is_assertion(*other, debug(*other)) && (debug(*other).entered() & kOfCheckstate) != 0) {
        return Outcome::kPassed;
      }
    }
    return one.invalid_call->is_null ? Outcome::kFailed : Outcome::kExcused;
  }

  void judge_caller(int function, const InvalidCallObservations& one) {
    const InvalidCallObservations* checkstate = same_in(PROBE_CHECKSTATE, one);
    // A call that is as good as valid goes wrong with the valid ones, and that has been charged.
    if (!one.invalid_call->needs_assertion && (seen_.suspects >> function & 1) != 0) return;
    // The skeleton's own numAllReverse returns 0 where checkstate returns false.
    const bool follows = checkstate != nullptr && answers_no(debug(*checkstate)) && answers_no(debug(one)) &&
                         (function == PROBE_NUM_ALL_REVERSE || !one.invalid_call->is_null);
    if (follows) {
      note(function, Mark::kAsserts, Outcome::kExcused, one, debug(one));
    } else if (one.invalid_call->needs_assertion) {
      judge_call(function, Mark::kAsserts, one,
                 checkstate != nullptr && checkstates_assertion(*checkstate) == Outcome::kFailed);
    }
    judge_call(function, Mark::kGraceful, one, checkstate != nullptr && !is_graceful_checkstate(release(*checkstate)));
  }

  /// A call is excused if it called a wrong function, and does well with a right one.
  void judge_call(int function, Mark mark, const InvalidCallObservations& one, bool checkstate_fails) {
    const auto is_good = [&](const Observation& seen) {
      return mark == Mark::kAsserts ? is_assertion(one, seen) : falls_back(seen);
    };
    const std::size_t build = mark == Mark::kAsserts ? 0 : 1;
    const Observation& own = one.own.at(build);
    if (is_good(own)) return note(function, mark, Outcome::kPassed, one, own);
    const unsigned wrong = (seen_.suspects | (checkstate_fails ? kOfCheckstate : 0)) & ~(1U << function);
    const Observation& seen = (own.entered() & wrong) != 0 ? one.helped.at(build) : own;
    note(function, mark, is_good(seen) ? Outcome::kExcused : Outcome::kFailed, one, seen);
  }

  [[nodiscard]] std::string problem_of(int function, Mark mark, const InvalidCall& invalid_call,
                                       const Observation& seen, bool needs_ndebug) const {
    const bool is_void = function == PROBE_CHECKSTATE && seen_.has_void_checkstate;
    std::string what = is_void && seen.returned() ? "returned" : seen.describe();
    if (const Remark* fault = new_fault(seen)) what += " after a memory error (" + fault->message + ')';
    constexpr std::array kExpected{"it to refuse that board", "a failed assertion", "it to return 0 or false"};
    return formatted("{}for {} it {}, expected {}", needs_ndebug ? "with NDEBUG, " : "", invalid_call.name, what,
                     is_void && mark == Mark::kGraceful ? "it to return" : kExpected.at(index_of(mark)));
  }

  /// A check is as bad as its worst invalid call, and shows the first such.
  void note(int function, Mark mark, Outcome outcome, const InvalidCallObservations& one, const Observation& seen) {
    std::vector<Check>& checks = verdicts_.functions.at(function).checks;
    auto check = std::find_if(checks.begin(), checks.end(),
                              [&](const Check& other) { return other.mark == mark && other.name == one.check->name; });
    if (check == checks.end()) check = checks.insert(check, {mark, one.check->name});
    if (outcome == Outcome::kFailed && check->has_failed()) {
      constexpr std::string_view kAlso = "; it also fails for ";
      check->problem.append(check->problem.find(kAlso) == std::string::npos ? kAlso : ", ")
          .append(one.invalid_call->name);
    }
    if (outcome <= check->outcome) return;
    check->outcome = outcome;
    if (outcome != Outcome::kFailed) return;
    check->needs_ndebug = mark == Mark::kGraceful && refuses(debug(one));
    check->problem = problem_of(function, mark, *one.invalid_call, seen, check->needs_ndebug);
    check->cause = {formatted("unhandled-{}", one.check->key), std::string(one.check->title)};
    if (const Remark* fault = new_fault(seen)) check->seen_at = own_place(*fault);
    const Call call(function, *one.check, *one.invalid_call);
    check->listing = call.listing(interface_.names, *interface_.signatures.at(function));
    check->call = call.bytes();
    if (one.invalid_call->is_null) return;
    check->picture = picture_of(call);
    if (one.check->is_about_board()) check->picture->flaw = one.invalid_call->name;
  }

  const Observations& seen_;
  const Interface& interface_;
  Verdicts& verdicts_;
};

}  // namespace

void judge_invalid_calls(const Observations& seen, const Interface& interface, Verdicts& verdicts) {
  InvalidCallJudge(seen, interface, verdicts).judge();
}

}  // namespace reversi::marking
