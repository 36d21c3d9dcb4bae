#include "marking/job.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

#include "checker/judge/pairs.h"
#include "checker/judge/program.h"
#include "checker/judge/reproduce.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/io/format.h"
#include "support/io/parallel.h"
#include "support/io/progress.h"
#include "support/io/shell.h"
#include "support/launch/process.h"
#include "marking/gather.h"

namespace reversi::check {
namespace {

using Tests = std::vector<TestCase>;

bool has_subject(const Job& job) { return !job.programs.empty() || !job.sources.empty() || job.actual; }

/// False for what is missing, so that a mistyped program is reported as one.
bool is_data(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return path == "-";
  // On a memory stick or a Windows drive every file may be run, so there the name and the first bytes have to tell.
  const std::string start = has_name_of_test(path) ? first_bytes(path) : "";
  const bool is_text = !start.empty() && !start.starts_with("#!") && start.find('\0') == std::string::npos;
  return !S_ISREG(status.st_mode) || access(path.c_str(), X_OK) != 0 || is_text;
}

/// --program takes every argument after it, and so the tests too unless `--` stands before them.
bool take_back_tests(Job& job) {
  if (!job.files.empty()) return false;
  while (job.files.size() < 2 && job.programs.size() > 1 && is_data(job.programs.back())) {
    job.files.insert(job.files.begin(), job.programs.back());
    job.programs.pop_back();
  }
  return !job.files.empty();
}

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

template <class Mark>
std::vector<Row> mark_each(const std::vector<std::string>& paths, int jobs, Mark mark) {
  std::vector<Row> rows(paths.size());
  ProgressLine progress;
  std::atomic<std::size_t> done = 0;
  for_each_in_parallel(paths.size(), jobs, [&](std::size_t index) {
    const OnTick show([&] { progress.show_bar(done, paths.size(), "programs"); });
    rows[index] = mark(paths[index]);
    ++done;
  });
  return rows;
}

std::vector<Row> mark_programs(const Job& job, Tests tests) {
  // A mistyped EXPECTED leaves INPUT among the programs, and the mistake is the better thing to report.
  for (const std::string& program : job.programs) {
    if (access(program.c_str(), F_OK) != 0) throw system_failure("run", program);
  }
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
  return mark_each(job.programs, job.jobs, [&](const std::string& path) {
    const Executable program{absolute_path(path), &sandbox};
    Row row{explained(judge_program(program, tests, job.options), program, tests, job.options), std::nullopt};
    row.program = path;
    return row;
  });
}

#ifdef REVERSI_SOURCE_NEEDS
std::vector<Row> mark_sources(const Job& /*job*/, const Tests& /*tests*/) {
  throw Failure("check --source needs a library that this reversi was built without\nInstall " REVERSI_SOURCE_NEEDS
                ", and run make again.");
}
#else
std::vector<Row> mark_sources(const Job& job, Tests tests) {
  // A mistyped name is wrong usage. One submission of many that cannot be read only gets its row.
  for (const std::string& source : job.sources) {
    struct stat status {};
    if (lstat(source.c_str(), &status) != 0 && errno != EACCES) throw system_failure("open", source);
    if (job.sources.size() == 1 && access(source.c_str(), R_OK) != 0) throw system_failure("open", source);
    if (starts_like_boards(source))
      throw Failure(formatted("{} holds boards; to use it as INPUT, put -- before it", visible(source)));
  }
  const Gatherer gatherer({job.files.empty() ? Tests() : std::move(tests), job.options, job.sandbox, job.sources});
  return mark_each(job.sources, job.jobs, [&](const std::string& path) {
    const Submission submission = intake::load_submission(path);
    Row row = row_of(path, gatherer.gather(submission), job.rubric);
    for (const auto* more : {&submission.notes, &submission.doubts})
      row.notes.insert(row.notes.end(), more->begin(), more->end());
    return row;
  });
}
#endif

std::vector<Row> check_subjects(const Job& job, Tests tests) {
  if (!has_subject(job)) return {{check_own_output(tests, job.options, job.narrate), std::nullopt}};
  if (!job.files.empty()) {
    for (TestCase& test : tests) vet_expected(test, job.options.mode);
  }
  if (job.actual) return {{check_saved_output(*job.actual, tests.front(), job.options, job.narrate), std::nullopt}};
  prepare_to_run_programs();
  return job.sources.empty() ? mark_programs(job, std::move(tests)) : mark_sources(job, std::move(tests));
}

}  // namespace

bool Findings::all_well() const {
  return !malformed_input &&
         std::all_of(rows.begin(), rows.end(), [](const Result& one) { return one.verdict == Verdict::kPass; });
}

Findings run_job(Job job) {
  const bool guessed_files = take_back_tests(job);
  Tests tests = load_tests(job);
  if (guessed_files && tests.front().malformed && tests.front().boards == 0 && !is_folder(job.files[0])) {
    throw Failure(formatted(
        "{} is not a program that may be run, and does not start with a board; to use it as INPUT, put -- before it",
        visible(job.files[0])));
  }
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

}  // namespace reversi::check
