#include "marking/trial/whole_program.h"

#include <algorithm>
#include <tuple>

#include "checker/judge/narrate.h"

namespace reversi::marking {
namespace {

/// The budget is the submission's, and one build can spend it all. Each board that stops the program takes a run too.
bool is_costly(const checker::Judgement& judgement) {
  constexpr std::size_t kManyBoards = 200;
  const checker::Result& result = judgement.result;
  std::size_t settled = 0;
  for (const checker::Trial& run : judgement.first_runs) settled += run.settled;
  const bool stops_often = settled < result.boards() && result.right_moves() + kManyBoards < result.boards();
  return stops_often || result.unchecked() > 0 || result.verdict >= checker::Verdict::kTimeout;
}

auto rank(const checker::Result& result) {
  return std::tuple(result.right_moves(), result.passed(), result.verdict == checker::Verdict::kPass);
}

checker::Result completed(checker::Result result, const BuildDirectory& directory) {
  const bool is_unexplained = result.verdict != checker::Verdict::kPass && result.right_moves() == result.boards() &&
                              result.layout.verdict == checker::Verdict::kPass && !result.ends_badly;
  if (is_unexplained) result.layout = {std::min(result.verdict, checker::Verdict::kWrong), true, result.problem};
  const Sources& sources = directory.sources();
  if (result.right_moves() == 0 && sources.uses(sources.definition("main"), {"fopen", "freopen"})) {
    result.problem += "; it opens a file, but the boards come on standard input";
  }
  result.details = directory.cleaned(result.details);
  result.layout.problem = directory.cleaned(result.layout.problem);
  return result;
}

}  // namespace

checker::Result unbuilt(std::span<const checker::TestCase> tests, std::string problem, std::string details) {
  checker::Result result;
  result.verdict = checker::Verdict::kBuildError;
  for (const checker::TestCase& test : tests) {
    checker::InputResult& input = result.inputs.emplace_back();
    input.name = test.input.name();
    input.verdict = result.verdict;
    input.boards = test.boards;
  }
  result.problem = std::move(problem);
  result.details = std::move(details);
  return result;
}

ProgramRun try_whole_program(const BuildDirectory& directory, std::span<const checker::TestCase> tests,
                             const checker::JudgeOptions& options) {
  const Executable debug_program = directory.executable(Build::kDebug);
  const Executable release_program = directory.executable(Build::kRelease);
  const checker::Judgement debug = checker::judge_program(debug_program, tests, options);
  const checker::Judgement release = is_costly(debug) ? debug : checker::judge_program(release_program, tests, options);
  const bool release_is_worse = rank(release.result) < rank(debug.result);
  const Executable& worse = release_is_worse ? release_program : debug_program;
  checker::Result result = checker::explained(release_is_worse ? release : debug, worse, tests, options);
  const checker::Result& other = (release_is_worse ? debug : release).result;
  if (release_is_worse) {
    result.notes.push_back(
        formatted("these are the marks with NDEBUG; without it the verdict is {}, with {} boards passed",
                  verdict_name(other.verdict), other.passed()));
  }
  // A build that answers no board at all earns nothing for what the other one prints.
  if (result.layout.was_seen) result.layout.add(other.layout);
  return {completed(std::move(result), directory), release_is_worse ? Build::kRelease : Build::kDebug};
}

checker::Result try_executable(const Executable& program, const BuildDirectory& directory,
                               std::span<const checker::TestCase> tests, const checker::JudgeOptions& options) {
  return completed(checker::explained(checker::judge_program(program, tests, options), program, tests, options),
                   directory);
}

std::string memory_input_of(std::span<const checker::TitledBoard> suite) {
  constexpr std::size_t kLargeOneIn = 4;
  std::string input;
  for (std::size_t index = 0; index < suite.size(); ++index) {
    const bool is_small = suite[index].position.board.size().area() <= kStandardSize.area();
    if (is_small || index % kLargeOneIn == 0) input += checker::input_of({&suite[index], 1});
  }
  return input;
}

}  // namespace reversi::marking
