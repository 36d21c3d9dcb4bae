#include "apps/checker/check.h"

#include "apps/common/programs.h"
#include "apps/parser/options.h"
#include "checker/report/report.h"
#include "support/io/failure.h"
#include "support/jobs/parallel.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

constexpr int kDefaultPoints = 20;

/// Text is written after each input, and the other reports are held in memory.
constexpr int kMostExplainedAtOnce = 1000;

constexpr const char* kExamples =
    "Examples:\n"
    "  reversi check test_in test_out              run reversi, and compare with a file\n"
    "  reversi check my_out test_out               two outputs\n"
    "  reversi check tests/                        each pair, such as 1.in and 1.out\n"
    "  reversi check --program ./mine              your program on the built-in suite\n"
    "  reversi check --program ./a ./b -- tests/   two programs on a folder of pairs\n"
    "  reversi check --source reversi.c            your score, and what to fix next\n"
    "  reversi check --source class/* --format csv > marks.csv\n"
    "  reversi check --actual my_out test_in       output saved earlier\n"
    "\n"
    "Exit codes: 0 all passed; 1 a check failed, INPUT is malformed or a test was left out;\n"
    "2 wrong usage, a file that cannot be read, or nothing to compare.\n"
    "Solutions given with --source are confined. Programs given with --program run with your\n"
    "rights, unless you add --sandbox on.";

void add_subjects(Command& command, CheckRequest& request) {
  Job& job = request.job;
  command.list("FILE", "", job.files,
               "INPUT and EXPECTED, INPUT alone, two outputs, or a folder of pairs (default: the built-in suite)");
  command.list("--program", "PATH", job.programs, "Run these programs");
  command.list("--source", "FILE.c", request.sources,
               "Compile these solutions with $CC and score them; a folder or an archive is one solution");
  command.value("--actual", "FILE", "Compare output that was saved earlier",
                [&job](const std::string& path) { job.actual = path; });
  command.exclude_each_other("--program", "--source");
  command.exclude_each_other("--program", "--actual");
  command.exclude_each_other("--source", "--actual");
}

void add_judging(Command& command, Job& job) {
  JudgeOptions& options = job.options;
  command.flag("--exact", options.mode.exact, "Compare bytes: line ends and trailing spaces count too");
  command.flag("--moves-only", options.mode.moves_only, "Compare the best-move lines alone");
  command.flag("--keep-cr", job.rules.keep_cr, "Echo the CR that ends a title in a CRLF file, as the skeleton does");
  command.seconds("--timeout", options.timeout, 0.01, 86400, "For one run of a program (default 5)");
  command.seconds("--budget", options.budget, 0, 864000, "For one program's hangs and reruns (default: 3 timeouts)");
  command.integer("--max-columns", options.limit.columns, kSkeletonColumns, kMaxSide,
                  "Give programs no wider board (default 25; the skeleton's array holds 8)");
  command.choice("--sandbox", job.sandbox,
                 {{"auto", SandboxMode::kAuto}, {"on", SandboxMode::kOn}, {"off", SandboxMode::kOff}},
                 "Confine what is run; if that cannot be done, on refuses and auto warns (default on with --source)");
  command.integer("--jobs", job.jobs, 1, 256, "Programs at a time (default: one for each core)");
}

std::string render(Report report, std::span<const Row> rows, const JudgeOptions& options, int points) {
  switch (report) {
    case Report::kJson: return json_report(rows);
    case Report::kCsv: return csv_report(rows);
    case Report::kJunit: return junit_report(rows);
    case Report::kGradescope: return gradescope_report(rows, points);
    default: return text_report(rows, options.most_explained, options.paint);
  }
}

}  // namespace

CheckRequest parse_check(Command& command) {
  CheckRequest request;
  Job& job = request.job;
  job.jobs = available_cores();
  int points = kDefaultPoints;
  std::string save;
  std::string rubric;
  add_subjects(command, request);
  add_judging(command, job);
  const StrictnessFlags strictness(command);
  command.choice("--format", request.report,
                 {{"text", Report::kText},
                  {"json", Report::kJson},
                  {"csv", Report::kCsv},
                  {"junit", Report::kJunit},
                  {"gradescope", Report::kGradescope}},
                 "The report to print (default text)");
  command.integer("--points", points, 1, 10000, "Full marks, whatever the rubric says (default 20)");
  command.text("--rubric", "FILE", rubric, "Score solutions by this TOML file");
  command.flag("--print-rubric", request.prints_rubric, "Print the rubric, with comments, and do nothing else");
  command.integer("--show", job.options.most_explained, 0, 1'000'000,
                  "Explain this many failures in full (default 10)");
  command.text("--save", "DIR", save, "Write each smallest failing board there, with its expected output");
  command.footer(kExamples);
  command.parse();

  if (command.given("--rubric")) request.rubric = rubric;
  if (command.given("--points")) request.points = points;
  if (command.given("--save")) request.save = save;
  if (!command.given("--sandbox") && !request.sources.empty()) job.sandbox = SandboxMode::kOn;
  if (!command.given("--budget")) job.options.budget = JudgeOptions::kBudgetInTimeouts * job.options.timeout;
  job.rules.strictness = strictness.value();
  job.reversi = front_program();
  job.arguments = command.arguments();
  if (request.report == Report::kText) {
    job.options.paint = Painter(Stream::kOut);
    job.write_report = write_out;
  }
  return request;
}

int carry_out(CheckRequest request) {
  Job& job = request.job;
  if (request.report != Report::kText && job.options.most_explained > kMostExplainedAtOnce) {
    job.options.most_explained = kMostExplainedAtOnce;
    print_err("reversi: warning: only --format text explains more than {} failures\n", kMostExplainedAtOnce);
  }
  // Before the work, so that a mistyped folder costs nothing.
  if (request.save) prepare_to_save(*request.save);

  Findings findings = run_job(job);
  if (findings.rows.empty()) return kExitRejected;
  if (request.save) save_reproducers(findings.rows, *request.save);
  write_out(render(request.report, findings.rows, job.options, request.points.value_or(kDefaultPoints)));
  return findings.all_well() ? kExitSuccess : kExitRejected;
}

}  // namespace reversi::checker
