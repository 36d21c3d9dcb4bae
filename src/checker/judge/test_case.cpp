#include "checker/judge/test_case.h"

#include <utility>

#include "bulk/plain_board.h"
#include "checker/boards/suite.h"
#include "checker/compare/sections.h"
#include "core/printing/visible.h"

namespace reversi::checker {
namespace {

constexpr std::size_t kBufferBytes = 2 * LineReader::kMinBuffer;

/// Text that is made a piece at a time.
class PiecewiseStream : public ByteStream {
 public:
  std::ptrdiff_t read(std::span<char> into) final {
    std::size_t count = 0;
    while (count < into.size()) {
      if (offset_ == piece_.size()) {
        piece_.clear();
        offset_ = 0;
        append_next(piece_);
        if (piece_.empty()) break;
      }
      const std::size_t copied = piece_.copy(into.data() + count, into.size() - count, offset_);
      offset_ += copied;
      count += copied;
    }
    return static_cast<std::ptrdiff_t>(count);
  }

 private:
  /// Appends nothing at the end.
  virtual void append_next(std::string& piece) = 0;

  std::string piece_;
  std::size_t offset_ = 0;
};

/// The boards of a test, in the assignment's exact format.
class ExactInput final : public PiecewiseStream {
 public:
  explicit ExactInput(const TestCase& test) : boards_(test) {}

  void throw_if_failed() const override { boards_.throw_if_failed(); }

 private:
  void append_next(std::string& piece) override {
    if (const TitledBoard* board = boards_.at(index_++)) piece += input_text(board->title, board->position);
  }

  BoardCursor boards_;
  std::size_t index_ = 0;
};

/// What the rules say should be printed for a test, up to its first malformed board.
class ReferenceOutput final : public PiecewiseStream {
 public:
  explicit ReferenceOutput(const TestCase& test) : boards_(test) {}

  void throw_if_failed() const override { boards_.throw_if_failed(); }

 private:
  void append_next(std::string& piece) override {
    if (const TitledBoard* board = boards_.at(index_++)) {
      piece += report_text(board->title, board->position);
    } else if (!std::exchange(is_closed_, true)) {
      piece += kClosingLine;
    }
  }

  BoardCursor boards_;
  std::size_t index_ = 0;
  bool is_closed_ = false;
};

}  // namespace

TestCase load_test(const Document& input, const std::optional<Document>& expected, ReadingRules rules) {
  TestCase test;
  test.input = input;
  test.expected = expected;
  test.rules = rules;
  BoardCursor boards(test);
  for (;; ++test.boards) {
    const bool found = boards.at(test.boards) != nullptr;
    test.malformed = boards.status() == ReadStatus::kMalformed;
    if (test.malformed || boards.status() == ReadStatus::kAmbiguousBoard) {
      test.diagnostic = to_string(boards.diagnostic(), test.input.name());
    }
    if (!found) break;
  }
  boards.throw_if_failed();
  return test;
}

TestCase test_without_input(const Document& expected) {
  TestCase test;
  test.input = Document::of_text(expected.name(), "");
  test.expected = expected;
  test.pairs_up = false;
  const std::unique_ptr<ByteStream> stream = expected.open();
  for (SectionReader sections(*stream, true); const std::optional<Section> section = sections.next();) {
    if (section->is_board()) ++test.boards;
  }
  return test;
}

TestCase test_of(const std::string& name, std::span<const TitledBoard> boards) {
  TestCase test;
  test.input = Document::of_text(name, input_of(boards));
  test.expected = Document::of_text("expected", output_of(boards));
  test.boards = boards.size();
  return test;
}

TestCase built_in_test(Size limit) { return test_of("built-in suite", built_in_suite(limit)); }

std::size_t count_boards(std::span<const TestCase> tests) {
  std::size_t count = 0;
  for (const TestCase& test : tests) count += test.boards;
  return count;
}

BoardCursor::BoardCursor(const TestCase& test)
    : stream_(test.input.open()),
      text_(*stream_, test.rules.strictness, kBufferBytes),
      reader_(text_.lines(), test.rules.strictness),
      keep_cr_(test.rules.keep_cr) {}

const TitledBoard* BoardCursor::at(std::size_t index) {
  if (!REVERSI_EXPECTS(index + 1 >= boards_read_)) return nullptr;
  while (has_board(status_) && boards_read_ <= index) {
    BoardRecord record;
    status_ = read_quickly(reader_, record);
    if (!has_board(status_)) break;
    ++boards_read_;
    board_.title.assign(record.title).append(record.title_had_cr && keep_cr_ ? "\r" : "");
    board_.position = record.position;
    dropped_cr_ = record.title_had_cr && !keep_cr_;
  }
  return index < boards_read_ ? &board_ : nullptr;
}

std::unique_ptr<ByteStream> reference_output(const TestCase& test) { return std::make_unique<ReferenceOutput>(test); }

std::unique_ptr<ByteStream> expected_output(const TestCase& test) {
  return test.expected ? test.expected->open() : reference_output(test);
}

Descriptor program_input(const TestCase& test) {
  const std::unique_ptr<ByteStream> stream = test.expected ? test.input.open() : std::make_unique<ExactInput>(test);
  TextDecoder decoder(*stream);
  Descriptor file = spool(decoder);
  stream->throw_if_failed();
  return file;
}

struct BoardCaseReader::Answers {
  explicit Answers(const Document& expected) : stream(expected.open()), sections(*stream, true) {}

  std::unique_ptr<ByteStream> stream;
  SectionReader sections;
};

BoardCaseReader::BoardCaseReader(const TestCase& test)
    : boards_(test), answers_(test.expected ? std::make_unique<Answers>(*test.expected) : nullptr) {}

BoardCaseReader::~BoardCaseReader() = default;

std::optional<BoardCase> BoardCaseReader::next() {
  const TitledBoard* board = boards_.at(index_++);
  boards_.throw_if_failed();
  if (board == nullptr) return std::nullopt;
  const Size size = board->position.board.size();
  if (!answers_) {
    return BoardCase{input_text(board->title, board->position), report_text(board->title, board->position), size};
  }
  while (std::optional<Section> section = answers_->sections.next()) {
    if (!section->is_board()) continue;
    // The skeleton echoes a title's CR, so an expected file may hold it.
    const std::string title = board->title + (boards_.dropped_cr() ? "\r" : "");
    if (!section->text.ends_with('\n') && !section->text.ends_with('\r')) section->text += '\n';
    return BoardCase{input_text(title, board->position), std::move(section->text), size};
  }
  return std::nullopt;
}

TestCase within(const TestCase& test, Size limit) {
  bool all_fit = true;
  BoardCursor boards(test);
  for (std::size_t index = 0; const TitledBoard* board = boards.at(index); ++index) {
    all_fit = all_fit && fits(board->position.board.size(), limit);
  }
  if (all_fit) return test;

  TestCase smaller;
  std::string input;
  std::string output;
  for (BoardCaseReader cases(test); const std::optional<BoardCase> board_case = cases.next();) {
    if (!fits(board_case->size, limit)) continue;
    input += board_case->input;
    output += board_case->answer;
    ++smaller.boards;
  }
  smaller.input = Document::of_text(test.input.name(), std::move(input));
  smaller.expected = Document::of_text("expected", output.append(kClosingLine));
  smaller.rules.keep_cr = test.rules.keep_cr;
  smaller.follows_rules = test.follows_rules;
  return smaller;
}

}  // namespace reversi::checker
