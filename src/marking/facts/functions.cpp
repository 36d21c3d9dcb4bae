#include "marking/facts/functions.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "io/format.h"
#include "marking/facts/contracts.h"
#include "marking/facts/remarks.h"

namespace reversi::check {
namespace {

using State = FunctionFacts::State;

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
  AnswerJudge(const Probe& probe, const Sources& sources, int function, const std::vector<Sweep>& sweeps)
      : probe_(probe), sources_(sources), function_(function), sweeps_(sweeps) {}

  /// `trusted` has a bit for each function that is known to answer valid calls rightly.
  void judge(unsigned trusted, FunctionFacts& facts, std::vector<Remark>& faults) {
    std::vector<Observation> debug = observe(Build::kDebug, sweeps_, trusted);
    if ((debug.front().record.probe_missing >> function_ & 1) != 0) {
      facts.state = State::kMissing;
      return;
    }
    facts.state = State::kWritten;
    if (needs_main(debug)) {
      facts.needs_main = after_main_ = true;
      debug = observe(Build::kDebug, sweeps_, trusted);
    }
    std::vector<Sweep> passed;
    for (std::size_t index = 0; index < sweeps_.size(); ++index) {
      facts.checks.push_back(check_of(sweeps_[index].check, sweeps_[index], debug[index]));
      if (debug[index].is_right()) passed.push_back(sweeps_[index]);
      take_note(debug[index], faults);
    }
    const std::vector<Observation> release = observe(Build::kRelease, passed, trusted);
    for (std::size_t index = 0; index < passed.size(); ++index) {
      take_note(release[index], faults);
      if (release[index].is_right() || facts.checks.back().name == "ndebug") continue;
      facts.checks.push_back(check_of("ndebug", passed[index], release[index]));
      facts.checks.back().problem.insert(0, "with NDEBUG, ");
    }
    const auto is_right = [](const Observation& seen) { return seen.is_right(); };
    const auto survives = [](const Observation& seen) { return !seen.aborted() && !seen.exited(); };
    facts.beats_a_stub =
        function_ == PROBE_CHECKSTATE ? hits_ > 0 || some_usual_call(trusted, is_right) : hits_ > 0 && varies();
    facts.always_aborts =
        !ever_answered() && std::none_of(debug.begin(), debug.end(), survives) && !some_usual_call(trusted, survives);
  }

  /// Whether it gave two different answers.
  [[nodiscard]] bool varies() const { return least_ < greatest_; }
  [[nodiscard]] bool ever_answered() const { return least_ <= greatest_; }

 private:
  /// A sweep that fails is tried again with right functions in place of the others that it called.
  [[nodiscard]] std::vector<Observation> observe(Build build, const std::vector<Sweep>& sweeps,
                                                 unsigned trusted) const {
    std::vector<ProbeJob> jobs;
    jobs.reserve(sweeps.size());
    for (const Sweep& sweep : sweeps) jobs.push_back({function_, sweep.job, 0, after_main_});
    std::vector<Observation> seen = probe_.run(build, jobs, true);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      jobs[index].stand_ins = seen[index].record.probe_entered & suspects_of(function_, trusted);
      if (!seen[index].is_right() && jobs[index].stand_ins != 0)
        seen[index] = probe_.run(build, {&jobs[index], 1}, true)[0];
    }
    return seen;
  }

  /// Tables may be filled in at the start of main, and the assignment does not forbid that.
  [[nodiscard]] bool needs_main(const std::vector<Observation>& seen) const {
    const auto failed = std::find_if(seen.begin(), seen.end(), [](const Observation& one) { return !one.is_right(); });
    if (failed == seen.end()) return false;
    const ProbeJob job{function_, sweeps_[failed - seen.begin()].job, 0, true};
    const Observation again = probe_.run(Build::kDebug, {&job, 1}, false)[0];
    return again.is_right() || again.record.probe_hits > failed->record.probe_hits ||
           again.record.probe_call_at > failed->record.probe_call_at;
  }

  [[nodiscard]] bool passes(const std::string& bytes) const {
    const ProbeJob job{function_, bytes, 0, after_main_};
    return probe_.run(Build::kDebug, {&job, 1}, false)[0].is_right();
  }

  /// An assertion that fails on the smallest board ends a sweep before the function has seen another. So this makes
  /// calls in the middle of an empty 8x8 board, each by itself, and tells whether any goes as `is_wanted`.
  [[nodiscard]] bool some_usual_call(unsigned trusted, bool (*is_wanted)(const Observation&)) const {
    const std::size_t directions = function_ == PROBE_NUM_REVERSE_DIRECTION ? kDirections.size() : 1;
    std::vector<std::string> calls;
    for (const Cell mover : {Cell::kBlack, Cell::kWhite}) {
      StagedBoard board(Position{Board(kStandardSize), mover});
      board.head.probe_places_disc = function_ > PROBE_CAN_PLAY_AT ? 1 : 0;
      for (const Direction direction : std::span(kDirections).first(directions)) {
        append_calls(calls.emplace_back(), board, {call_at({3, 3}, direction, function_ == PROBE_CHECKSTATE ? 1 : 0)});
      }
    }
    std::vector<ProbeJob> jobs;
    jobs.reserve(calls.size());
    for (const std::string& call : calls)
      jobs.push_back({function_, call, suspects_of(function_, trusted), after_main_});
    const std::vector<Observation> seen = probe_.run(Build::kDebug, jobs, false);
    return std::any_of(seen.begin(), seen.end(), is_wanted);
  }

  void take_note(const Observation& seen, std::vector<Remark>& faults) {
    least_ = std::min(least_, seen.record.probe_least);
    greatest_ = std::max(greatest_, seen.record.probe_greatest);
    hits_ += seen.record.probe_hits;
    for (const Remark& fault : seen.faults) add_fault(faults, fault);
  }

  [[nodiscard]] Check check_of(const std::string& name, const Sweep& sweep, const Observation& seen) const {
    Check check{Mark::kCorrect, name, Check::Outcome::kPassed, "", "", {}};
    if (seen.is_right()) return check;
    const Call call(function_, sweep.job, seen.record);
    check.outcome = Check::Outcome::kFailed;
    check.problem = formatted("{} {}, expected {}, on {}", call.text(), seen.describe(),
                              int{call.arguments.probe_expected}, call.board_in_brief());
    if (name != "ndebug" && seen.returned() && passes(call.job())) {
      check.problem +=
          "; it is right as a first call, so earlier calls have left something behind, in a static or global variable "
          "or on the board";
    } else if (seen.record.probe_reads_outside != 0) {
      check.problem += "; it reads outside the board, where the probe had put discs";
    } else if (seen.returned() && looks_unset(seen.record.probe_value)) {
      check.problem += "; that is the value of an uninitialised variable";
    }
    check.listing = call.listing(probe_.gives_title());
    check.place = place_of(seen, sources_, function_);
    return check;
  }

  const Probe& probe_;
  const Sources& sources_;
  int function_;
  const std::vector<Sweep>& sweeps_;
  bool after_main_ = false;
  int least_ = INT_MAX;
  int greatest_ = INT_MIN;
  long long hits_ = 0;
};

bool has_check(const FunctionFacts& facts, Mark mark, Check::Outcome outcome,
               std::initializer_list<const char*> names) {
  return std::any_of(facts.checks.begin(), facts.checks.end(), [&](const Check& check) {
    return check.mark == mark && check.outcome == outcome &&
           (names.size() == 0 || std::find(names.begin(), names.end(), check.name) != names.end());
  });
}

/// A stub has one answer for everything, and does not so much as walk the board. Assertions of its own, on a function
/// that is yet to be written, are work all the same and keep their checks.
void notice_stub(const AnswerJudge& answers, const Sources& sources, FunctionFacts& facts) {
  if (answers.varies() || sources.uses(facts.name, {"for", "while", "goto"})) return;
  const bool keeps_assertions =
      answers.ever_answered() && has_check(facts, Mark::kAsserts, Check::Outcome::kPassed, {"cell", "step"});
  std::erase_if(facts.checks, [&](const Check& check) { return check.mark != Mark::kAsserts || !keeps_assertions; });
  facts.state = State::kStub;
}

/// checkstate has more than one answer only if it both accepts and refuses.
void notice_stub_checkstate(bool refuses_something, const Sources& sources, FunctionFacts& facts) {
  const bool accepts_something = facts.beats_a_stub;
  facts.beats_a_stub = accepts_something && refuses_something;
  if (facts.beats_a_stub || sources.uses(facts.name, {"nColumns", "nRows", "player"})) return;
  facts.checks.clear();
  facts.state = State::kStub;
}

}  // namespace

void judge_functions(const Probe& probe, const Sources& sources, const Sweeps& sweeps, Facts& facts) {
  std::vector<AnswerJudge> answers;
  unsigned trusted = 0;
  for (int function = PROBE_CHECKSTATE; function <= PROBE_NUM_ALL_REVERSE; ++function) {
    FunctionFacts& judged = facts.functions.at(function);
    judged.place = sources.place_of(judged.name);
    judged.state = State::kOtherParameters;
    answers.emplace_back(probe, sources, function, sweeps.at(function));
    if (probe.can_call(function)) answers.back().judge(trusted, judged, facts.faults);
    if (!has_check(judged, Mark::kCorrect, Check::Outcome::kFailed, {})) trusted |= 1U << function;
  }
  const bool refuses_something = judge_contracts(probe, sources, trusted, facts);
  for (int function = PROBE_CHECKSTATE; function <= PROBE_NUM_ALL_REVERSE; ++function) {
    FunctionFacts& judged = facts.functions.at(function);
    if (judged.state != State::kWritten) continue;
    if (function == PROBE_CHECKSTATE) {
      notice_stub_checkstate(refuses_something, sources, judged);
    } else {
      notice_stub(answers.at(function), sources, judged);
    }
  }
}

}  // namespace reversi::check
