#include "marking/facts/gather.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "check/boards/suite.h"
#include "check/judge/reproduce.h"
#include "io/format.h"
#include "marking/facts/functions.h"
#include "marking/facts/remarks.h"
#include "marking/facts/whole_program.h"
#include "printing/visible.h"

namespace reversi::check {

/// What is asked of solutions whose arrays hold boards up to one size.
struct Paper {
  std::vector<TestCase> tests;
  Sweeps sweeps;
  std::string memory_input;
};

namespace {

/// The small boards and a sample of the large ones, which take long under the sanitizers.
std::string memory_input_of(const std::vector<TitledBoard>& suite) {
  constexpr std::size_t kLargeOneIn = 4;
  std::string input;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    const bool is_small = suite[index].position.board.size().area() <= kStandardSize.area();
    if (is_small || index % kLargeOneIn == 0) input += input_of({&suite[index], 1});
  }
  return input;
}

void check_memory(const Probe& probe, const Paper& paper, double timeout, Facts& facts) {
  // A program that is known to hang has made its errors soon, or never will.
  const double seconds = facts.program.verdict == Verdict::kTimeout || facts.program.verdict == Verdict::kOutputLimit
                             ? timeout / 10
                             : timeout;
  std::vector<Remark>& faults = facts.faults;
  for (const Remark& fault : probe.faults_of_main(paper.memory_input, seconds)) add_fault(faults, fault);
  const auto may_be_in_reader = [](const Remark& fault) {
    return fault.place.file.empty() ? fault.message.ends_with("(stack-buffer-overflow)")
                                    : fault.function == kFunctionNames[PROBE_READ_GAME_BOARD];
  };
  // When the input has ended, the skeleton's reader goes on with a buffer that nothing was read into. The sanitizer
  // does not always find the line.
  if (std::none_of(faults.begin(), faults.end(), may_be_in_reader)) return;
  for (const Remark& at_end : probe.faults_of_main("", seconds)) {
    if (!may_be_in_reader(at_end)) continue;
    std::erase_if(faults, [&](const Remark& fault) {
      return fault.place.file.empty() ? fault.message == at_end.message : fault.place == at_end.place;
    });
  }
}

bool only_fails_to_link(const Facts& facts) {
  const Remark& first = facts.errors.front();
  const auto says = [&](const char* words) { return first.message.find(words) != std::string::npos; };
  return first.place.file.empty() && (says("undefined") || says("linker command failed"));
}

/// Whether the program asks canPlayAt and yet counts no captures, where only discs have an opponent beside them.
bool passes_over_discs(const Probe& probe) {
  const ProbeJob job{PROBE_READ_GAME_BOARD, "T\n5 1 B\nWWBB \n\n", 1U << PROBE_CHECKSTATE, true};
  const Observation seen = probe.run(Build::kRelease, {&job, 1}, false).front();
  return seen.is_right() && (seen.record.probe_entered & ~job.stand_ins) == 1U << PROBE_CAN_PLAY_AT;
}

/// The assignment does not say who must pass over occupied cells, so computeBestMove may.
void excuse_occupied_cells(const Probe& probe, bool ran_suite, Facts& facts) {
  const Result& program = facts.program;
  const bool has_right_moves = ran_suite && program.moves_found() > 0 && program.right_moves() == program.boards();
  for (Check& check : facts.functions[PROBE_CAN_PLAY_AT].checks) {
    if (check.name != "occupied" || check.outcome != Check::Outcome::kFailed) continue;
    if (has_right_moves || passes_over_discs(probe)) check.outcome = Check::Outcome::kExcused;
  }
}

void notice_opened_file(const Sources& sources, Result& program) {
  if (program.right_moves() > 0 || !sources.uses("main", {"fopen", "freopen"})) return;
  program.problem += "; it opens a file, but the boards come on standard input";
}

}  // namespace

class Gatherer::Work {
 public:
  explicit Work(GatherOptions options)
      : options_(std::move(options)),
        compiler_(options_.sandbox, options_.secrets),
        driver_(compile_driver(compiler_)) {
    options_.marking.may_have_narrow_array = false;
    write_err(compiler_.sandbox().warning());
  }

  [[nodiscard]] Facts gather(const Submission& submission) const {
    Facts facts = refused(submission.refusal);
    facts.files = submission.files;
    const Sources sources(submission.files);
    if (facts.refusal.empty() && sources.units().empty()) facts = refused("it holds no C file to compile");
    if (!facts.refusal.empty()) {
      facts.program = unbuilt(paper_for(options_.marking.limit).tests, facts.refusal, "");
      return facts;
    }

    facts.rival = visible(sources.rival());
    const Workshop workshop(compiler_, sources);
    const std::optional<Result> build_error = build_program(workshop, paper_for(options_.marking.limit).tests, facts);
    if (!facts.refusal.empty() || (build_error && !only_fails_to_link(facts))) {
      facts.program = *build_error;
      return facts;
    }
    // One that only fails to link may lack a function, and have the others right.
    const Probe probe(workshop, driver_, std::max(4 * options_.marking.timeout, Compiler::kMostSeconds));
    const Size capacity = probe.failure().empty() ? probe.capacity() : kLargestSize;
    const Paper& paper = paper_for({std::min(capacity.columns, options_.marking.limit.columns), capacity.rows});
    facts.program = build_error ? *build_error : judge_whole_program(workshop, paper.tests, options_.marking);
    if (!build_error) notice_opened_file(sources, facts.program);
    if (probe.failure().empty()) {
      judge_functions(probe, sources, paper.sweeps, facts);
      excuse_occupied_cells(probe, options_.tests.empty(), facts);
      charge_shared_helper_once(probe, sources, paper.sweeps, facts);
      check_memory(probe, paper, options_.marking.timeout, facts);
      facts.bonus = judge_bonus(probe, facts.functions[PROBE_CHECKSTATE]);
    } else if (!build_error) {
      facts.unprobed = probe.failure();
      facts.program.details += "With the probe:\n" + quoted_lines(probe.compiler_message()) + '\n';
    }
    add_notes(sources, capacity, facts);
    return facts;
  }

  [[nodiscard]] std::string fingerprint() const {
    const MarkOptions& marking = options_.marking;
    InkHash hash(probe_source() + compiler_.identity() + input_of(built_in_suite()));
    hash.add(formatted("{:d},{:d},{},{},{},{:d}", marking.mode.exact, marking.mode.moves_only, marking.timeout,
                       marking.budget, marking.limit.columns, compiler_.sandbox().is_on()));
    for (const TestCase& test : options_.tests) {
      for (QuestionReader questions(test); const std::optional<Question> question = questions.next();) {
        hash.add(question->answer);
      }
    }
    return formatted("{}-{}-{:016x}", REVERSI_RELEASE, kFactsVersion, hash.value());
  }

 private:
  const Paper& paper_for(Size limit) const {
    const std::lock_guard lock(mutex_);
    const std::pair key(limit.columns, limit.rows);
    if (!papers_.contains(key)) {
      const std::vector<TitledBoard> suite = built_in_suite(limit);
      Paper paper{{}, sweeps_over(suite), memory_input_of(suite)};
      for (const TestCase& test : options_.tests) paper.tests.push_back(within(test, limit));
      if (options_.tests.empty()) paper.tests.push_back(test_of("built-in suite", suite));
      papers_.emplace(key, std::move(paper));
    }
    return papers_.at(key);
  }

  void add_notes(const Sources& sources, Size capacity, Facts& facts) const {
    std::vector<std::string>& notes = facts.program.notes;
    if (capacity != kLargestSize) {
      notes.push_back(formatted("its GameBoard holds {} columns and {} rows, so larger boards were left out",
                                capacity.columns, capacity.rows));
    } else if (facts.program.boards() < count_boards(options_.tests)) {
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
    if (!compiler_.fills_locals()) notes.emplace_back("the compiler is too old to fill unset variables with a pattern");
  }

  GatherOptions options_;
  Compiler compiler_;
  std::string driver_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<int, int>, Paper> papers_;
};

Gatherer::Gatherer(GatherOptions options) : work_(std::make_unique<Work>(std::move(options))) {}

Gatherer::~Gatherer() = default;

Facts Gatherer::gather(const Submission& submission) const { return work_->gather(submission); }

std::string Gatherer::fingerprint() const { return work_->fingerprint(); }

}  // namespace reversi::check
