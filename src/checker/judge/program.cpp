#include "checker/judge/program.h"

#include <sys/stat.h>
#include <unistd.h>

#include "checker/judge/budget.h"
#include "checker/judge/content.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

/// How many boards the next run gets. A program that dies takes its buffered answers with it, so a board is blamed only
/// when it fails alone. Runs are single while the culprit must be near, and then double.
class BatchSize {
 public:
  [[nodiscard]] std::size_t boards() const { return boards_; }

  void after_success() {
    if (--singles_ <= 0) boards_ = std::min(2 * boards_, kLongest);
  }
  void after_break() { *this = {}; }
  /// Bad boards often come together.
  void after_blame() { singles_ = 8; }

 private:
  static constexpr std::size_t kLongest = 1024;

  std::size_t boards_ = 1;
  int singles_ = 32;  ///< More answers than stdio's buffer holds.
};

void name_failed_boards(const TestCase& test, InputResult& input) {
  if (input.failed.empty() || !test.pairs_up) return;
  BoardCursor boards(test);
  for (JudgedBoard& failed : input.failed) {
    if (const TitledBoard* board = boards.at(failed.index)) failed.title = board->title;
  }
}

class ProgramJudge {
 public:
  ProgramJudge(const Executable& program, const JudgeOptions& options)
      : program_(program), options_(options), budget_(options, program.is_submission) {}

  void judge(const TestCase& test) {
    InputResult input;
    input.name = test.input.name();
    input.boards = test.boards;
    Trial trial;
    if (budget_.has_timed_out() && !budget_.allows_more()) {
      input.verdict = Verdict::kTimeout;
      input.unchecked = input.boards_with_move = test.boards;
    } else {
      trial = run_trial(program_, program_input(test), [&] { return expected_output(test); },
                        {test.boards, budget_.first_limits(test.boards), options_.mode, test.malformed});
      budget_.note_first_run(trial, test.boards);
      input.verdict = trial.verdict;
      input.boards_with_move = trial.boards_with_move;
      add_trial(trial, 0, input);
      if (trial.settled < test.boards && test.pairs_up) rerun_from(test, trial.settled, input);
      name_failed_boards(test, input);
    }
    const bool only_ending_fails = trial.settled == test.boards && trial.ended_badly();
    result_.ends_badly = result_.ends_badly || only_ending_fails;
    result_.verdict = more_severe(result_.verdict, input.verdict);
    result_.tolerated |= trial.tolerated;
    result_.inputs.push_back(std::move(input));
    first_runs_.push_back(std::move(trial));
  }

  Judgement finish() {
    if (result_.unchecked() > 0) {
      result_.notes.push_back(
          formatted("{} board(s) were not run and earn nothing: {}", result_.unchecked(),
                    budget_.is_spent() ? formatted("the budget of {:.3g} s was spent (see --budget)", options_.budget)
                                       : "the program passed none of those before"));
    }
    result_.ends_badly = result_.ends_badly || fails_at_end_ == true;
    return {std::move(result_), std::move(first_runs_), budget_.rerun_limits(), fails_at_end_ == true};
  }

 private:
  void add_trial(const Trial& trial, std::size_t first, InputResult& input) {
    input.add(trial.tally, first);
    for (const JudgedBoard& board : trial.tally.failed) input.verdict = more_severe(input.verdict, board.verdict);
    result_.layout.add(trial.layout);
  }

  void rerun_from(const TestCase& test, std::size_t settled, InputResult& input) {
    BoardCaseReader reader(test);
    for (std::size_t index = 0; index < settled; ++index) static_cast<void>(reader.next());
    const InputResult first_run = input;
    bool found_culprit = false;
    std::vector<BoardCase> pending;
    for (BatchSize batch; budget_.allows_more();) {
      for (std::optional<BoardCase> next; pending.size() < batch.boards() && (next = reader.next());) {
        pending.push_back(std::move(*next));
      }
      if (pending.empty()) break;
      const std::size_t count = std::min(pending.size(), batch.boards());
      const Trial trial = run_again(std::span(pending).first(count));
      add_trial(trial, settled, input);

      std::size_t done = std::min(trial.settled, count);
      if (done == count) {
        batch.after_success();
      } else if (count > 1) {
        batch.after_break();
      } else {
        input.add({settled, trial.verdict, "", false});
        input.verdict = more_severe(input.verdict, trial.verdict);
        found_culprit = true;
        done = 1;
        batch.after_blame();
      }
      pending.erase(pending.begin(), pending.begin() + static_cast<std::ptrdiff_t>(done));
      settled += done;
    }
    input.unchecked = budget_.allows_more() ? 0 : test.boards - std::min(settled, test.boards);
    if (found_culprit || input.unchecked > 0 || excuses_reruns(first_run.verdict)) return;
    input = first_run;
    result_.notes.push_back(
        formatted("{}: no one board stops the program, so those after the point where it stopped earn nothing",
                  visible(input.name)));
  }

  /// Besides a bad board, reruns make up for slowness, for a failure after the last board and for a submission's
  /// traces, and for nothing else.
  [[nodiscard]] bool excuses_reruns(Verdict first) const {
    return first == Verdict::kTimeout || fails_at_end_ == true ||
           (first == Verdict::kOutputLimit && program_.is_submission);
  }

  void try_empty_input() {
    TimeLimits limits = budget_.rerun_limits();
    // How long the program takes to start is not known yet.
    if (budget_.has_timed_out()) limits.seconds = std::max(limits.seconds, options_.timeout / 4);
    limits.quiet_seconds = budget_.first_limits(0).quiet_seconds;
    const Trial empty = run_trial(program_, "", kClosingLine, {0, limits, options_.mode, true});
    fails_at_end_ = empty.ended_badly();
    if (!empty.ended_badly()) budget_.note_start_up(empty.ending.seconds);
    budget_.charge(empty, 0, limits);
  }

  Trial run_again(std::span<const BoardCase> cases) {
    if (!fails_at_end_) try_empty_input();
    std::string input;
    std::string answers;
    for (const BoardCase& board_case : cases) {
      input += board_case.input;
      answers += board_case.answer;
    }
    TrialRules rules{cases.size(), budget_.rerun_limits(), options_.mode};
    if (fails_at_end_ == true) {
      // Such a program never flushes its last answers, so more boards have to push them out of its buffer.
      constexpr std::size_t kPaddingBytes = 160 * 1024;
      constexpr std::size_t kLeastAnswerBytes = 200;
      const std::size_t copies = 1 + kPaddingBytes / std::max(answers.size(), kLeastAnswerBytes);
      const std::string once = input;
      for (std::size_t copy = 0; copy < copies; ++copy) input += once;
      rules.stop_after = cases.size();
      rules.boards *= copies + 1;
    } else {
      answers += kClosingLine;
    }
    Trial trial = run_trial(program_, input, answers, rules);
    budget_.charge(trial, rules.boards, rules.time);
    return trial;
  }

  const Executable& program_;
  const JudgeOptions& options_;
  RetryBudget budget_;
  Result result_;
  std::vector<Trial> first_runs_;
  std::optional<bool> fails_at_end_;
};

}  // namespace

Judgement judge_program(const Executable& program, std::span<const TestCase> tests, const JudgeOptions& options) {
  ProgramJudge judge(program, options);
  for (const TestCase& test : tests) judge.judge(test);
  return judge.finish();
}

void require_program(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) throw system_failure("run", path);
  if (S_ISDIR(status.st_mode)) {
    throw Failure(formatted("cannot run {}: it is a folder; to use it for the tests, put -- before it", visible(path)));
  }
  if (content_of_path(path) == Content::kBoards && !first_bytes(path).starts_with("#!")) {
    throw Failure(formatted("cannot run {}: it holds boards; to use it as INPUT, put -- before it", visible(path)));
  }
  if (path.ends_with(".c") && access(path.c_str(), X_OK) != 0) {
    throw Failure(formatted("cannot run {}: it is C source; check it with --source", visible(path)));
  }
  if (access(path.c_str(), X_OK) != 0) throw system_failure("run", path);
}

}  // namespace reversi::checker
