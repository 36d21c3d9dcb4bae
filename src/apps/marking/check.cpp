#include "apps/checker/check.h"

#include <sys/stat.h>
#include <unistd.h>

#include "apps/marking/commands.h"
#include "checker/judge/content.h"
#include "marking/mark_paths.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::marking {
namespace {

/// A mistyped name is wrong usage. One submission of many that cannot be read only gets its row.
void require_sources(const std::vector<std::string>& sources) {
  for (const std::string& source : sources) {
    struct stat status {};
    if (lstat(source.c_str(), &status) != 0 && errno != EACCES) throw system_failure("open", source);
    if (sources.size() == 1 && access(source.c_str(), R_OK) != 0) throw system_failure("open", source);
    if (checker::content_of_path(source) == checker::Content::kBoards)
      throw Failure(formatted("{} holds boards; to use it as INPUT, put -- before it", visible(source)));
  }
}

}  // namespace

int run_check(Command& command) {
  const checker::CheckRequest request = checker::parse_check(command);
  Rubric rubric = request.rubric ? load_rubric(*request.rubric) : Rubric();
  if (request.points) rubric.points = *request.points;
  if (request.prints_rubric) {
    write_out(rubric_text(rubric));
    return kExitSuccess;
  }
  if (request.sources.empty()) {
    if (request.rubric) throw Failure("--rubric is for solutions, given with --source");
    return checker::carry_out(request);
  }
  checker::CheckRequest with_marks = request;
  with_marks.job.assess = [&](std::vector<checker::TestCase> tests) {
    const checker::Job& job = request.job;
    require_sources(request.sources);
    return mark_paths(request.sources, {std::move(tests), job.options, job.sandbox, {}}, rubric, job.jobs);
  };
  return checker::carry_out(std::move(with_marks));
}

}  // namespace reversi::marking
