#include "checker/judge/main_job.h"

#include <cstdlib>

#include "checker/judge/output_check.h"
#include "checker/judge/quote.h"
#include "checker/judge/trial.h"
#include "core/printing/visible.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

Launch launch_of_main_job(const Executable& program, const TestCase& test, double timeout) {
  Launch launch{.arguments = {program.path}, .input = test.input.descriptor()};
  if (test.rules.strictness == Strictness::kStrict) launch.arguments.emplace_back("--strict");
  if (test.rules.strictness == Strictness::kLenient) launch.arguments.emplace_back("--lenient");
  if (test.rules.keep_cr) launch.arguments.emplace_back("--keep-cr");
  // The debug flavour is slow on a large input, so only a run that has stopped printing counts as hung.
  launch.seconds = timeout * static_cast<double>(test.boards + 1);
  launch.quiet_seconds = timeout;
  launch.most_output = output_limit(program, test.boards);
  return launch;
}

/// Finds the line that log_violation() wrote, if there is one. The reader's diagnostics quote the input, which may say
/// anything, but each of their lines starts with "<stdin>" or a space.
std::string_view contract_report_in(std::string_view errors) {
  while (!errors.empty()) {
    const auto [line, bytes] = first_line(errors);
    const bool is_diagnostic = line.starts_with("<stdin>") || line.starts_with(' ');
    if (!is_diagnostic && line.find(" violated: ") != std::string_view::npos) return line;
    errors.remove_prefix(bytes);
  }
  return "";
}

std::optional<Fault> fault_in(const Ending& ending, const Executable& program, const TestCase& test) {
  const Verdict verdict = verdict_of(ending, program, test.malformed);
  if (const std::string_view report = contract_report_in(ending.errors); !report.empty()) {
    return Fault{graver(Verdict::kWrong, verdict), "a contract is broken: " + visible(report)};
  }
  if (verdict == Verdict::kPass) return std::nullopt;
  return Fault{verdict, "reversi " + ending.describe(), quoted_lines(ending.errors)};
}

}  // namespace

Result check_main_job(const std::string& path, std::span<const TestCase> tests, const JudgeOptions& options,
                      const ReportWriter& write_report) {
  // A user who has silenced broken contracts must still hear of them here.
  unsetenv("REVERSI_LOG_VIOLATIONS");
  const Executable program{path};
  OutputCheck check("reversi", OutputCheck::InStep::kActual, options, write_report);
  for (const TestCase& test : tests) {
    Process process(launch_of_main_job(program, test, options.timeout));
    check.compare(test, process, "the output of reversi", [&] {
      const Ending ending = process.finish();
      if (ending.kind == Ending::Kind::kNotStarted) throw system_failure("run", path, ending.code);
      return fault_in(ending, program, test);
    });
  }
  return check.finish();
}

}  // namespace reversi::checker
