#include "apps/marking/commands.h"
#include "checker/report/report.h"
#include "marking/gradebook/class_job.h"
#include "marking/gradebook/gradescope/kit.h"
#include "marking/gradebook/pages/pages.h"
#include "marking/mark_paths.h"
#include "support/io/failure.h"
#include "support/io/system.h"
#include "support/jobs/parallel.h"
#include "support/launch/process.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

constexpr const char* kMarkExamples =
    "Examples:\n"
    "  reversi mark submissions.zip --out marks           a class, as it was downloaded\n"
    "  reversi mark late.zip --out marks                  add to the class\n"
    "  reversi mark --out marks                           again, after editing marks/decisions.csv\n"
    "  reversi mark --out marks --accept all              release those who were held back for a look\n"
    "  reversi mark --out marks --undo                    take back the last download or drop\n"
    "  reversi mark --out marks --gradebook export.csv    fill in the platform's gradebook\n"
    "  reversi mark --gradescope-kit autograder.zip       an autograder to upload\n"
    "\n"
    "'reversi check --print-rubric' prints the default rubric.\n"
    "Exit codes: 0 everyone was marked, whatever the scores; 2 wrong usage, or the work could not be done.";

int mark_whole_class(const gradebook::ClassJob& job) try {
  const gradebook::ClassOutcome outcome = gradebook::mark_class(job);
  const gradebook::Gradebook& book = outcome.book;
  for (const std::string& warning : outcome.warnings) print_err("reversi: warning: {}\n", warning);
  const std::string folder = visible(job.out.ends_with('/') ? job.out : job.out + '/');
  write_out(gradebook::class_summary(book, outcome.unchanged, folder));
  print_out("\nOverview   {0}{1}\nGrades     {0}{2}\nDecisions  {0}decisions.csv\nFeedback   {0}students/\n", folder,
            outcome.index_file, book.grades_file);
  return kExitSuccess;
} catch (const Interrupted&) {
  write_err("reversi: interrupted; the same command goes on from here\n");
  return kExitTrouble;
}

/// Whatever the one folder holds. It throws only if the fault is the machine's.
std::string gradescope_results(const gradebook::ClassJob& job, const Rubric& rubric) {
  prepare_to_run_programs();
  GatherOptions options;
  options.sandbox = job.sandbox;
  options.marking.timeout = job.timeout.value_or(options.marking.timeout);
  options.marking.budget = checker::JudgeOptions::kBudgetInTimeouts * options.marking.timeout;
  std::vector<checker::Row> rows = mark_paths(job.submissions, options, rubric, 1);
  rows.front().program = "Your submission";
  return checker::gradescope_report(rows, static_cast<int>(rubric.points));
}

}  // namespace

int run_mark(Command& command) {
  gradebook::ClassJob job;
  job.jobs = available_cores();
  double timeout = 0;
  std::string kit;
  bool as_results = false;
  command.list(
      "SUBMISSIONS", "", job.submissions,
      "A download from Canvas, Moodle, Brightspace, Blackboard or Gradescope, or students' folders or C files");
  command.text("--out", "DIR", job.out, "Where to write the grades and the pages");
  command.text("--rubric", "FILE", job.rubric, "Points, weights and waived checks, as TOML (default: the last run's)");
  command.text("--gradebook", "FILE", job.gradebook,
               "An export from Canvas, Moodle or Brightspace, to fill in as upload.csv");
  command.text("--column", "NAME", job.column, "This assignment's column there, if several could be");
  command.flag("--replace-class", job.replaces_class, "Drop from DIR those who are not in SUBMISSIONS");
  command.list("--drop", "NAME-ID", job.drops, "Drop these students from DIR");
  command.list("--accept", "NAME-ID", job.accepts,
               "End the looks that the last run showed for these students, or for all");
  command.flag("--undo", job.undoes,
               "Take back the last download or drop, and bring back the repairs that it set aside");
  command.seconds("--timeout", timeout, 0.01, 86400, "For one run of a solution (default: the last run's, or 5)");
  command.choice("--sandbox", job.sandbox,
                 {{"auto", SandboxMode::kAuto}, {"on", SandboxMode::kOn}, {"off", SandboxMode::kOff}},
                 "Confine submissions; if that cannot be done, on refuses and auto warns (default on)");
  command.integer("--jobs", job.jobs, 1, 256, "Submissions at a time (default: one for each core)");
  command.text("--gradescope-kit", "FILE", kit, "Write an autograder for Gradescope as a zip, and mark nothing");
  command.flag("--gradescope-results", as_results,
               "Take SUBMISSIONS as one student's folder, and print Gradescope's results.json");
  for (const char* other : {"SUBMISSIONS", "--sandbox", "--timeout", "--jobs", "--gradescope-results"}) {
    command.exclude_each_other("--gradescope-kit", other);
  }
  for (const char* other : {"--out", "--gradebook", "--column", "--replace-class", "--drop", "--accept", "--undo"}) {
    command.exclude_each_other("--gradescope-kit", other);
    command.exclude_each_other("--gradescope-results", other);
  }
  for (const char* other : {"SUBMISSIONS", "--replace-class", "--drop", "--accept"})
    command.exclude_each_other("--undo", other);
  command.footer(kMarkExamples);
  command.parse();

  if (command.given("--timeout")) job.timeout = timeout;
  if (command.given("--rubric") && job.rubric.empty()) throw Failure("--rubric needs the name of a file");
  const auto load_chosen = [&job] { return job.rubric.empty() ? Rubric() : load_rubric(job.rubric); };
  if (command.given("--gradescope-kit")) {
    const Rubric chosen = load_chosen();
    gradebook::write_gradescope_kit(kit, running_program_path(), rubric_text(chosen));
    print_out("Wrote {}. Upload it under Configure Autograder, and give the autograder {} points.\n", visible(kit),
              points_text(chosen.points));
    return kExitSuccess;
  }
  if (job.submissions.empty() && (job.replaces_class || job.out.empty())) {
    throw Failure("name the submissions, as in: reversi mark submissions.zip --out marks");
  }
  if (as_results) {
    if (job.submissions.size() > 1) throw Failure("--gradescope-results takes one folder");
    write_out(gradescope_results(job, load_chosen()));
    return kExitSuccess;
  }
  if (job.out.empty()) throw Failure("name a folder for the grades and the pages, as in: --out marks");
  return mark_whole_class(job);
}

}  // namespace reversi::marking
