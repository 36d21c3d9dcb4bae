#include "checker/judge/narrate.h"

#include "checker/compare/difference.h"
#include "checker/judge/outputs.h"
#include "checker/judge/quote.h"
#include "checker/judge/reproduce.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"
#include "support/launch/programs.h"
#include "support/text/format.h"

namespace reversi::checker {
namespace {

std::string heading(const FailedTest& failure, std::size_t index, const TitledBoard* board) {
  return formatted("{}: {} fails.", visible(failure.outcome.name),
                   board != nullptr ? board_name(index, board->title) : "the run");
}

/// Describes a difference where no board was expected.
std::string stray_difference(const Pairing& pairing, const DifferenceWriter& writer) {
  if (pairing.has_board()) return "the program printed a board too many";
  if (!differs_only_in_whitespace(pairing, writer.mode)) {
    if (!pairing.expected) return "outside the boards: the program printed text that was not expected";
    const bool printed_nothing = NonSpaceHash(compared_text(pairing.actual, writer.mode)) == NonSpaceHash();
    if (printed_nothing && pairing.expected->is_last) return "outside the boards: the closing line is missing";
  }
  return "outside the boards: " + writer.reason(pairing, nullptr);
}

FailingBoard failing_board_of(const Position& position, const std::optional<Claim>& given) {
  const auto move_of = [](const Capture& capture) {
    return FailingBoard::Move{capture.move.row, capture.move.column, capture.flips};
  };
  FailingBoard board;
  for (int row = 0; row < position.board.size().rows; ++row) {
    std::string& cells = board.rows.emplace_back();
    for (int column = 0; column < position.board.size().columns; ++column) {
      cells += cell_letter(position.board.at({row, column}));
    }
  }
  board.white_to_move = position.mover == Cell::kWhite;
  board.best = move_of(right_claim(position).capture);
  if (given) board.given = move_of(given->capture);
  return board;
}

void describe_trial(const Trial& trial, const Position* position, const FailedTest& failure,
                    std::string_view expected_name, const JudgeOptions& options, Result& result) {
  std::string details;
  if (trial.ended_badly()) {
    // A rerun is not given long, and its limit would mislead.
    const bool both_hung = trial.verdict == Verdict::kTimeout && failure.first_run.verdict == Verdict::kTimeout;
    result.problem = "the program " + (both_hung ? failure.first_run : trial).ending.describe();
    if (failure.fails_on_empty_input && trial.ending.kind != Ending::Kind::kNotStarted) {
      result.problem += "; it fails even on an empty input, so look at what it does when the input ends";
    }
    const auto flaw = trial.verdict == Verdict::kCrash ? flaw_of_script(failure.program.path) : std::nullopt;
    if (flaw) result.problem = "the program could not be started: " + *flaw;
    if (!trial.ending.errors.empty()) details = "On stderr:\n" + quoted_lines(trial.ending.errors) + '\n';
  } else if (trial.first_difference) {
    const Pairing& pairing = *trial.first_difference;
    const DifferenceWriter writer{expected_name, "the program's output", options.mode, options.paint};
    result.problem = pairing.expects_board() ? writer.reason(pairing, position) : stray_difference(pairing, writer);
    details = writer.details(pairing, position) + '\n';
  }
  if (const std::optional<WrongMove>& wrong = trial.first_wrong_move;
      wrong && position != nullptr && !trial.ended_badly()) {
    if (wrong->given && *wrong->given != right_claim(*position))
      result.problem = explain_claim(*position, *wrong->given);
    if (result.problem.empty()) result.problem = "the program names no move";
  }
  result.details += formatted("{} {}\n\n{}", options.paint(Style::kBold, "Problem:"), result.problem, details);
}

/// A diff would only print the whole board.
void name_missing_board(const FailedTest& failure, const Pairing& pairing, Result& result) {
  const std::string_view title = first_line(pairing.expected->text).text.substr(0, 80);
  result.problem = board_name(pairing.expected_index, title) + ": missing from the program's output";
  result.details = formatted("{}: {}\n", visible(failure.outcome.name), result.problem);
}

/// Describes a failure that no other input reproduces, such as a difference from an expected file of another form.
void describe_first_run(const FailedTest& failure, const JudgeOptions& options, Result& result) {
  Trial trial = failure.first_run;
  // It may be on another board than the first difference.
  trial.first_wrong_move.reset();
  BoardCursor boards(failure.test);
  const TitledBoard* board = nullptr;
  if (!trial.ended_badly() && trial.first_difference && trial.first_difference->expects_board()) {
    if (!trial.first_difference->actual) return name_missing_board(failure, *trial.first_difference, result);
    if (failure.test.pairs_up) board = boards.at(trial.first_difference->expected_index);
  }
  result.details = heading(failure, board != nullptr ? trial.first_difference->expected_index : 0, board) + "\n\n";
  describe_trial(trial, board != nullptr ? &board->position : nullptr, failure,
                 failure.test.expected ? failure.test.expected->name() : "expected", options, result);
}

void explain_failure(const FailedTest& failure, const JudgeOptions& options, Result& result) {
  if (!failure.test.follows_rules || failure.first_run.ending.kind == Ending::Kind::kNotStarted) {
    return describe_first_run(failure, options, result);
  }
  const Reproduction found = reproduce(failure, options);
  const Example& example = found.example;
  if (example.empty()) {
    if (failure.first_run.verdict == Verdict::kTimeout) {
      result.notes.emplace_back("no small input hangs, so the program may just be slow; --timeout gives it longer");
    }
    return describe_first_run(failure, options, result);
  }

  result.reproducer = {input_of(example), output_of(example)};
  result.details = formatted("{} {}:\n\n{}", heading(failure, found.index, found.blamed ? &*found.blamed : nullptr),
                             example.size() == 1 ? "The smallest failing input found"
                                                 : "Something is carried over between boards; these fail together",
                             pasteable(example));
  // All that is said from here on is about one board: the first with a wrong move, or else the first that differs.
  Trial trial = found.trial;
  const std::optional<Pairing>& difference = trial.first_difference;
  std::size_t index = difference && difference->expects_board() ? difference->expected_index : example.size();
  if (trial.first_wrong_move && trial.first_wrong_move->index != index) {
    index = trial.first_wrong_move->index;
    trial.first_difference.reset();
  }
  if (trial.layout.verdict == result.layout.verdict) result.layout.problem = trial.layout.problem;
  describe_trial(trial, index < example.size() ? &example[index].position : nullptr, failure, "expected", options,
                 result);
  if (failure.wants_wrong_move()) {
    result.failing_board = failing_board_of(example[std::min(index, example.size() - 1)].position,
                                            trial.first_wrong_move ? trial.first_wrong_move->given : std::nullopt);
  }
  if (found.ran_out_of_time) result.notes.emplace_back("time ran out before the input was as small as it can be");
  if (options.may_have_narrow_array && example.back().position.board.size().columns > kSkeletonColumns) {
    result.notes.emplace_back("the skeleton's GameBoard holds only 8 columns; --max-columns 8 leaves wider boards out");
  }
}

}  // namespace

Result explained(const Judgement& judgement, const Executable& program, std::span<const TestCase> tests,
                 const JudgeOptions& options) {
  Result result = judgement.result;
  if (result.verdict == Verdict::kPass) return result;
  const auto failure = [&](std::size_t index) {
    return FailedTest{program,
                      tests[index],
                      judgement.result.inputs[index],
                      judgement.first_runs[index],
                      judgement.rerun_limits,
                      judgement.fails_on_empty_input};
  };
  const auto urgency = [&](std::size_t index) {
    return std::pair(failure(index).wants_wrong_move(), result.inputs[index].verdict == result.verdict);
  };
  std::size_t worst = 0;
  for (std::size_t index = 1; index < tests.size(); ++index) {
    if (urgency(index) > urgency(worst)) worst = index;
  }
  explain_failure(failure(worst), options, result);
  return result;
}

}  // namespace reversi::checker
