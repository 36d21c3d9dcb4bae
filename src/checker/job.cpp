#include "checker/job.h"

#include <algorithm>

#include "checker/judge/narrate.h"
#include "checker/judge/pairs.h"
#include "checker/judge/program.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/launch/pool.h"
#include "support/launch/process.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::checker {
namespace {

using Tests = std::vector<TestCase>;

bool has_subject(const Job& job) { return !job.programs.empty() || job.assess || job.actual; }

Tests load_folder(const std::string& folder, ReadingRules rules) {
  Tests tests;
  const FolderOfPairs found = find_pairs(folder);
  for (const std::string& warning : found.warnings) print_err("reversi: warning: {}\n", warning);
  for (const FilePair& pair : found.pairs) tests.push_back(load_test(pair.input, pair.expected, rules));
  if (!tests.empty()) return tests;
  throw Failure(formatted("nothing to compare: {} holds no NAME_in with NAME_out, or NAME.in with NAME.out or NAME.ans",
                          visible(folder)));
}

Tests load_tests(const Job& job) {
  const std::vector<std::string>& files = job.files;
  if (files.size() > 2) {
    throw Failure(formatted("found {} files, expected INPUT and EXPECTED, or one folder", files.size()));
  }
  if (std::count(files.begin(), files.end(), "-") + (job.actual == "-" ? 1 : 0) > 1) {
    throw Failure("only one file can be '-', standard input");
  }
  if (files.size() == 2) return {load_test(files[0], files[1], job.rules)};
  if (files.size() == 1 && is_folder(files[0])) {
    if (job.actual) throw Failure("--actual holds the output for one INPUT, not for a folder");
    return load_folder(files[0], job.rules);
  }
  if (has_subject(job))
    return {files.empty() ? built_in_test(job.options.limit) : load_test(files[0], std::nullopt, job.rules)};
  if (!files.empty()) static_cast<void>(FileStream(files[0]));  // That it is missing is the better thing to say.
  throw Failure(
      "nothing to compare: give INPUT and EXPECTED, a folder, --program, --source or --actual\n"
      "Try 'reversi check --help'.");
}

/// A marker should know before handing out marks that the expected file itself breaks the rules.
void vet_expected(TestCase& test, CompareMode mode) {
  if (!test.expected) return;
  const std::unique_ptr<ByteStream> expected = test.expected->open();
  const std::unique_ptr<ByteStream> own = own_output(test);
  std::size_t boards = 0;
  bool agrees = true;
  Comparison comparison(*expected, *own, {false, mode.moves_only});
  while (const std::optional<Pairing> pairing = comparison.next()) {
    boards += pairing->expects_board() ? 1 : 0;
    agrees = agrees && pairing->same;
  }
  const std::string name = visible(test.expected->name());
  if (boards == 0 && test.boards > 0)
    throw Failure(formatted("nothing to compare: {} holds no answer to a board", name));
  if (!agrees) {
    print_err("reversi: warning: {} is not what reversi prints for {}; to see where, run: reversi check {} {}\n", name,
              visible(test.input.name()), shell_quoted_path(test.input.name()),
              shell_quoted_path(test.expected->name()));
  }
  test.pairs_up = boards == test.boards;
  test.boards = boards;
  test.follows_rules = agrees && (!mode.exact || comparison.tolerated() == 0);
}

std::vector<Row> judge_programs(const Job& job, Tests tests) {
  for (const std::string& program : job.programs) require_program(program);
  const std::size_t boards = count_boards(tests);
  if (job.options.limit != kLargestSize) {
    for (TestCase& test : tests) test = within(test, job.options.limit);
  }
  if (const std::size_t left_out = boards - count_boards(tests); left_out > 0) {
    if (left_out == boards) throw Failure("nothing to compare: every board is wider than --max-columns");
    print_err("reversi: warning: {} board(s) are wider than --max-columns and are left out\n", left_out);
  }
  const Sandbox sandbox(job.sandbox, {}, {});
  write_err(sandbox.warning());
  std::vector<Row> rows(job.programs.size());
  for_each_with_progress(rows.size(), job.jobs, "programs", [&](std::size_t index) {
    const Executable program{absolute_path(job.programs[index]), &sandbox};
    rows[index] = {explained(judge_program(program, tests, job.options), program, tests, job.options)};
    rows[index].program = job.programs[index];
  });
  return rows;
}

std::vector<Row> check_subjects(const Job& job, Tests tests) {
  if (!has_subject(job)) return {{check_own_output(tests, job.options, job.narrate)}};
  if (!job.files.empty()) {
    for (TestCase& test : tests) vet_expected(test, job.options.mode);
  }
  if (job.actual) return {{check_saved_output(*job.actual, tests.front(), job.options, job.narrate)}};
  prepare_to_run_programs();
  return job.assess ? job.assess(job.files.empty() ? Tests() : std::move(tests))
                    : judge_programs(job, std::move(tests));
}

}  // namespace

bool Findings::all_well() const {
  return !malformed_input &&
         std::all_of(rows.begin(), rows.end(), [](const Result& one) { return one.verdict == Verdict::kPass; });
}

Findings run_job(const Job& job) {
  Tests tests = load_tests(job);
  Findings findings;
  for (const TestCase& test : tests) {
    write_err(test.diagnostic);
    findings.malformed_input = findings.malformed_input || test.malformed;
    // With an expected file, a malformed input is a test of its own; without, the boards after it would go unchecked.
    if (test.malformed && !test.expected) return findings;
  }
  if (count_boards(tests) == 0 && !findings.malformed_input) {
    throw Failure(formatted("nothing to compare: {} holds no boards", visible(job.files.at(0))));
  }

  try {
    findings.rows = check_subjects(job, std::move(tests));
  } catch (const Interrupted&) {
    // No report: a part of a class must not pass for the whole.
  }
  for (Result& result : findings.rows) {
    if (findings.malformed_input)
      result.notes.emplace_back("an input is malformed, so the exit code is 1 whatever the verdict");
  }
  return findings;
}

}  // namespace reversi::checker
