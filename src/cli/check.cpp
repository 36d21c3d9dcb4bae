#include "check/job.h"
#include "check/report/report.h"
#include "cli/commands.h"
#include "cli/options.h"
#include "io/failure.h"
#include "io/format.h"
#include "io/parallel.h"

namespace reversi {
namespace {

enum class Report { kText, kJson, kCsv, kJunit, kGradescope };

constexpr const char* kExamples =
    "Examples:\n"
    "  reversi check test_in test_out              this program's output against a file\n"
    "  reversi check tests/                        each NAME_in/NAME_out, NAME.in/NAME.out or NAME.ans\n"
    "  reversi check --program ./mine              your program on the built-in suite\n"
    "  reversi check --program ./a ./b -- tests/   two programs on a folder of pairs\n"
    "  reversi check --source class/*.c --format csv > marks.csv\n"
    "  reversi check --actual my_out test_in       output saved earlier\n"
    "\n"
    "Exit codes: 0 all passed; 1 a check failed or INPUT is malformed; 2 wrong usage, a file\n"
    "that cannot be read, or nothing to compare.\n"
    "This is not a sandbox: programs run with your rights.";

void add_subjects(Command& command, check::Job& job) {
  command.list("FILE", "", job.files,
               "INPUT and EXPECTED, INPUT alone, or a folder of pairs (default: the built-in suite)");
  command.list("--program", "PATH", job.programs, "Run these programs");
  command.list("--source", "FILE.c", job.sources,
               "Compile these solutions with $CC, run them and probe their functions");
  command.value("--actual", "FILE", "Compare output that was saved earlier",
                [&job](const std::string& path) { job.actual = path; });
  command.exclude_each_other("--program", "--source");
  command.exclude_each_other("--program", "--actual");
  command.exclude_each_other("--source", "--actual");
}

void add_marking(Command& command, check::Job& job) {
  check::MarkOptions& options = job.options;
  command.flag("--exact", options.mode.exact, "Compare bytes: line ends and trailing spaces count too");
  command.flag("--moves-only", options.mode.moves_only, "Compare the best-move lines alone");
  command.flag("--keep-cr", job.rules.keep_cr, "Echo the CR that ends a title in a CRLF file, as the skeleton does");
  command.seconds("--timeout", options.timeout, 0.01, 86400, "For one run of a program (default 5)");
  command.seconds("--budget", options.budget, 0, 864000, "For one program's hangs and reruns (default: 3 timeouts)");
  command.integer("--max-columns", options.limit.columns, check::kSkeletonColumns, kMaxSide,
                  "Give programs no wider board (default 25; the skeleton's array holds 8)");
  command.integer("--jobs", job.jobs, 1, 256, "Programs at a time (default: one for each core)");
}

std::string render(Report report, std::span<const check::Result> results, const check::MarkOptions& options,
                   int points) {
  switch (report) {
    case Report::kJson: return check::json_report(results);
    case Report::kCsv: return check::csv_report(results);
    case Report::kJunit: return check::junit_report(results);
    case Report::kGradescope: return check::gradescope_report(results, points);
    default: return check::text_report(results, options.most_explained, options.paint);
  }
}

}  // namespace

int run_check(Command& command) {
  check::Job job;
  job.jobs = available_cores();
  Report report = Report::kText;
  int points = 20;
  std::string save;
  add_subjects(command, job);
  add_marking(command, job);
  const StrictnessFlags strictness(command);
  command.choice("--format", report,
                 {{"text", Report::kText},
                  {"json", Report::kJson},
                  {"csv", Report::kCsv},
                  {"junit", Report::kJunit},
                  {"gradescope", Report::kGradescope}},
                 "The report to print (default text)");
  command.integer("--points", points, 1, 10000, "Full marks in the Gradescope report (default 20)");
  command.integer("--show", job.options.most_explained, 0, 1'000'000,
                  "Explain this many failures in full (default 10)");
  command.text("--save", "DIR", save, "Write each smallest failing board there, with its expected output");
  command.footer(kExamples);
  command.parse();

  job.rules.strictness = strictness.value();
  if (!command.given("--budget")) job.options.budget = check::MarkOptions::kBudgetInTimeouts * job.options.timeout;
  if (report == Report::kText) {
    job.options.paint = Painter(Stream::kOut);
    job.narrate = write_out;
  }
  // Before the work, so that a mistyped folder costs nothing.
  if (command.given("--save")) check::make_folder(save);

  check::Findings findings = check::run_job(job);
  if (findings.results.empty()) return kExitRejected;
  if (command.given("--save")) check::save_reproducers(findings.results, save);
  write_out(render(report, findings.results, job.options, points));
  return findings.all_well() ? kExitSuccess : kExitRejected;
}

}  // namespace reversi
