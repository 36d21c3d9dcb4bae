#include "checker/judge/reproduce.h"

#include <deque>

#include "checker/boards/shrink.h"
#include "checker/compare/difference.h"
#include "checker/judge/budget.h"
#include "checker/judge/outputs.h"
#include "support/io/format.h"
#include "support/io/programs.h"
#include "core/printing/notation.h"
#include "core/printing/visible.h"

namespace reversi::check {
namespace {

/// What is known of a program that has failed a test.
struct Evidence {
  const Executable& program;
  const TestCase& test;
  const InputResult& marks;
  const Trial& first_run;
  TimeLimits limits;  ///< For each board of a further run.
  bool fails_on_empty_input;

  /// A board that is only laid out wrongly will not do then.
  [[nodiscard]] bool wants_wrong_move() const {
    return program.is_submission && marks.found + marks.declined < marks.boards;
  }
};

struct Suspect {
  std::size_t index = 0;
  bool is_blamed = false;  ///< Otherwise no single board failed, and the fault lies at or before it.
};

/// Least first. A board that the skeleton's array holds shows a mistake of the student's own, and of those that it does
/// not hold, the smallest shows the overflow best.
std::array<int, 3> bulk_of(const Board& board) {
  if (board.size().columns > kSkeletonColumns) return {1, board.size().area(), disc_count(board)};
  return {0, disc_count(board), board.size().area()};
}

/// The simplest failed board, among those that gave the verdict if there are any.
Suspect pick_suspect(const Evidence& evidence) {
  const InputResult& marks = evidence.marks;
  constexpr std::size_t kBufferedAnswers = 32;
  Suspect suspect{std::min(evidence.first_run.settled + kBufferedAnswers, std::max<std::size_t>(marks.boards, 1) - 1)};
  std::pair<bool, std::array<int, 3>> best{};
  BoardCursor boards(evidence.test);
  for (const JudgedBoard& failed : marks.failed) {
    if (failed.has_right_move && evidence.wants_wrong_move()) continue;
    const TitledBoard* found = boards.at(failed.index);
    if (found == nullptr) break;
    const std::pair rank{failed.verdict != marks.verdict, bulk_of(found->position.board)};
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
  Search(const Evidence& evidence, const MarkOptions& options) : evidence_(evidence), options_(options) {}

  /// Tries the last board alone, and then with ever more of those before it. Empty if none of that fails.
  Example run(const Example& boards) {
    for (std::size_t count = 1; count < 2 * boards.size() && !is_spent(); count *= 2) {
      if (evidence_.marks.verdict == Verdict::kTimeout && count > 2 && seconds_for(count) > options_.timeout) break;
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
    return spent_ > std::max(options_.timeout / (evidence_.program.is_submission ? 2 : 1), 2.0);
  }

 private:
  /// Each board gets its own time, or a program that is merely slow would seem to hang on any few together.
  [[nodiscard]] double seconds_for(std::size_t boards) const {
    return evidence_.limits.seconds * static_cast<double>(boards);
  }

  Trial attempt(const Example& example) {
    const TimeLimits limits{std::min(seconds_for(example.size()), options_.timeout), evidence_.limits.quiet_seconds};
    Trial trial =
        run_trial(evidence_.program, input_of(example), output_of(example), {example.size(), limits, options_.mode});
    spent_ += price_of(trial, example.size(), limits);
    return trial;
  }

  [[nodiscard]] bool fails(const Trial& trial, const Example& example) const {
    return evidence_.wants_wrong_move() ? trial.tally.found + trial.tally.declined < example.size()
                                        : trial.verdict != Verdict::kPass;
  }

  bool fails_alike(const Example& example) {
    Trial trial = attempt(example);
    if (trial.verdict != trial_.verdict || !fails(trial, example)) return false;
    trial_ = std::move(trial);
    return true;
  }

  const Evidence& evidence_;
  const MarkOptions& options_;
  Trial trial_;
  double spent_ = 0;
};

/// Rows end in spaces that a terminal may not copy, so a short input is also given as a command.
std::string pasteable(const Example& example) {
  const std::string input = input_of(example);
  std::string text;
  std::string escaped;
  for (std::string_view rest = input; !rest.empty();) {
    const SplitLine line = first_line(rest);
    text += visible(line.text) + '\n';
    escaped.append(line.text).append("\\n");
    rest.remove_prefix(line.bytes);
  }
  const bool is_plain =
      std::all_of(example.begin(), example.end(), [](const auto& board) { return board.title == "T"; });
  return is_plain && escaped.size() <= 80 ? formatted("{}To make it: printf '{}' > failure_in\n\n", text, escaped)
                                          : text;
}

std::string heading(const Evidence& evidence, std::size_t index, const TitledBoard* board) {
  return formatted("{}: {} fails.", visible(evidence.marks.name),
                   board != nullptr ? board_name(index, board->title) : "the run");
}

/// For a difference where no board was expected.
std::string stray_difference(const Pairing& pairing, const DifferenceWriter& writer) {
  if (pairing.has_board()) return "the program printed a board too many";
  if (!differs_only_in_whitespace(pairing, writer.mode)) {
    if (!pairing.expected) return "outside the boards: the program printed text that was not expected";
    const bool printed_nothing = InkHash(compared_text(pairing.actual, writer.mode)) == InkHash();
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

void recount(const Trial& trial, const Position* position, const Evidence& evidence, std::string_view expected_name,
             const MarkOptions& options, Result& result) {
  std::string details;
  if (trial.ended_badly()) {
    // A rerun is not given long, and its limit would mislead.
    const bool both_hung = trial.verdict == Verdict::kTimeout && evidence.first_run.verdict == Verdict::kTimeout;
    result.problem = "the program " + (both_hung ? evidence.first_run : trial).ending.describe();
    if (evidence.fails_on_empty_input && trial.ending.kind != Ending::Kind::kNotStarted) {
      result.problem += "; it fails even on an empty input, so look at what it does when the input ends";
    }
    const auto flaw = trial.verdict == Verdict::kCrash ? flaw_of_script(evidence.program.path) : std::nullopt;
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

/// For a failure that cannot be had on other input, such as a difference from an expected file of another form.
void describe_first_run(const Evidence& evidence, const MarkOptions& options, Result& result) {
  Trial trial = evidence.first_run;
  // It may be on another board than the first difference.
  trial.first_wrong_move.reset();
  BoardCursor boards(evidence.test);
  const TitledBoard* board = nullptr;
  if (evidence.test.pairs_up && !trial.ended_badly() && trial.first_difference &&
      trial.first_difference->expects_board()) {
    board = boards.at(trial.first_difference->expected_index);
  }
  result.details = heading(evidence, board != nullptr ? trial.first_difference->expected_index : 0, board) + "\n\n";
  recount(trial, board != nullptr ? &board->position : nullptr, evidence,
          evidence.test.expected ? evidence.test.expected->name() : "expected", options, result);
}

void explain_failure(const Evidence& evidence, const MarkOptions& options, Result& result) {
  if (!evidence.test.follows_rules || evidence.first_run.ending.kind == Ending::Kind::kNotStarted) {
    return describe_first_run(evidence, options, result);
  }
  const Suspect suspect = pick_suspect(evidence);
  const Example boards = boards_up_to(evidence.test, suspect.index);
  Search search(evidence, options);
  const Example example = search.run(boards);
  if (example.empty()) {
    if (evidence.first_run.verdict == Verdict::kTimeout) {
      result.notes.emplace_back("no small input hangs, so the program may just be slow; --timeout gives it longer");
    }
    return describe_first_run(evidence, options, result);
  }

  result.reproducer = {input_of(example), output_of(example)};
  result.details =
      formatted("{} {}:\n\n{}", heading(evidence, suspect.index, suspect.is_blamed ? &boards.back() : nullptr),
                example.size() == 1 ? "The smallest failing input found"
                                    : "Something is carried over between boards; these fail together",
                pasteable(example));
  // All that is said from here on is about one board: the first with a wrong move, or else the first that differs.
  Trial trial = search.trial();
  const std::optional<Pairing>& difference = trial.first_difference;
  std::size_t index = difference && difference->expects_board() ? difference->expected_index : example.size();
  if (trial.first_wrong_move && trial.first_wrong_move->index != index) {
    index = trial.first_wrong_move->index;
    trial.first_difference.reset();
  }
  if (trial.layout.verdict == result.layout.verdict) result.layout.problem = trial.layout.problem;
  recount(trial, index < example.size() ? &example[index].position : nullptr, evidence, "expected", options, result);
  if (evidence.wants_wrong_move()) {
    result.failing_board = failing_board_of(example[std::min(index, example.size() - 1)].position,
                                            trial.first_wrong_move ? trial.first_wrong_move->given : std::nullopt);
  }
  if (search.is_spent()) result.notes.emplace_back("time ran out before the input was as small as it can be");
  if (options.may_have_narrow_array && example.back().position.board.size().columns > kSkeletonColumns) {
    result.notes.emplace_back("the skeleton's GameBoard holds only 8 columns; --max-columns 8 leaves wider boards out");
  }
}

}  // namespace

Result explained(const Judgement& judgement, const Executable& program, std::span<const TestCase> tests,
                 const MarkOptions& options) {
  Result result = judgement.result;
  if (result.verdict == Verdict::kPass) return result;
  const auto evidence = [&](std::size_t index) {
    return Evidence{program,
                    tests[index],
                    judgement.result.inputs[index],
                    judgement.first_runs[index],
                    judgement.rerun_limits,
                    judgement.fails_on_empty_input};
  };
  const auto urgency = [&](std::size_t index) {
    return std::pair(evidence(index).wants_wrong_move(), result.inputs[index].verdict == result.verdict);
  };
  std::size_t gravest = 0;
  for (std::size_t index = 1; index < tests.size(); ++index) {
    if (urgency(index) > urgency(gravest)) gravest = index;
  }
  explain_failure(evidence(gravest), options, result);
  return result;
}

std::string quoted_lines(std::string_view message) {
  constexpr std::size_t kFirstLines = 24;
  constexpr std::size_t kLastLines = 4;
  std::deque<std::string> lines;
  bool is_cut = false;
  while (!message.empty()) {
    const SplitLine line = first_line(message);
    message.remove_prefix(line.bytes);
    lines.push_back("  " + visible(line.text) + '\n');
    if (lines.size() <= kFirstLines + kLastLines) continue;
    lines.erase(lines.begin() + kFirstLines);
    is_cut = true;
  }
  if (is_cut) lines.insert(lines.begin() + kFirstLines, "  ...\n");
  std::string text;
  for (const std::string& line : lines) text += line;
  return text;
}

}  // namespace reversi::check
