#include "marking/trial/whole_program.h"

#include <algorithm>
#include <tuple>

#include "checker/judge/budget.h"
#include "checker/judge/reproduce.h"

namespace reversi::check {
namespace {

/// A program that gets through no board of the tests may yet get through this one, and show that it prints rightly.
Layout layout_on_empty_board(const Executable& program, const MarkOptions& options) {
  const TitledBoard board{"Empty", {Board(kStandardSize)}};
  return run_trial(program, input_of({&board, 1}), output_of({&board, 1}),
                   {1, RetryBudget(options, true).first_limits(1), options.mode})
      .layout;
}

/// The budget is the submission's, and one build can spend it all. Each board that stops the program takes a run too.
bool is_costly(const Judgement& judgement) {
  constexpr std::size_t kManyBoards = 200;
  const Result& result = judgement.result;
  std::size_t settled = 0;
  for (const Trial& run : judgement.first_runs) settled += run.settled;
  const bool stops_often = settled < result.boards() && result.right_moves() + kManyBoards < result.boards();
  return stops_often || result.unchecked() > 0 || result.verdict >= Verdict::kTimeout;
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

Result try_whole_program(const Workshop& workshop, std::span<const TestCase> tests, const MarkOptions& options) {
  const Executable debug_program = workshop.executable(build_name(Build::kDebug));
  const Executable release_program = workshop.executable(build_name(Build::kRelease));
  const Judgement debug = judge_program(debug_program, tests, options);
  const Judgement release = is_costly(debug) ? debug : judge_program(release_program, tests, options);
  const bool release_is_worse = rank(release.result) < rank(debug.result);
  const Executable& worse = release_is_worse ? release_program : debug_program;
  Result result = explained(release_is_worse ? release : debug, worse, tests, options);
  const Result& other = (release_is_worse ? debug : release).result;
  if (rank(other) != rank(result)) {
    result.notes.push_back(formatted("these are the marks {} NDEBUG; {} it the verdict is {}, with {} boards passed",
                                     release_is_worse ? "with" : "without", release_is_worse ? "without" : "with",
                                     verdict_name(other.verdict), other.passed()));
  }
  if (!result.layout.was_seen) result.layout.add(layout_on_empty_board(worse, options));
  // A build that answers no board at all earns nothing for what the other one prints.
  if (result.layout.was_seen) result.layout.add(other.layout);
  const bool is_unexplained = result.verdict != Verdict::kPass && result.right_moves() == result.boards() &&
                              result.layout.verdict == Verdict::kPass && !result.ends_badly;
  if (is_unexplained) result.layout = {std::min(result.verdict, Verdict::kWrong), true, result.problem};
  const Sources& sources = workshop.sources();
  if (result.right_moves() == 0 && sources.uses(sources.definition("main"), {"fopen", "freopen"})) {
    result.problem += "; it opens a file, but the boards come on standard input";
  }
  result.details = workshop.cleaned(result.details);
  result.layout.problem = workshop.cleaned(result.layout.problem);
  return result;
}

std::string memory_input_of(std::span<const TitledBoard> suite) {
  constexpr std::size_t kLargeOneIn = 4;
  std::string input;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    const bool is_small = suite[index].position.board.size().area() <= kStandardSize.area();
    if (is_small || index % kLargeOneIn == 0) input += input_of({&suite[index], 1});
  }
  return input;
}

}  // namespace reversi::check
