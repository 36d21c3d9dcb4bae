#include "checker/job.h"

#include <algorithm>

#include "checker/judge/content.h"
#include "checker/judge/main_job.h"
#include "checker/judge/narrate.h"
#include "checker/judge/pairs.h"
#include "checker/judge/program.h"
#include "checker/usage.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/launch/pool.h"
#include "support/launch/process.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::checker {
namespace {

using Tests = std::vector<TestCase>;

Tests load_folder(const Job& job, Findings& findings) {
  if (job.actual) throw Failure("--actual holds the output for one INPUT, not for a folder");
  Tests tests;
  const FolderOfPairs found = find_pairs(job.files[0]);
  for (const std::string& warning : found.warnings) print_err("reversi: warning: {}\n", warning);
  findings.left_out = found.warnings.size();
  for (const FilePair& pair : found.pairs) {
    tests.push_back(load_test(Document::of_file(pair.input), Document::of_file(pair.expected), job.rules));
  }
  if (!tests.empty()) return tests;
  throw Failure(formatted("nothing to compare: {} holds no pair such as test_in and test_out, or 1.in and 1.ans",
                          visible(job.files[0])));
}

Failure without_answers(const Document& expected) {
  return Failure(formatted("nothing to compare: {} holds no answer to a board", visible(expected.name())));
}

/// Two outputs, with no input.
Row compare_outputs(const Job& job, const GivenFiles& files) {
  const TestCase test = test_without_input(*files.expected);
  if (test.boards == 0) throw without_answers(*files.expected);
  if (!files.actual) return {check_saved_output(*job.actual, test, job.options, job.write_report)};
  Row row{check_saved_output(*files.actual, test, job.options, job.write_report)};
  if (row.verdict != Verdict::kPass && content_of(*files.actual) == Content::kUnknown) {
    print_err("reversi: warning: {} holds neither boards nor output, and was compared as an output\n{}",
              visible(files.actual->name()), load_test(*files.actual, std::nullopt, job.rules).diagnostic);
  }
  return row;
}

/// A marker should know before handing out marks that the expected file itself breaks the rules.
void validate_expected(TestCase& test, CompareMode mode) {
  if (!test.expected) return;
  const std::unique_ptr<ByteStream> expected = test.expected->open();
  const std::unique_ptr<ByteStream> reference = reference_output(test);
  std::size_t boards = 0;
  bool agrees = true;
  Comparison comparison(*expected, *reference, {false, mode.moves_only});
  while (const std::optional<Pairing> pairing = comparison.next()) {
    boards += pairing->expects_board() ? 1 : 0;
    agrees = agrees && pairing->same;
  }
  const std::string name = visible(test.expected->name());
  if (boards == 0 && test.boards > 0) throw without_answers(*test.expected);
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
  if (!job.has_subject()) {
    prepare_to_run_programs();
    return {{check_main_job(job.reversi, tests, job.options, job.write_report)}};
  }
  if (!job.files.empty()) {
    for (TestCase& test : tests) validate_expected(test, job.options.mode);
  }
  if (job.actual) return {{check_saved_output(*job.actual, tests.front(), job.options, job.write_report)}};
  prepare_to_run_programs();
  return job.assess ? job.assess(job.files.empty() ? Tests() : std::move(tests))
                    : judge_programs(job, std::move(tests));
}

void explain_exit_code(const Findings& findings, Result& result) {
  const auto note = [&](const std::string& cause) {
    result.notes.push_back(cause + ", so the exit code is 1 whatever the verdict");
  };
  if (findings.malformed_input) note("an input is malformed");
  if (findings.left_out > 0) note(formatted("{} file(s) that look like tests were left out", findings.left_out));
}

}  // namespace

bool Findings::all_well() const {
  return !malformed_input && left_out == 0 &&
         std::all_of(rows.begin(), rows.end(), [](const Result& one) { return one.verdict == Verdict::kPass; });
}

Findings run_job(const Job& job) {
  Findings findings;
  Tests tests;
  if (job.files.size() == 1 && is_folder(job.files[0])) {
    tests = load_folder(job, findings);
  } else if (const GivenFiles files = assign_files(job); files.input) {
    tests.push_back(load_test(*files.input, files.expected, job.rules));
  } else if (files.expected) {
    return {.rows = {compare_outputs(job, files)}};
  } else {
    tests.push_back(built_in_test(job.options.limit));
  }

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
  for (Result& result : findings.rows) explain_exit_code(findings, result);
  return findings;
}

}  // namespace reversi::checker
