#include "apps/commands.h"
#include "apps/options.h"
#include "support/io/failure.h"
#include "support/io/format.h"
#include "support/io/parallel.h"
#include "marking/job.h"
#include "marking/report/report.h"

namespace reversi {
namespace {

enum class Report { kText, kJson, kCsv, kJunit, kGradescope };

/// Text is written as it is found, and the other reports are held in memory.
constexpr int kMostExplainedAtOnce = 1000;

constexpr const char* kExamples =
    "Examples:\n"
    "  reversi check test_in test_out              this program's output against a file\n"
    "  reversi check tests/                        each NAME_in/NAME_out, NAME.in/NAME.out or NAME.ans\n"
    "  reversi check --program ./mine              your program on the built-in suite\n"
    "  reversi check --program ./a ./b -- tests/   two programs on a folder of pairs\n"
    "  reversi check --source reversi.c            your score, and what to fix next\n"
    "  reversi check --source class/* --format csv > marks.csv\n"
    "  reversi check --actual my_out test_in       output saved earlier\n"
    "\n"
    "Exit codes: 0 all passed; 1 a check failed or INPUT is malformed; 2 wrong usage, a file\n"
    "that cannot be read, or nothing to compare.\n"
    "Solutions given with --source are confined. Programs given with --program run with your\n"
    "rights, unless you add --sandbox on.";

void add_subjects(Command& command, check::Job& job) {
  command.list("FILE", "", job.files,
               "INPUT and EXPECTED, INPUT alone, or a folder of pairs (default: the built-in suite)");
  command.list("--program", "PATH", job.programs, "Run these programs");
  command.list("--source", "FILE.c", job.sources,
               "Compile these solutions with $CC and score them; a folder or an archive is one solution");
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
  command.choice("--sandbox", job.sandbox,
                 {{"auto", SandboxMode::kAuto}, {"on", SandboxMode::kOn}, {"off", SandboxMode::kOff}},
                 "Confine what is run; if that cannot be done, on refuses and auto warns (default on with --source)");
  command.integer("--jobs", job.jobs, 1, 256, "Programs at a time (default: one for each core)");
}

std::string render(Report report, std::span<const check::Row> rows, const check::MarkOptions& options, int points) {
  switch (report) {
    case Report::kJson: return check::json_report(rows);
    case Report::kCsv: return check::csv_report(rows);
    case Report::kJunit: return check::junit_report(rows);
    case Report::kGradescope: return check::gradescope_report(rows, points);
    default: return check::text_report(rows, options.most_explained, options.paint);
  }
}

}  // namespace

int run_check(Command& command) {
  check::Job job;
  job.jobs = available_cores();
  Report report = Report::kText;
  int points = 20;
  std::string save;
  std::string rubric;
  bool print_rubric = false;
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
  command.integer("--points", points, 1, 10000, "Full marks, whatever the rubric says (default 20)");
  command.text("--rubric", "FILE", rubric, "Score solutions by this TOML file");
  command.flag("--print-rubric", print_rubric, "Print the rubric, with comments, and do nothing else");
  command.integer("--show", job.options.most_explained, 0, 1'000'000,
                  "Explain this many failures in full (default 10)");
  command.text("--save", "DIR", save, "Write each smallest failing board there, with its expected output");
  command.footer(kExamples);
  command.parse();

  if (command.given("--rubric")) job.rubric = check::load_rubric(rubric);
  if (command.given("--points")) job.rubric.points = points;
  if (print_rubric) {
    write_out(check::rubric_text(job.rubric));
    return kExitSuccess;
  }
  if (command.given("--rubric") && job.sources.empty()) throw Failure("--rubric is for solutions, given with --source");
  if (!command.given("--sandbox") && job.sources.empty()) job.sandbox = SandboxMode::kOff;
  job.rules.strictness = strictness.value();
  if (!command.given("--budget")) job.options.budget = check::MarkOptions::kBudgetInTimeouts * job.options.timeout;
  if (report == Report::kText) {
    job.options.paint = Painter(Stream::kOut);
    job.narrate = write_out;
  } else if (job.options.most_explained > kMostExplainedAtOnce) {
    job.options.most_explained = kMostExplainedAtOnce;
    print_err("reversi: warning: only --format text explains more than {} failures\n", kMostExplainedAtOnce);
  }
  // Before the work, so that a mistyped folder costs nothing.
  if (command.given("--save")) check::prepare_to_save(save);

  check::Findings findings = check::run_job(job);
  if (findings.rows.empty()) return kExitRejected;
  if (command.given("--save")) check::save_reproducers(findings.rows, save);
  write_out(render(report, findings.rows, job.options, points));
  return findings.all_well() ? kExitSuccess : kExitRejected;
}

}  // namespace reversi
