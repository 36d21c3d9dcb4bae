#include "marking/facts/whole_program.h"

#include <algorithm>
#include <tuple>

#include "check/judge/budget.h"
#include "check/judge/reproduce.h"
#include "io/format.h"
#include "marking/facts/hush.h"
#include "marking/facts/remarks.h"
#include "printing/visible.h"
#include "probe_text.h"

namespace reversi::check {
namespace {

const char* program_name(Build build) { return build == Build::kDebug ? "debug" : "release"; }

/// Builds the program again with its traces cut short, if it may have any, and gives what the builds' names start with.
std::string hush_traces(const Workshop& workshop) {
  const Sources& sources = workshop.sources();
  if (!may_trace(sources)) return "";
  for (std::size_t index = 0; index < sources.files().size(); ++index) {
    const SourceFile& file = sources.files()[index];
    std::string text = file.text;
    // From the end, so that the offsets before it stay true.
    const std::vector<Definition>& definitions = sources.outline(index).definitions;
    for (auto one = definitions.rbegin(); one != definitions.rend(); ++one)
      text.insert(one->body_begin, hush_hook(*one));
    workshop.replace(file.name, text);
  }
  std::vector<std::string> more{"-w", workshop.add("hush.c", kProbeHush)};
  more.insert(more.end(), kHushFlags.begin(), kHushFlags.end());
  std::string prefix = "hushed-";
  for (const Build build : {Build::kDebug, Build::kRelease}) {
    if (!workshop.build(prefix + program_name(build), build, more).succeeded) return "";
  }
  return prefix;
}

bool is_cpp(const SourceFile& file) {
  constexpr std::array kSigns{"<iostream>", "<cstdio>", "<cstdlib>", "<cassert>", "<vector>", "using namespace std"};
  return std::any_of(kSigns.begin(), kSigns.end(),
                     [&](const char* sign) { return file.text.find(sign) != std::string::npos; });
}

Result report_build_error(const Workshop& workshop, std::span<const TestCase> tests, Build build,
                          const std::string& messages, Facts& facts) {
  facts.errors = read_errors(messages, workshop.root(), workshop.sources());
  for (Remark& error : facts.errors) error.message = workshop.cleaned(error.message);
  const Remark& first = facts.errors.front();
  std::string problem = first.place.file.empty() ? first.message : place_text(first.place) + ": " + first.message;
  const auto cpp = std::find_if(facts.files.begin(), facts.files.end(), is_cpp);
  if (cpp != facts.files.end()) problem = facts.refusal = visible(cpp->name) + " is C++, and the assignment is in C";
  // The linker's own words name temporary files, which differ from run to run.
  const std::string listing =
      first.place.file.empty() ? joined(facts.errors, "", [](const Remark& one) { return "  " + one.message + '\n'; })
                               : quoted_lines(workshop.cleaned(messages));
  return unbuilt(tests, problem,
                 formatted("It does not build{}:\n{}\n", build == Build::kRelease ? " with NDEBUG" : "", listing));
}

/// A program that gets through no board of the tests may yet get through this one, and show that it prints rightly.
Layout layout_on_empty_board(const Executable& program, const MarkOptions& options) {
  const TitledBoard board{"Empty", {Board(kStandardSize)}};
  return run_trial(program, input_of({&board, 1}), output_of({&board, 1}),
                   {1, RetryBudget(options, true).first_limits(1), options.mode})
      .layout;
}

auto rank(const Result& result) {
  return std::tuple(result.right_moves(), result.passed(), result.verdict == Verdict::kPass);
}

}  // namespace

Result unbuilt(std::span<const TestCase> tests, std::string problem, std::string details) {
  Result result;
  result.verdict = Verdict::kBuildError;
  for (const TestCase& test : tests) {
    InputResult& input = result.inputs.emplace_back();
    input.name = test.input.name();
    input.verdict = result.verdict;
    input.boards = test.boards;
  }
  result.problem = std::move(problem);
  result.details = std::move(details);
  return result;
}

std::optional<Result> build_program(const Workshop& workshop, std::span<const TestCase> tests, Facts& facts) {
  for (const Build build : {Build::kDebug, Build::kRelease}) {
    const Compilation built = workshop.build(program_name(build), build, {});
    if (built.succeeded) continue;
    // Once more without warnings, which could crowd the error out; unless $CC makes errors of them.
    const bool has_warnings = built.messages.find("warning: ") != std::string::npos;
    const Compilation quiet = has_warnings ? workshop.build(program_name(build), build, {"-w"}) : built;
    return report_build_error(workshop, tests, build, (quiet.succeeded ? built : quiet).messages, facts);
  }
  facts.warnings = read_warnings(workshop.warnings(), workshop.root(), workshop.sources());
  return std::nullopt;
}

Result judge_whole_program(const Workshop& workshop, std::span<const TestCase> tests, const MarkOptions& options) {
  const std::string prefix = hush_traces(workshop);
  const Executable debug_program = workshop.executable(prefix + program_name(Build::kDebug), false);
  const Executable release_program = workshop.executable(prefix + program_name(Build::kRelease), false);
  const Judgement debug = judge_program(debug_program, tests, options);
  // The budget is the submission's, and one build can spend it all.
  const bool is_costly = debug.result.unchecked() > 0 || debug.result.verdict >= Verdict::kTimeout;
  const Judgement release = is_costly ? debug : judge_program(release_program, tests, options);
  const bool release_is_worse = rank(release.result) < rank(debug.result);
  Result result = release_is_worse ? explained(release, release_program, tests, options)
                                   : explained(debug, debug_program, tests, options);
  const Result& other = (release_is_worse ? debug : release).result;
  if (rank(other) != rank(result)) {
    result.notes.push_back(formatted("these are the marks {} NDEBUG; {} it the verdict is {}, with {} boards passed",
                                     release_is_worse ? "with" : "without", release_is_worse ? "without" : "with",
                                     verdict_name(other.verdict), other.passed()));
  }
  result.layout.add(other.layout);
  if (!result.layout.was_seen) result.layout.add(layout_on_empty_board(release_program, options));
  const bool is_unexplained = result.verdict != Verdict::kPass && result.right_moves() == result.boards() &&
                              result.layout.verdict == Verdict::kPass && !result.ends_badly;
  if (is_unexplained) result.layout = {std::min(result.verdict, Verdict::kWrong), true, result.problem};
  result.details = workshop.cleaned(result.details);
  result.layout.problem = workshop.cleaned(result.layout.problem);
  return result;
}

}  // namespace reversi::check
