#include "checker/judge/reproduce.h"

#include <algorithm>
#include <array>

#include "checker/judge/budget.h"

namespace reversi::checker {
namespace {

struct Suspect {
  std::size_t index = 0;
  bool is_blamed = false;  ///< Otherwise no single board failed, and the fault lies at or before it.
};

/// Simple boards sort first. One that the skeleton's array holds shows the student's own mistake. Of those that it does
/// not hold, the smallest shows the overflow best.
std::array<int, 3> complexity_of(const Board& board) {
  if (board.size().columns > kSkeletonColumns) return {1, board.size().area(), disc_count(board)};
  return {0, disc_count(board), board.size().area()};
}

/// The simplest failed board, among those that gave the verdict if there are any.
Suspect pick_suspect(const FailedTest& failure) {
  const InputResult& outcome = failure.outcome;
  constexpr std::size_t kBufferedAnswers = 32;
  Suspect suspect{std::min(failure.first_run.settled + kBufferedAnswers, std::max<std::size_t>(outcome.boards, 1) - 1)};
  std::pair<bool, std::array<int, 3>> best{};
  BoardCursor boards(failure.test);
  for (const JudgedBoard& failed : outcome.failed) {
    if (failed.has_right_move && failure.wants_wrong_move()) continue;
    const TitledBoard* found = boards.at(failed.index);
    if (found == nullptr) break;
    const std::pair rank{failed.verdict != outcome.verdict, complexity_of(found->position.board)};
    if (suspect.is_blamed && rank >= best) continue;
    suspect = {failed.index, true};
    best = rank;
  }
  return suspect;
}

Example boards_up_to(const TestCase& test, std::size_t last) {
  constexpr std::size_t kMost = 2048;
  Example example;
  BoardCursor boards(test);
  for (std::size_t index = last - std::min(last, kMost - 1); index <= last; ++index) {
    if (const TitledBoard* board = boards.at(index)) example.push_back(*board);
  }
  return example;
}

class Search {
 public:
  Search(const FailedTest& failure, const JudgeOptions& options) : failure_(failure), options_(options) {}

  /// Tries the last board alone, and then with ever more of those before it. Empty if none of that fails.
  Example run(const Example& boards) {
    for (std::size_t count = 1; count < 2 * boards.size() && !is_spent(); count *= 2) {
      if (failure_.outcome.verdict == Verdict::kTimeout && count > 2 && seconds_for(count) > options_.timeout) break;
      Example example(boards.end() - static_cast<std::ptrdiff_t>(std::min(count, boards.size())), boards.end());
      trial_ = attempt(example);
      if (!fails(trial_, example)) continue;
      return shrink(
          std::move(example), [this](const Example& smaller) { return fails_alike(smaller); },
          [this] { return is_spent(); });
    }
    return {};
  }

  /// The run on the example that run() returned.
  [[nodiscard]] const Trial& trial() const { return trial_; }
  [[nodiscard]] bool is_spent() const {
    return spent_ > std::max(options_.timeout / (failure_.program.is_submission ? 2 : 1), 2.0);
  }

 private:
  /// Each board gets its own time, or a program that is merely slow would seem to hang on any few together.
  [[nodiscard]] double seconds_for(std::size_t boards) const {
    return failure_.limits.seconds * static_cast<double>(boards);
  }

  Trial attempt(const Example& example) {
    const TimeLimits limits{std::min(seconds_for(example.size()), options_.timeout), failure_.limits.quiet_seconds};
    Trial trial =
        run_trial(failure_.program, input_of(example), output_of(example), {example.size(), limits, options_.mode});
    spent_ += cost_of(trial, example.size(), limits);
    return trial;
  }

  [[nodiscard]] bool fails(const Trial& trial, const Example& example) const {
    return failure_.wants_wrong_move() ? trial.tally.found + trial.tally.declined < example.size()
                                       : trial.verdict != Verdict::kPass;
  }

  bool fails_alike(const Example& example) {
    Trial trial = attempt(example);
    if (trial.verdict != trial_.verdict || !fails(trial, example)) return false;
    trial_ = std::move(trial);
    return true;
  }

  const FailedTest& failure_;
  const JudgeOptions& options_;
  Trial trial_;
  double spent_ = 0;
};

}  // namespace

Reproduction reproduce(const FailedTest& failure, const JudgeOptions& options) {
  const Suspect suspect = pick_suspect(failure);
  const Example boards = boards_up_to(failure.test, suspect.index);
  Search search(failure, options);
  Example example = search.run(boards);
  return {suspect.index, suspect.is_blamed ? std::optional(boards.back()) : std::nullopt, std::move(example),
          search.trial(), search.is_spent()};
}

}  // namespace reversi::checker
