// The one way through marking: build, trial and diagnosis, each handing a value to the next.

#include "marking/gather.h"

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <stdexcept>

#include "checker/boards/suite.h"
#include "marking/compile/hooks.h"
#include "marking/compile/program.h"
#include "marking/compile/remarks.h"
#include "marking/compile/unset_variables.h"
#include "marking/diagnosis/blame.h"
#include "marking/diagnosis/causes.h"
#include "marking/diagnosis/listings.h"
#include "marking/diagnosis/program_blame.h"
#include "marking/diagnosis/stubs.h"
#include "marking/identical_work.h"
#include "marking/trial/reader.h"
#include "marking/trial/whole_program.h"
#include "support/launch/pool.h"

namespace reversi::marking {

/// What is asked of solutions whose arrays hold boards up to one size.
struct Workload {
  std::vector<checker::TestCase> tests;
  std::vector<Sweep> sweeps;
  std::string memory_input;
};

namespace {

/// Assertions of its own, on a function that is yet to be written, are work all the same and keep their checks.
void reduce_to_stub(FunctionFacts& function) {
  const bool keeps_assertions =
      !function.always_aborts && std::any_of(function.checks.begin(), function.checks.end(), [](const Check& check) {
        return check.mark == Mark::kAsserts && check.outcome == Check::Outcome::kPassed &&
               !row_of(check.name).is_about_board();
      });
  std::erase_if(function.checks, [&](const Check& check) { return check.mark != Mark::kAsserts || !keeps_assertions; });
  function.state = FunctionFacts::State::kStub;
}

/// Where the solution departs from the skeleton's names and parameters.
void note_interface(const Sources& sources, const Interface& interface, const Observations& seen, Facts& facts) {
  for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
    const Definition* own = sources.function(which);
    const std::string_view name = kFunctionNames.at(which);
    if (own == nullptr) continue;
    const Place place = facts.functions.at(which).place = sources.place_of(own->whole.front());
    facts.functions.at(which).last_line = own->whole.back().line;
    if (own->name != name)
      facts.program.notes.push_back(formatted("{} was marked as the assignment's {}", own->name, name));
    if (const auto& signature = interface.signatures.at(which); signature && signature->is_changed) {
      facts.signatures.push_back({place, std::string(name),
                                  visible(signature->call({"board", "row", "col", "dirRow", "dirCol"}, "(*board)"))});
    }
    if (seen.functions.at(which).needs_main && which != PROBE_NUM_ALL_REVERSE) {
      facts.program.notes.push_back(formatted("{} works only after main has run, and was judged so", name));
    }
  }
}

BonusFacts bonus_of(const Probe& probe, const Interface& interface, const FunctionFacts& checkstate, Size capacity) {
  if (!interface.signatures[PROBE_READ_GAME_BOARD])
    return {false, "readGameBoard cannot be called as the assignment declares it"};
  const bool is_wrong = checkstate.checks.empty() || std::any_of(checkstate.checks.begin(), checkstate.checks.end(),
                                                                 std::mem_fn(&Check::has_failed));
  const std::string problem = why_no_bonus(probe, is_wrong ? kOfCheckstate : 0, capacity);
  return {problem.empty(), problem};
}

/// A faster machine would give such a program another score, so it gets none. Only boards that follow the rules are
/// searched for one that hangs.
bool is_only_slow(const checker::Result& program, std::span<const checker::TestCase> tests) {
  return program.verdict == checker::Verdict::kTimeout && !program.reproducer && !program.ends_badly &&
         std::all_of(tests.begin(), tests.end(), std::mem_fn(&checker::TestCase::follows_rules));
}

bool is_faultless(const Facts& facts) {
  const auto passes = [](const FunctionFacts& function) {
    return std::none_of(function.checks.begin(), function.checks.end(), std::mem_fn(&Check::has_failed));
  };
  return facts.program.verdict == checker::Verdict::kPass && facts.faults.empty() && facts.unprobed.empty() &&
         std::all_of(facts.functions.begin(), facts.functions.end(), passes);
}

/// Warnings come from a slow run of the compiler, which follows values. Only a solution that gives no reason to expect
/// any goes without it.
bool may_get_warnings(const Program& program, const Facts& facts) {
  return !is_faultless(facts) || !program.directory->built_silently() || may_read_unset_variable(*program.sources);
}

/// A solution built with the probe, and the size of its array, or why it cannot be probed.
struct ProbedSolution {
  ProbedSolution(const ProbeParts& parts, const Sources& sources, TimeBudget& time_budget)
      : interface(interface_of(parts.compiler(), sources)) {
    if (!interface) {
      failure = "its GameBoard is not the skeleton's, and its readGameBoard does not show which field is which";
      return;
    }
    harness.emplace(parts, sources, *interface, Harness::Purpose::kWatching);
    if (!harness->trouble().empty()) {
      failure = "it does not build with the probe: " + read_errors(harness->trouble(), "", sources).front().message;
      return;
    }
    const Observation seen = Probe(*harness, time_budget).run(Build::kRelease, ProbeRequest());
    const Size size{std::min(seen.record.probe_array_columns, kMaxSide),
                    std::min(seen.record.probe_array_rows, kMaxSide)};
    if (!seen.is_right()) {
      failure = "before any call, the probe " + seen.describe();
    } else if (!checker::fits(kStandardSize, size)) {
      failure = "its board is not an array of at least 8 by 8 cells";
    } else {
      capacity = size;
    }
  }

  std::optional<Interface> interface;
  std::optional<Harness> harness;
  Size capacity = checker::kLargestSize;
  std::string failure;
};

}  // namespace

class Gatherer::Work {
 public:
  explicit Work(GatherOptions options)
      : options_(std::move(options)),
        compiler_(options_.sandbox, options_.secrets),
        parts_(compiler_),
        seconds_(std::max(4 * options_.marking.timeout, Compiler::kMostSeconds)) {
    options_.marking.may_have_narrow_array = false;
    write_err(compiler_.sandbox().warning());
  }

  [[nodiscard]] Facts gather(const Submission& submission) const {
    Program program = submission.refusal.empty() ? build_program(compiler_, submission.files) : Program();
    Facts facts = refused(submission.refusal + program.refusal);
    facts.files = submission.files;
    facts.errors = program.errors;
    facts.repairs = program.repairs;
    facts.repair_diff = program.repair_diff;
    facts.ndebug = program.ndebug;
    if (!facts.refusal.empty() || !program.errors.empty()) {
      const Remark first = facts.refusal.empty() ? program.errors.front() : Remark{{}, "", facts.refusal};
      facts.program =
          unbuilt(workload_for(options_.marking.limit).tests,
                  place_text(first.place) + (first.place.file.empty() ? "" : ": ") + first.message, program.messages);
      if (!facts.refusal.empty() || !program.only_lacks_assigned_functions()) return facts;
    }
    try {
      try_program(program, facts);
    } catch (const Untestable& reason) {
      facts.functions = refused("").functions;
      facts.unprobed = reason.what();
    }
    if (program.errors.empty() && may_get_warnings(program, facts))
      facts.warnings = BuildDirectory(compiler_, *program.sources).warnings();
    return facts;
  }

  [[nodiscard]] std::string fingerprint() const {
    const checker::JudgeOptions& marking = options_.marking;
    checker::NonSpaceHash hash(ProbeParts::source() + compiler_.identity() +
                               checker::input_of(checker::built_in_suite()));
    hash.add(formatted("{:d},{:d},{},{},{},{:d}", marking.mode.exact, marking.mode.moves_only, marking.timeout,
                       marking.budget, marking.limit.columns, compiler_.sandbox().is_on()));
    for (const checker::TestCase& test : options_.tests) {
      for (checker::BoardCaseReader cases(test); const std::optional<checker::BoardCase> board = cases.next();) {
        hash.add(board->answer);
      }
    }
    return formatted("{}-{}-{:016x}", REVERSI_RELEASE, kFactsVersion, hash.value());
  }

 private:
  void try_program(const Program& program, Facts& facts) const {
    const Sources& sources = *program.sources;
    TimeBudget time_budget{seconds_};
    const ProbedSolution probed(parts_, sources, time_budget);
    const Workload& workload =
        workload_for({std::min(probed.capacity.columns, options_.marking.limit.columns), probed.capacity.rows});
    ProgramRun run;
    if (program.errors.empty()) {
      run = try_whole_program(*program.directory, workload.tests, options_.marking);
      facts.program = run.result;
    }
    facts.rival = visible(sources.rival());
    if (is_only_slow(facts.program, workload.tests)) {
      throw Untestable(
          formatted("the program takes more than {} s for its boards, though no small input makes it hang; --timeout "
                    "gives it longer",
                    options_.marking.timeout));
    }
    facts.unprobed = probed.failure;
    if (probed.failure.empty()) diagnose(sources, probed, workload, run, time_budget, facts);
    add_notes(sources, probed.capacity, facts);
  }

  void diagnose(const Sources& sources, const ProbedSolution& probed, const Workload& workload, const ProgramRun& run,
                TimeBudget& time_budget, Facts& facts) const {
    const Interface& interface = *probed.interface;
    const Probe probe(*probed.harness, time_budget);
    const checker::Result& program = facts.program;
    const bool has_right_moves =
        options_.tests.empty() && program.moves_found() > 0 && program.right_moves() == program.boards();
    const Observations seen = try_functions(probe, interface, workload.sweeps);
    const Verdicts verdicts = judge(seen, interface, has_right_moves);
    facts.functions = verdicts.functions;
    facts.faults = verdicts.faults;
    facts.bonus = bonus_of(probe, interface, facts.functions[PROBE_CHECKSTATE], probed.capacity);
    note_interface(sources, interface, seen, facts);

    unsigned searched = 0;
    for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
      const bool does_something = (verdicts.idle >> which & 1) == 0 || looks_at_board(sources, interface.names, which);
      if (is_written(facts, which) && does_something) searched |= 1U << which;
    }
    const Observer observe = [&](const Sources& other) -> std::optional<Verdicts> {
      const Harness harness(parts_, other, interface, Harness::Purpose::kWatching);
      if (!harness.trouble().empty()) return std::nullopt;
      return judge(try_functions(Probe(harness, time_budget), interface, workload.sweeps), interface, has_right_moves);
    };
    const unsigned cured = assign_blame(
        search_for_edits(parts_, {sources, interface, seen, facts.functions, searched}, time_budget), observe, facts);
    for (int which = 0; which < PROBE_JUDGED_FUNCTIONS; ++which) {
      const bool is_idle = ((verdicts.idle & ~cured) >> which & 1) != 0;
      if (is_written(facts, which) && is_idle && !is_an_attempt(sources, interface.names, which))
        reduce_to_stub(facts.functions.at(which));
    }
    find_causes(probe, interface, seen, facts.functions);
    confirm_listings(probe, facts.functions);
    facts.mistakes =
        blame_functions({compiler_, sources, interface, probe, workload.tests, options_.marking, run, seen.suspects});
    for (const Remark& fault : faults_of_program(sources, probed, workload, program.verdict, time_budget))
      add_fault(facts.faults, fault);
  }

  [[nodiscard]] std::vector<Remark> faults_of_program(const Sources& sources, const ProbedSolution& probed,
                                                      const Workload& workload, checker::Verdict verdict,
                                                      TimeBudget& time_budget) const {
    // A program that is known to hang has made its errors soon, or never will.
    const bool hangs = verdict == checker::Verdict::kTimeout || verdict == checker::Verdict::kOutputLimit;
    const double seconds = options_.marking.timeout / (hangs ? 10 : 1);
    if (compiler_.memory_checks() != MemoryChecks::kTraps)
      return Probe(*probed.harness, time_budget).faults_of_main(workload.memory_input, seconds);
    const Harness trapping(parts_, sources, *probed.interface, Harness::Purpose::kTrapping);
    return Probe(trapping, time_budget).faults_of_main(workload.memory_input, seconds);
  }

  const Workload& workload_for(Size limit) const {
    const std::lock_guard lock(mutex_);
    const std::pair key(limit.columns, limit.rows);
    if (!workloads_.contains(key)) {
      const std::vector<checker::TitledBoard> suite = checker::built_in_suite(limit);
      Workload workload{{}, sweeps_over(suite), memory_input_of(suite)};
      for (const checker::TestCase& test : options_.tests) workload.tests.push_back(within(test, limit));
      if (options_.tests.empty()) workload.tests.push_back(checker::test_of("built-in suite", suite));
      workloads_.emplace(key, std::move(workload));
    }
    return workloads_.at(key);
  }

  void add_notes(const Sources& sources, Size capacity, Facts& facts) const {
    std::vector<std::string>& notes = facts.program.notes;
    if (capacity != checker::kLargestSize) {
      notes.push_back(formatted("its GameBoard holds {} columns and {} rows, so larger boards were left out",
                                capacity.columns, capacity.rows));
    } else if (facts.program.boards() < checker::count_boards(options_.tests)) {
      notes.emplace_back("boards wider than --max-columns were left out");
    }
    for (const std::string& file : sources.left_out()) {
      notes.push_back(visible(file) + " was left out, since it defines a function that another file does");
    }
    if (compiler_.memory_checks() == MemoryChecks::kTraps) {
      notes.emplace_back(
          "the compiler has no sanitizer runtime, so only trapping bounds checks looked for memory errors");
    } else if (compiler_.memory_checks() == MemoryChecks::kNone) {
      notes.emplace_back("the compiler has neither sanitizers nor bounds checks, so no memory errors were looked for");
    }
    if (pauses(sources)) notes.emplace_back("sleep, usleep and nanosleep were made to return at once");
    if (!compiler_.fills_locals()) notes.emplace_back("the compiler is too old to fill unset variables with a pattern");
  }

  GatherOptions options_;
  Compiler compiler_;
  ProbeParts parts_;
  double seconds_;  ///< For one run of the probe.
  mutable std::mutex mutex_;
  mutable std::map<std::pair<int, int>, Workload> workloads_;
};

Gatherer::Gatherer(GatherOptions options) : work_(std::make_unique<Work>(std::move(options))) {}

Gatherer::~Gatherer() = default;

Facts Gatherer::gather(const Submission& submission) const try {
  return work_->gather(submission);
} catch (const std::logic_error& error) {
  // C that misleads our own reading of it must not stop a class.
  Facts facts = refused("the checker could not follow its code: " + visible(error.what()));
  facts.files = submission.files;
  return facts;
}

void Gatherer::gather_each(std::size_t count, int jobs, const Load& load, const Take& take) const {
  struct Original {
    std::optional<Facts> facts;
    std::vector<std::pair<std::size_t, Submission>> copies;  ///< They came while the original was being tried.
  };
  std::mutex mutex;
  std::map<std::string, Original> originals;
  for_each_with_progress(count, jobs, "marked", [&](std::size_t index) {
    const Submission submission = load(index);
    std::unique_lock lock(mutex);
    const auto [entry, is_first] = originals.try_emplace(key_of_work(submission));
    Original& original = entry->second;
    original.copies.emplace_back(index, submission);
    if (is_first) {
      lock.unlock();
      Facts facts = gather(submission);
      lock.lock();
      original.facts = std::move(facts);
    }
    // No thread waits for another: the one that tries the original also hands over its copies.
    if (!original.facts) return;
    const auto copies = std::exchange(original.copies, {});
    lock.unlock();
    for (const auto& [turn, copy] : copies) take(turn, copy, facts_of_copy(*original.facts, copy));
  });
}

std::string Gatherer::fingerprint() const { return work_->fingerprint(); }

}  // namespace reversi::marking
