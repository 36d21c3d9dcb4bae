#include "marking/gradebook/gradescope/results.h"

#include "marking/intake/submission.h"
#include "support/launch/process.h"
#include "marking/gather.h"
#include "marking/report/report.h"

namespace reversi::gradebook {

std::string gradescope_results(const std::string& folder, const check::Rubric& rubric, SandboxMode sandbox) {
  const intake::Submission work = intake::load_submission(folder);
  check::Facts facts = check::refused(work.refusal);
  if (work.refusal.empty()) {
    prepare_to_run_programs();
    check::GatherOptions options;
    options.sandbox = sandbox;
    options.secrets = {folder};
    facts = check::Gatherer(std::move(options)).gather(work);
  }
  check::Row row = check::row_of("Your submission", facts, rubric);
  row.notes.insert(row.notes.end(), work.notes.begin(), work.notes.end());
  row.notes.insert(row.notes.end(), work.doubts.begin(), work.doubts.end());
  return check::gradescope_report({&row, 1}, static_cast<int>(rubric.points));
}

}  // namespace reversi::gradebook
