#include "gradebook/gradescope/results.h"

#include "check/run/process.h"
#include "gradebook/download/listing.h"
#include "gradebook/download/work.h"
#include "marking/facts/gather.h"
#include "marking/report/report.h"

namespace reversi::gradebook {

std::string gradescope_results(const std::string& folder, const check::Rubric& rubric, check::SandboxMode sandbox) {
  Work work = read_work(list_own_folder(folder));
  check::Facts facts = check::refused(work.refusal);
  if (work.refusal.empty()) {
    check::prepare_to_run_programs();
    check::GatherOptions options;
    options.sandbox = sandbox;
    options.secrets = {folder};
    facts = check::Gatherer(std::move(options)).gather(check::make_submission(std::move(work.files)));
  }
  check::Row row = check::row_of("Your submission", facts, rubric);
  row.notes.insert(row.notes.end(), work.notes.begin(), work.notes.end());
  row.notes.insert(row.notes.end(), work.doubts.begin(), work.doubts.end());
  return check::gradescope_report({&row, 1}, static_cast<int>(rubric.points));
}

}  // namespace reversi::gradebook
