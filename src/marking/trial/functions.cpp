#include "marking/trial/functions.h"

#include <algorithm>

namespace reversi::marking {
namespace {

class FunctionTrial {
 public:
  FunctionTrial(const Probe& probe, int function, Observations& all)
      : probe_(probe), function_(function), all_(all), seen_(all.functions.at(function)) {}

  void try_sweeps(std::span<const Sweep> every) {
    std::vector<const Sweep*> sweeps;
    for (const Sweep& sweep : every) {
      if (sweep.function == function_) sweeps.push_back(&sweep);
    }
    std::vector<Observation> debug = observe(Build::kDebug, sweeps);
    all_.has_void_checkstate = debug.front().record.probe_void_checkstate != 0;
    seen_.is_missing = (debug.front().record.probe_missing >> function_ & 1) != 0;
    if (seen_.is_missing) return;
    seen_.needs_main = does_better_after_main(sweeps, debug);
    if (seen_.needs_main) debug = observe(Build::kDebug, sweeps);

    std::vector<const Sweep*> passed;
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
      SweepSeen& seen = seen_.sweeps.emplace_back(SweepSeen{sweeps[index], std::move(debug[index])});
      if (seen.debug.is_right()) {
        passed.push_back(seen.sweep);
      } else if (seen.debug.returned()) {
        const std::string alone = Call(seen.sweep->bytes, seen.debug.record.probe_place).bytes();
        seen.is_right_alone = probe_.run(Build::kDebug, request(alone, suspects())).is_right();
      }
    }
    const std::vector<Observation> release = observe(Build::kRelease, passed);
    auto next = release.begin();
    for (SweepSeen& seen : seen_.sweeps) {
      if (seen.debug.is_right()) seen.release = *next++;
    }
    if (passed.size() < sweeps.size()) try_usual_calls();
    const auto is_right = [](const SweepSeen& seen) { return seen.release && seen.release->is_right(); };
    if (std::all_of(seen_.sweeps.begin(), seen_.sweeps.end(), is_right)) all_.suspects &= ~(1U << function_);
  }

  void try_breaches(const Signature& signature) {
    std::vector<std::string> calls;
    for (const CheckRow& check : kChecks) {
      for (const Breach& breach : check.breaches) {
        if (!check.concerns(function_) || (breach.is_null && !signature.takes_null)) continue;
        seen_.breaches.push_back({&check, &breach});
        calls.push_back(Call(function_, check, breach).bytes());
      }
    }
    for (const Build build : kBuilds) try_breaches_in(build, calls);
  }

 private:
  [[nodiscard]] unsigned suspects() const { return all_.suspects & ~(1U << function_); }
  [[nodiscard]] ProbeRequest request(std::string_view bytes, unsigned stand_ins) const {
    return {bytes, stand_ins, seen_.needs_main};
  }

  [[nodiscard]] std::vector<Observation> observe(Build build, const std::vector<const Sweep*>& sweeps) const {
    std::vector<ProbeRequest> jobs;
    jobs.reserve(sweeps.size());
    for (const Sweep* sweep : sweeps) jobs.push_back(request(sweep->bytes, 0));
    std::vector<Observation> seen = probe_.run(build, jobs, true);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
      jobs[index].stand_ins = seen[index].entered() & suspects();
      if (!seen[index].is_right() && jobs[index].stand_ins != 0) seen[index] = probe_.run(build, jobs[index], true);
    }
    return seen;
  }

  /// Tables may be filled in at the start of main, and the assignment does not forbid that.
  [[nodiscard]] bool does_better_after_main(const std::vector<const Sweep*>& sweeps,
                                            const std::vector<Observation>& seen) const {
    const auto failed = std::find_if(seen.begin(), seen.end(), [](const Observation& one) { return !one.is_right(); });
    if (failed == seen.end()) return false;
    const Observation again = probe_.run(Build::kDebug, {sweeps[failed - seen.begin()]->bytes, 0, true});
    return again.is_right() || again.record.probe_place.probe_call_at > failed->record.probe_place.probe_call_at;
  }

  void try_usual_calls() {
    const std::size_t directions = function_ == PROBE_NUM_REVERSE_DIRECTION ? kDirections.size() : 1;
    std::vector<std::string> calls;
    for (const Cell mover : {Cell::kBlack, Cell::kWhite}) {
      StagedBoard board(Position{Board(kStandardSize), mover});
      board.aim(function_, CheckName::kValid);
      board.head.probe_places_disc = function_ > PROBE_CAN_PLAY_AT ? 1 : 0;
      for (const Direction direction : std::span(kDirections).first(directions)) {
        append_calls(calls.emplace_back(), board,
                     std::array{call_at({3, 3}, direction, function_ == PROBE_CHECKSTATE ? 1 : 0)});
      }
    }
    std::vector<ProbeRequest> jobs;
    jobs.reserve(calls.size());
    for (const std::string& call : calls) jobs.push_back(request(call, suspects()));
    // One hang tells as much as sixteen.
    const auto hangs = [](const SweepSeen& one) { return one.debug.record.probe_stage == PROBE_HUNG; };
    if (std::none_of(seen_.sweeps.begin(), seen_.sweeps.end(), hangs)) seen_.usual = probe_.run(Build::kDebug, jobs);
  }

  void try_breaches_in(Build build, const std::vector<std::string>& calls) {
    const auto which = static_cast<std::size_t>(build);
    std::vector<ProbeRequest> jobs;
    jobs.reserve(calls.size());
    for (std::size_t index = 0; index < calls.size(); ++index) {
      // A checkstate that refuses valid boards would pass for its callers' own assertions and guards.
      jobs.push_back(request(calls[index], seen_.breaches[index].check->is_about_board() ? 0 : suspects()));
    }
    const std::vector<Observation> own = probe_.run(build, jobs);
    std::vector<ProbeRequest> again;
    std::vector<Observation*> helped;
    for (std::size_t index = 0; index < calls.size(); ++index) {
      BreachSeen& seen = seen_.breaches[index];
      seen.own.at(which) = seen.helped.at(which) = own[index];
      const unsigned stand_ins = own[index].entered() & (all_.suspects | kOfCheckstate) & ~(1U << function_);
      const bool is_plain =
          build == Build::kDebug ? own[index].aborted() : own[index].returned(0) && own[index].faults.empty();
      if (is_plain || stand_ins == 0 || !seen.check->is_about_board()) continue;
      again.push_back(request(calls[index], stand_ins));
      helped.push_back(&seen.helped.at(which));
    }
    const std::vector<Observation> seen = probe_.run(build, again);
    for (std::size_t index = 0; index < seen.size(); ++index) *helped[index] = seen[index];
  }

  const Probe& probe_;
  int function_;
  Observations& all_;
  FunctionSeen& seen_;
};

/// Only discs have an opponent beside them on this board. Assertions are on, since one may refuse those cells.
bool main_passes_over_discs(const Probe& probe) {
  const Observation seen = probe.run(Build::kDebug, {"T\n5 1 B\nWWBB \n\n", kOfCheckstate, true, PROBE_READ});
  return seen.is_right() && (seen.entered() & ~kOfCheckstate) == kOfCanPlayAt;
}

}  // namespace

Observations try_functions(const Probe& probe, const Interface& interface, std::span<const Sweep> sweeps) {
  Observations all;
  all.suspects = kOfAll;
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    if (interface.signatures.at(function)) FunctionTrial(probe, function, all).try_sweeps(sweeps);
  }
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    if (all.functions.at(function).sweeps.empty()) continue;
    FunctionTrial(probe, function, all).try_breaches(*interface.signatures.at(function));
  }
  all.main_passes_over_discs = (all.suspects & kOfCanPlayAt) != 0 && main_passes_over_discs(probe);
  return all;
}

}  // namespace reversi::marking
