#include "checker/judge/main_job.h"

#include <cstdlib>

#include "checker/judge/output_check.h"
#include "checker/judge/quote.h"
#include "checker/judge/trial.h"
#include "core/contract/contract.h"
#include "core/printing/visible.h"
#include "support/io/failure.h"
#include "support/launch/line_cutter.h"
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

/// The reader's diagnostics quote the input, which may say anything. They do so after "<stdin>" and after "  12 | ".
bool is_diagnostic(std::string_view line) {
  const std::size_t after_number = line.find_first_not_of(" 0123456789");
  return line.starts_with("<stdin>") || (after_number != std::string_view::npos && line[after_number] == '|');
}

/// Finds the first line that log_violation() wrote to stderr. It may stand amid any number of the reader's warnings.
class ContractReportFinder {
 public:
  void add(std::string_view errors) {
    lines_.cut(errors, [this](std::string_view line) {
      if (report_.empty() && !is_diagnostic(line) && line.find(" violated: ") != std::string_view::npos) report_ = line;
    });
  }

  /// Returns nothing if no contract was broken.
  [[nodiscard]] std::string_view report() const { return report_; }

 private:
  static constexpr std::size_t kLongestLine = 4096;

  LineCutter lines_{kLongestLine};
  std::string report_;
};

std::optional<Fault> fault_in(const Ending& ending, std::string_view contract_report, const Executable& program,
                              const TestCase& test) {
  const Verdict verdict = verdict_of(ending, program, test.malformed);
  // A release build holds its output back, and loses that when it is killed.
  const bool has_flushed = kContractsAbort || ending.kind == Ending::Kind::kExited;
  if (!contract_report.empty()) {
    return Fault{more_severe(Verdict::kWrong, verdict), "a contract is broken: " + visible(contract_report), "",
                 has_flushed};
  }
  if (verdict == Verdict::kPass) return std::nullopt;
  return Fault{verdict, "reversi " + ending.describe(), quoted_lines(ending.errors), has_flushed};
}

}  // namespace

Result check_main_job(const std::string& path, std::span<const TestCase> tests, const JudgeOptions& options,
                      const ReportWriter& write_report) {
  // A user who has silenced broken contracts must still hear of them here.
  unsetenv("REVERSI_LOG_VIOLATIONS");
  const Executable program{path};
  OutputCheck check("reversi", OutputCheck::InStep::kActual, options, write_report);
  for (const TestCase& test : tests) {
    ContractReportFinder finder;
    Launch launch = launch_of_main_job(program, test, options.timeout);
    launch.watch_errors = [&finder](std::string_view errors) { finder.add(errors); };
    Process process(launch);
    check.compare(test, process, "the output of reversi", [&] {
      const Ending ending = process.finish();
      if (ending.kind == Ending::Kind::kNotStarted) throw system_failure("run", path, ending.code);
      return fault_in(ending, finder.report(), program, test);
    });
  }
  return check.finish();
}

}  // namespace reversi::checker
