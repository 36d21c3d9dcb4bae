#include "marking/gradebook/stand_in.h"

#include <filesystem>

#include "marking/gradebook/csv.h"
#include "marking/gradebook/pages/pages.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::test {

using namespace marking;

namespace {

/// One check passes in each of the first parts.
Facts facts_of_level(std::size_t level) {
  Facts facts = refused("");
  for (FunctionFacts& function : facts.functions) function.state = FunctionFacts::State::kWritten;
  for (std::size_t part = 0; part < level; ++part)
    facts.functions.at(part / kMarks.size()).checks.emplace_back().mark = kMarks.at(part % kMarks.size());
  return facts;
}

void gather_levels(std::size_t count, int /*jobs*/, const Gatherer::Load& load, const Gatherer::Take& take) {
  for (std::size_t index = 0; index < count; ++index) {
    const Submission work = load(index);
    const char first = work.files.at(0).text[0];
    Facts facts = facts_of_level('1' <= first && first <= '9' ? first - '0' : 9);
    if (work.files[0].text.ends_with("needs a fix-it")) facts.repairs.emplace_back();
    facts.files = work.files;
    take(index, work, facts);
  }
}

}  // namespace

double score_of_level(int level) { return score(facts_of_level(level), {}).total; }

std::map<std::string, std::string> files_below(const std::string& folder) {
  std::map<std::string, std::string> files;
  if (!std::filesystem::exists(folder)) return files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = read_file(entry.path());
  }
  return files;
}

gradebook::ClassJob Desk::job(const Files& download, bool replaces_class) const {
  gradebook::ClassJob job;
  if (!download.empty()) job.submissions = {folder.write("download.zip", zipped(download))};
  job.out = out;
  job.replaces_class = replaces_class;
  job.backend = {"stand-in", gather_levels};
  return job;
}

gradebook::ClassJob Desk::job_with_export(const std::string& text) const {
  gradebook::ClassJob with = job();
  with.gradebook = folder.write("export.csv", text);
  return with;
}

void Desk::decide(const std::string& rows, const std::string& more_headings) const {
  folder.write("marks/decisions.csv", "student,id,adjust,score,reason,comment" + more_headings + '\n' + rows);
}

std::string Desk::read(const std::string& name) const { return read_file(out + '/' + name); }

std::map<std::string, std::string> Desk::totals() const {
  std::map<std::string, std::string> totals;
  const std::vector<gradebook::Row> rows = gradebook::parse_csv(read("grades.csv"), ',').rows;
  for (std::size_t row = 1; row < rows.size(); ++row) totals[rows[row].at(0) + ',' + rows[row].at(1)] = rows[row].at(2);
  return totals;
}

std::string run_job(const gradebook::ClassJob& job) try {
  const gradebook::ClassOutcome outcome = gradebook::mark_class(job);
  return joined(outcome.warnings, "\n") + '\n' + gradebook::class_summary(outcome.book, outcome.unchanged, "");
} catch (const Failure& failure) {
  return std::string("refused: ") + failure.what();
}

}  // namespace reversi::test
