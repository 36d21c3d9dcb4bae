#include "marking/trial/functions.h"

#include <algorithm>
#include <deque>
#include <map>

namespace reversi::marking {
namespace {

using Requests = std::vector<ProbeRequest>;

/// Holds what each sweep did with the solution's own functions, by Build. For a right solution that is all there is to
/// run, so these are run together. The build with NDEBUG gets only the sweeps that pass without it.
using FirstRuns = std::array<std::map<const Sweep*, Observation>, kBuilds.size()>;

FirstRuns first_runs(const Probe& probe, const Interface& interface, std::span<const Sweep> every) {
  FirstRuns runs;
  for (std::size_t build = 0; build < kBuilds.size(); ++build) {
    std::array<Requests, PROBE_JUDGED_FUNCTIONS> sets;
    std::array<std::vector<const Sweep*>, PROBE_JUDGED_FUNCTIONS> sweeps;
    for (const Sweep& sweep : every) {
      if (!interface.signatures.at(sweep.function) || (build > 0 && !runs[0].at(&sweep).is_right())) continue;
      sets.at(sweep.function).push_back({sweep.bytes});
      sweeps.at(sweep.function).push_back(&sweep);
    }
    const auto seen = probe.run_sets(kBuilds.at(build), sets, true);
    for (std::size_t set = 0; set < sets.size(); ++set) {
      for (std::size_t index = 0; index < seen[set].size(); ++index)
        runs.at(build).emplace(sweeps.at(set)[index], seen[set][index]);
    }
  }
  return runs;
}

class FunctionTrial {
 public:
  FunctionTrial(const Probe& probe, const FirstRuns& first, int function, Observations& all)
      : probe_(probe), first_(first), function_(function), all_(all), seen_(all.functions.at(function)) {}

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
      SweepObservations& seen = seen_.sweeps.emplace_back(SweepObservations{sweeps[index], std::move(debug[index])});
      if (seen.debug.is_right()) passed.push_back(seen.sweep);
    }
    repeat_wrong_calls();
    const std::vector<Observation> release = observe(Build::kRelease, passed);
    auto next = release.begin();
    for (SweepObservations& seen : seen_.sweeps) {
      if (seen.debug.is_right()) seen.release = *next++;
    }
    if (passed.size() < sweeps.size()) try_usual_calls();
    const auto is_right = [](const SweepObservations& seen) { return seen.release && seen.release->is_right(); };
    if (std::all_of(seen_.sweeps.begin(), seen_.sweeps.end(), is_right)) all_.suspects &= ~(1U << function_);
  }

 private:
  [[nodiscard]] unsigned suspects() const { return all_.suspects & ~(1U << function_); }
  [[nodiscard]] ProbeRequest request(std::string_view bytes, unsigned stand_ins) const {
    return {bytes, stand_ins, seen_.needs_main};
  }

  /// Runs the jobs, and puts each observation where the pointer with the same index says.
  void run_into(Build build, const Requests& jobs, const std::vector<Observation*>& places, bool names_lines) const {
    std::vector<Observation> seen = probe_.run(build, jobs, names_lines);
    for (std::size_t index = 0; index < seen.size(); ++index) *places[index] = std::move(seen[index]);
  }

  [[nodiscard]] std::vector<Observation> observe(Build build, const std::vector<const Sweep*>& sweeps) const {
    const auto& known = first_.at(static_cast<std::size_t>(build));
    std::vector<Observation> seen(sweeps.size());
    Requests jobs;
    std::vector<Observation*> places;
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
      if (!seen_.needs_main && known.contains(sweeps[index])) {
        seen[index] = known.at(sweeps[index]);
        continue;
      }
      jobs.push_back(request(sweeps[index]->bytes, 0));
      places.push_back(&seen[index]);
    }
    run_into(build, std::exchange(jobs, {}), std::exchange(places, {}), true);
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
      const unsigned stand_ins = seen[index].entered() & suspects();
      if (seen[index].is_right() || stand_ins == 0) continue;
      jobs.push_back(request(sweeps[index]->bytes, stand_ins));
      places.push_back(&seen[index]);
    }
    run_into(build, jobs, places, true);
    return seen;
  }

  void repeat_wrong_calls() {
    std::deque<std::string> calls;
    Requests jobs;
    std::vector<Observation*> places;
    for (SweepObservations& seen : seen_.sweeps) {
      if (seen.debug.is_right() || !seen.debug.returned()) continue;
      calls.push_back(Call(seen.sweep->bytes, seen.debug.record.probe_place).bytes());
      jobs.push_back(request(calls.back(), suspects()));
      places.push_back(&seen.alone.emplace());
    }
    run_into(Build::kDebug, jobs, places, false);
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
    const auto hangs = [](const SweepObservations& one) { return one.debug.record.probe_stage == PROBE_HUNG; };
    if (std::none_of(seen_.sweeps.begin(), seen_.sweeps.end(), hangs)) seen_.usual = probe_.run(Build::kDebug, jobs);
  }

  const Probe& probe_;
  const FirstRuns& first_;
  int function_;
  Observations& all_;
  FunctionObservations& seen_;
};

/// Makes the calls that break a precondition, for all the functions at once.
class InvalidCallTrial {
 public:
  InvalidCallTrial(const Probe& probe, const Interface& interface, Observations& all) : probe_(probe), all_(all) {
    for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
      if (!all.functions.at(function).sweeps.empty()) list_invalid_calls(function, *interface.signatures.at(function));
    }
  }

  void try_in(Build build) {
    const auto which = static_cast<std::size_t>(build);
    // A checkstate that refuses valid boards would pass for its callers' own assertions and guards.
    run(build, &InvalidCallObservations::own, [&](const InvalidCallObservations& seen, unsigned others) {
      return seen.check->is_about_board() ? 0 : all_.suspects & others;
    });
    for (FunctionObservations& function : all_.functions) {
      for (InvalidCallObservations& seen : function.invalid_calls) seen.helped.at(which) = seen.own.at(which);
    }
    run(build, &InvalidCallObservations::helped,
        [&](const InvalidCallObservations& seen, unsigned others) -> std::optional<unsigned> {
          const Observation& own = seen.own.at(which);
          const unsigned stand_ins = own.entered() & (all_.suspects | kOfCheckstate) & others;
          const bool is_plain = build == Build::kDebug ? own.aborted() : own.returned(0) && own.faults.empty();
          if (is_plain || stand_ins == 0 || !seen.check->is_about_board()) return std::nullopt;
          return stand_ins;
        });
  }

 private:
  /// Chooses the stand-ins for a call among the `others`, or returns nothing if the call is not to be made.
  using Choice = std::function<std::optional<unsigned>(const InvalidCallObservations&, unsigned others)>;

  void list_invalid_calls(int function, const Signature& signature) {
    for (const CheckRow& check : kChecks) {
      for (const InvalidCall& invalid_call : check.invalid_calls) {
        if (!check.concerns(function) || (invalid_call.is_null && !signature.takes_null)) continue;
        all_.functions.at(function).invalid_calls.push_back({&check, &invalid_call});
        calls_.at(function).push_back(Call(function, check, invalid_call).bytes());
      }
    }
  }

  void run(Build build, decltype(&InvalidCallObservations::own) field, const Choice& choose) {
    std::array<Requests, PROBE_JUDGED_FUNCTIONS> sets;
    std::vector<Observation*> places;
    for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
      FunctionObservations& own = all_.functions.at(function);
      for (std::size_t index = 0; index < own.invalid_calls.size(); ++index) {
        const std::optional<unsigned> stand_ins = choose(own.invalid_calls[index], ~(1U << function));
        if (!stand_ins) continue;
        sets.at(function).push_back({calls_.at(function)[index], *stand_ins, own.needs_main});
        places.push_back(&(own.invalid_calls[index].*field).at(static_cast<std::size_t>(build)));
      }
    }
    auto place = places.begin();
    for (std::vector<Observation>& set : run_quickly(build, sets)) {
      for (Observation& seen : set) **place++ = std::move(seen);
    }
  }

  /// The calls share a process. After a memory error that could hide others, so each then gets its own.
  [[nodiscard]] std::vector<std::vector<Observation>> run_quickly(Build build, std::span<const Requests> sets) const {
    std::vector<Requests> shared(sets.begin(), sets.end());
    for (Requests& set : shared) {
      for (ProbeRequest& job : set) job.may_share_process = true;
    }
    std::vector<std::vector<Observation>> seen = probe_.run_sets(build, shared);
    const auto may_hide_others = [](const Observation& one) {
      // A crash ends its process anyway.
      return !one.faults.empty() && (one.answered() || one.aborted());
    };
    for (const std::vector<Observation>& set : seen) {
      if (std::any_of(set.begin(), set.end(), may_hide_others)) return probe_.run_sets(build, sets);
    }
    return seen;
  }

  const Probe& probe_;
  Observations& all_;
  std::array<std::vector<std::string>, PROBE_JUDGED_FUNCTIONS> calls_;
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
  const FirstRuns first = first_runs(probe, interface, sweeps);
  for (int function = 0; function < PROBE_JUDGED_FUNCTIONS; ++function) {
    if (interface.signatures.at(function)) FunctionTrial(probe, first, function, all).try_sweeps(sweeps);
  }
  InvalidCallTrial invalid_calls(probe, interface, all);
  for (const Build build : kBuilds) invalid_calls.try_in(build);
  all.main_passes_over_discs = (all.suspects & kOfCanPlayAt) != 0 && main_passes_over_discs(probe);
  return all;
}

}  // namespace reversi::marking
