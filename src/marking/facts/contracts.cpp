#include "marking/facts/contracts.h"

#include <algorithm>

#include "io/format.h"
#include "marking/facts/breaches.h"

namespace reversi::check {
namespace {

using Outcome = Check::Outcome;

constexpr unsigned kCheckstateBit = 1U << PROBE_CHECKSTATE;

/// One breach, and what each build made of it.
struct Attempt {
  Breach breach;
  Observation debug;
  Observation release;

  /// A student's own kind of assertion may call exit. Unlike a guard, it is gone with NDEBUG.
  [[nodiscard]] bool is_assertion(const Observation& seen) const {
    return seen.aborted() || (seen.exited() && !release.exited());
  }
  [[nodiscard]] bool asserts() const { return is_assertion(debug); }
};

class ContractJudge {
 public:
  ContractJudge(const Probe& probe, const Sources& sources, unsigned trusted, Facts& facts)
      : probe_(probe), sources_(sources), trusted_(trusted), facts_(facts) {
    for (int function = PROBE_CHECKSTATE; function <= PROBE_NUM_ALL_REVERSE; ++function) {
      if (facts.functions.at(function).state == FunctionFacts::State::kWritten) attempt(function);
    }
  }

  bool judge() {
    bool refuses_something = false;
    for (std::size_t index = 0; index < attempts_[PROBE_CHECKSTATE].size(); ++index) {
      const Attempt& attempt = attempts_[PROBE_CHECKSTATE][index];
      judge_checkstate(attempt, index);
      refuses_something =
          refuses_something || (attempt.breach.check != "null" && (refuses(attempt.debug) || refuses(attempt.release)));
    }
    for (int function = PROBE_CAN_PLAY_AT; function <= PROBE_NUM_ALL_REVERSE; ++function) {
      for (std::size_t index = 0; index < attempts_.at(function).size(); ++index) judge_caller(function, index);
    }
    return refuses_something;
  }

 private:
  [[nodiscard]] ProbeJob job_of(int function, const Breach& breach, unsigned stand_ins) const {
    return {function, breach.job, stand_ins, facts_.functions.at(function).needs_main};
  }

  /// A memory error that valid calls make too says nothing of a guard, and is charged once.
  [[nodiscard]] std::vector<Observation> observe(Build build, std::span<const ProbeJob> jobs) const {
    const auto is_known = [this](const Remark& fault) {
      return std::any_of(facts_.faults.begin(), facts_.faults.end(), [&](const Remark& known) {
        return fault.place.file.empty() ? known.message == fault.message : known.place == fault.place;
      });
    };
    std::vector<Observation> all = probe_.run(build, jobs, false);
    for (Observation& seen : all) {
      if (seen.answered()) std::erase_if(seen.faults, is_known);
    }
    return all;
  }

  void attempt(int function) {
    const std::vector<Breach> breaches = breaches_of(function);
    std::vector<ProbeJob> jobs;
    jobs.reserve(breaches.size());
    for (const Breach& breach : breaches) {
      // A checkstate that refuses valid boards would pass for its callers' own assertions and guards.
      jobs.push_back(job_of(function, breach, breach.is_about_board ? 0 : suspects_of(function, trusted_)));
    }
    const std::vector<Observation> debug = observe(Build::kDebug, jobs);
    const std::vector<Observation> release = observe(Build::kRelease, jobs);
    for (std::size_t index = 0; index < breaches.size(); ++index) {
      attempts_.at(function).push_back({breaches[index], debug[index], release[index]});
      ever_aborted_ = ever_aborted_ || debug[index].aborted();
    }
  }

  /// Any controlled end: 0, false, -1, or exit.
  [[nodiscard]] static bool falls_back(const Observation& seen) {
    return seen.faults.empty() && (seen.returned(0) || seen.returned(-1) || seen.exited());
  }

  [[nodiscard]] static bool refuses(const Observation& seen) { return seen.aborted() || falls_back(seen); }

  [[nodiscard]] bool is_graceful_checkstate(const Observation& seen) const {
    return falls_back(seen) || (probe_.has_void_checkstate() && seen.returned() && seen.faults.empty());
  }

  /// A checkstate that only answers is asserted on by its callers, as in assert(checkstate(board)).
  [[nodiscard]] bool is_asserted_by_a_caller(std::size_t index) const {
    const auto asserts = [&](int caller) {
      const std::vector<Attempt>& attempts = attempts_.at(caller);
      return index < attempts.size() && attempts[index].asserts() &&
             (attempts[index].debug.record.probe_entered & kCheckstateBit) != 0;
    };
    return asserts(PROBE_CAN_PLAY_AT) || asserts(PROBE_NUM_REVERSE_DIRECTION);
  }

  /// The skeleton has it answer false for an invalid board, so only NULL must meet an assertion.
  [[nodiscard]] Outcome checkstates_assertion(std::size_t index) const {
    const Attempt& attempt = attempts_[PROBE_CHECKSTATE][index];
    if (attempt.asserts()) return Outcome::kPassed;
    if (!attempt.debug.returned() || !falls_back(attempt.debug)) return Outcome::kFailed;
    if (is_asserted_by_a_caller(index)) return Outcome::kPassed;
    return attempt.breach.check == "null" ? Outcome::kFailed : Outcome::kExcused;
  }

  void judge_checkstate(const Attempt& attempt, std::size_t index) {
    const auto outcome = [](bool is_good) { return is_good ? Outcome::kPassed : Outcome::kFailed; };
    if (attempt.breach.check != "null") {
      note(PROBE_CHECKSTATE, Mark::kCorrect, outcome(refuses(attempt.debug)), attempt.breach, attempt.debug);
    }
    note(PROBE_CHECKSTATE, Mark::kAsserts, checkstates_assertion(index), attempt.breach, attempt.debug);
    note(PROBE_CHECKSTATE, Mark::kGraceful, outcome(is_graceful_checkstate(attempt.release)), attempt.breach,
         attempt.release);
  }

  void judge_caller(int function, std::size_t index) {
    const Attempt& attempt = attempts_.at(function)[index];
    const bool concerns_checkstate = attempt.breach.is_about_board && !attempts_[PROBE_CHECKSTATE].empty();
    const Attempt* own = concerns_checkstate ? &attempts_[PROBE_CHECKSTATE][index] : nullptr;
    // A call that is as good as valid goes wrong with the valid ones, and that has been charged.
    if (!attempt.breach.needs_assertion && (trusted_ >> function & 1) == 0) return;
    if (attempt.breach.needs_assertion) {
      // The skeleton's own numAllReverse returns 0 where checkstate returns false.
      const bool may_follow = own != nullptr && own->debug.returned() && falls_back(own->debug) &&
                              (function == PROBE_NUM_ALL_REVERSE || own->breach.check != "null");
      if (may_follow && attempt.debug.returned() && falls_back(attempt.debug)) {
        note(function, Mark::kAsserts, Outcome::kExcused, attempt.breach, attempt.debug);
      } else {
        judge_call(function, Mark::kAsserts, attempt,
                   own != nullptr && checkstates_assertion(index) == Outcome::kFailed);
      }
    }
    judge_call(function, Mark::kGraceful, attempt, own != nullptr && !is_graceful_checkstate(own->release));
  }

  /// A call that fails on an invalid board is tried again with right functions in place of the wrong ones that it
  /// called.
  void judge_call(int function, Mark mark, const Attempt& attempt, bool checkstate_fails) {
    const auto is_good = [&](const Observation& seen) {
      return mark == Mark::kAsserts ? attempt.is_assertion(seen) : falls_back(seen);
    };
    const Build build = mark == Mark::kAsserts ? Build::kDebug : Build::kRelease;
    Observation seen = build == Build::kDebug ? attempt.debug : attempt.release;
    if (is_good(seen)) return note(function, mark, Outcome::kPassed, attempt.breach, seen);
    const unsigned suspects = suspects_of(function, trusted_) | (checkstate_fails ? kCheckstateBit : 0);
    const ProbeJob job = job_of(function, attempt.breach, seen.record.probe_entered & suspects);
    if (attempt.breach.is_about_board && job.stand_ins != 0) seen = observe(build, {&job, 1})[0];
    note(function, mark, is_good(seen) ? Outcome::kExcused : Outcome::kFailed, attempt.breach, seen);
  }

  [[nodiscard]] std::string problem_of(int function, Mark mark, const Breach& breach, const Observation& seen) const {
    const bool is_void = function == PROBE_CHECKSTATE && probe_.has_void_checkstate();
    std::string what = is_void && seen.returned() ? "returned" : seen.describe();
    if (!seen.faults.empty()) what += " after a memory error (" + seen.faults.front().message + ')';
    constexpr std::array kExpected{"it to refuse that board", "a failed assertion", "it to return 0 or false"};
    return formatted("{}for {} it {}, expected {}", mark == Mark::kGraceful ? "with NDEBUG, " : "", breach.name, what,
                     is_void && mark == Mark::kGraceful ? "it to return" : kExpected.at(static_cast<int>(mark)));
  }

  /// A check is as bad as its worst breach, and tells of the first such.
  void note(int function, Mark mark, Outcome outcome, const Breach& breach, const Observation& seen) {
    std::vector<Check>& checks = facts_.functions.at(function).checks;
    auto check = std::find_if(checks.begin(), checks.end(),
                              [&](const Check& one) { return one.mark == mark && one.name == breach.check; });
    if (check == checks.end()) check = checks.insert(check, {mark, breach.check, Outcome::kPassed, "", "", {}});
    if (outcome <= check->outcome) return;
    check->outcome = outcome;
    if (outcome != Outcome::kFailed) return;
    check->problem = problem_of(function, mark, breach, seen);
    ProbeRecord only_call{};
    only_call.probe_call_at = static_cast<int>(breach.job.size() - sizeof(ProbeCall));
    check->listing = Call(function, breach.job, only_call).listing(probe_.gives_title());
    check->place = place_of(seen, sources_, function);
    // The definition may stand under an #if that is not met, and then some assertion is likely to have failed.
    if (const Place ndebug = sources_.ndebug_place(); mark == Mark::kAsserts && ndebug.line > 0 && !ever_aborted_) {
      check->problem += "; remove #define NDEBUG, which switches every assert off";
      check->place = ndebug;
    }
  }

  const Probe& probe_;
  const Sources& sources_;
  unsigned trusted_;
  Facts& facts_;
  std::array<std::vector<Attempt>, kJudgedFunctions.size()> attempts_;
  bool ever_aborted_ = false;
};

}  // namespace

bool judge_contracts(const Probe& probe, const Sources& sources, unsigned trusted, Facts& facts) {
  return ContractJudge(probe, sources, trusted, facts).judge();
}

Place place_of(const Observation& seen, const Sources& sources, int function) {
  Place place = sources.place_of(kFunctionNames.at(function));
  if (seen.answered() && !seen.returned() && place.line > 0) {
    place.line = sources.definition(kFunctionNames.at(function))->last_line;
  }
  if (seen.aborted() && seen.assertion && seen.assertion->place.line > 0) return seen.assertion->place;
  const bool fault_is_cause = !seen.returned() || seen.record.probe_reads_outside != 0;
  return fault_is_cause && !seen.faults.empty() && seen.faults.front().place.line > 0 ? seen.faults.front().place
                                                                                      : place;
}

}  // namespace reversi::check
