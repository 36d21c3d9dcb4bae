#include "gradebook/gradescope/results.h"

#include "intake/submission.h"
#include "io/json.h"
#include "launch/process.h"
#include "marking/gather.h"
#include "marking/report/report.h"

namespace reversi::gradebook {

std::string gradescope_results(const check::Row& row, int points) {
  if (!row.source || row.source->score.is_measured) return check::gradescope_report({&row, 1}, points);
  std::string why =
      "The autograder could not measure your work, so this 0 is not your mark. Please tell your instructor.\n\n" +
      row.problem;
  for (const std::string& note : row.notes) why += '\n' + note;
  return R"({"score":0,"output_format":"text","output":)" + json_string(why) + "}\n";
}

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
  return gradescope_results(row, static_cast<int>(rubric.points));
}

}  // namespace reversi::gradebook
