#include "checker/judge/output_check.h"

#include <algorithm>
#include <utility>

#include "core/printing/visible.h"
#include "support/text/format.h"

namespace reversi::checker {

OutputCheck::OutputCheck(const std::string& subject, InStep in_step, const JudgeOptions& options,
                         const ReportWriter& write_report)
    : in_step_(in_step), options_(options), write_report_(write_report) {
  result_.program = subject;
}

void OutputCheck::compare(const TestCase& test, ByteStream& actual, const std::string& actual_name,
                          const std::function<std::optional<Fault>()>& find_fault) {
  const std::unique_ptr<ByteStream> expected = expected_output(test);
  const std::string expected_name = test.expected ? test.expected->name() : "expected";
  const DifferenceWriter writer{expected_name, actual_name, options_.mode, options_.paint};
  const std::size_t details_before = result_.details.size();
  InputResult& input = result_.inputs.emplace_back();
  input.name = test.input.name();

  BoardCursor boards(test);
  Comparison comparison(*expected, actual, options_.mode);
  std::size_t answers = 0;
  while (const std::optional<Pairing> pairing = comparison.next()) {
    if (pairing->same) {
      end_lone_boards();
      if (pairing->expects_board()) input.add({input.boards, Verdict::kPass, "", true});
    } else {
      record(*pairing, board_of(*pairing, test, boards), writer);
    }
    input.boards += pairing->expects_board() ? 1 : 0;
    answers += pairing->has_board() ? 1 : 0;
  }
  end_lone_boards();
  if (input.verdict != Verdict::kPass && comparison.agrees_but_for_whitespace()) input.verdict = Verdict::kWhitespace;

  if (const std::optional<Fault> fault = find_fault ? find_fault() : std::nullopt) {
    report_fault(*fault, details_before);
    if (fault->blames_next_board) consider_as_reproducer(boards.at(answers));
  }
  if (!held_.empty()) write_report_(std::exchange(held_, ""));
  result_.verdict = more_severe(result_.verdict, input.verdict);
  result_.tolerated |= comparison.tolerated();
}

Result OutputCheck::finish() {
  if (smallest_) result_.reproducer = {input_of({&*smallest_, 1}), output_of({&*smallest_, 1})};
  return std::move(result_);
}

/// Returns null for text that belongs to no board of the input.
const TitledBoard* OutputCheck::board_of(const Pairing& pairing, const TestCase& test, BoardCursor& boards) const {
  if (in_step_ == InStep::kActual) return pairing.has_board() ? boards.at(pairing.actual_index) : nullptr;
  return pairing.expects_board() && test.pairs_up ? boards.at(pairing.expected_index) : nullptr;
}

void OutputCheck::record(const Pairing& pairing, const TitledBoard* board, const DifferenceWriter& writer) {
  InputResult& input = result_.inputs.back();
  input.verdict = Verdict::kWrong;
  const Section& section = pairing.expected ? *pairing.expected : pairing.actual.value();
  const std::string title = board != nullptr ? board->title : std::string(first_line(section.text).text.substr(0, 80));
  if (pairing.expects_board() && input.failed.size() < InputResult::kMostListed) {
    const bool whitespace = differs_only_in_whitespace(pairing, options_.mode);
    input.add({input.boards, whitespace ? Verdict::kWhitespace : Verdict::kWrong, title, false});
  }
  consider_as_reproducer(board);

  std::string place = input.boards == 0 ? "text before board 1" : formatted("text after board {}", input.boards);
  if (section.is_last) place = "the closing text";
  if (section.is_board()) place = formatted("an extra board '{}'", visible(title));
  if (pairing.expects_board()) place = board_name(input.boards, title);
  const Position* position = board != nullptr ? &board->position : nullptr;
  const std::string reason = writer.reason(pairing, position);
  if (result_.problem.empty()) result_.problem = formatted("{}: {}", place, reason);
  std::string text = formatted("{}: {}: {}\n", visible(input.name), options_.paint(Style::kBold, place), reason);
  // A diff would only print the whole board.
  if (section.is_board() && !(pairing.expected && pairing.actual)) return name_lone_board(text, reason);

  const bool output_stopped_early = lone_boards_in_a_row_ > 0 && !pairing.actual;
  end_lone_boards();
  const bool is_explained = explained_ < options_.most_explained;
  explained_ += is_explained ? 1 : 0;
  if (is_explained && !output_stopped_early) text += '\n' + writer.details(pairing, position) + '\n';
  // Long stray text comes in many pieces, which would each get the same line.
  if (section.is_board() || text != last_text_) say(text, is_explained);
  last_text_ = std::move(text);
}

/// An output that stops early may lack a million boards, so only the first of a row of them are named.
void OutputCheck::name_lone_board(const std::string& line, const std::string& reason) {
  constexpr int kLeastNamed = 10;
  if (reason != lone_reason_) end_lone_boards();
  lone_reason_ = reason;
  if (std::cmp_less(lone_boards_in_a_row_++, std::max(options_.most_explained, kLeastNamed))) {
    const bool is_kept = lone_boards_kept_ < options_.most_explained;
    lone_boards_kept_ += is_kept ? 1 : 0;
    say(line, is_kept);
  } else {
    ++lone_boards_unnamed_;
  }
}

void OutputCheck::end_lone_boards() {
  lone_boards_in_a_row_ = 0;
  if (lone_boards_unnamed_ == 0) return;
  say(formatted("{}: the next {} board(s): {}\n", visible(result_.inputs.back().name),
                std::exchange(lone_boards_unnamed_, 0), lone_reason_),
      false);
}

void OutputCheck::report_fault(const Fault& fault, std::size_t details_before) {
  InputResult& input = result_.inputs.back();
  input.verdict = more_severe(input.verdict, fault.verdict);
  if (!std::exchange(has_fault_, true)) result_.problem = fault.reason;
  const std::string text = formatted("{}: {}\n{}", visible(input.name), fault.reason, fault.details);
  if (write_report_) {
    held_.insert(0, text);
  } else {
    result_.details.insert(details_before, text);
  }
}

void OutputCheck::consider_as_reproducer(const TitledBoard* board) {
  if (board == nullptr) return;
  if (!smallest_ || disc_count(board->position.board) < disc_count(smallest_->position.board)) smallest_ = *board;
}

/// A report writer gets all text. Without one, the result holds the text that `is_kept`.
void OutputCheck::say(const std::string& text, bool is_kept) {
  // This bounds the memory. After so much text, a reader finds a fault more easily at the end anyway.
  constexpr std::size_t kMostHeld = 1 << 20;
  if (write_report_) {
    held_ += text;
    if (held_.size() > kMostHeld) write_report_(std::exchange(held_, ""));
  } else if (is_kept) {
    result_.details += text;
  }
}

}  // namespace reversi::checker
