#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "checker/boards/titled_board.h"
#include "checker/judge/document.h"
#include "core/reading/board_reader.h"
#include "core/reading/text_lines.h"

namespace reversi::checker {

struct ReadingRules {
  Strictness strictness = Strictness::kDefault;
  bool keep_cr = false;
};

/// An input and what should be printed for it.
struct TestCase {
  Document input;
  std::optional<Document> expected;  ///< Without it, reference_output() is expected.
  ReadingRules rules;
  std::size_t boards = 0;  ///< This counts up to the first malformed one.
  bool malformed = false;
  bool follows_rules = true;  ///< The expected output is the reference, so other boards can be judged alike.
  bool pairs_up = true;       ///< The expected output has an answer for each board, so that their numbers agree.
  std::string diagnostic;     ///< The reader's error or warning, if any.
};

/// Reads the input through once. Throws Failure if either file cannot be read.
[[nodiscard]] TestCase load_test(const Document& input, const std::optional<Document>& expected, ReadingRules rules);

/// Makes a test that compares another output with this one, whose answers count as the boards.
[[nodiscard]] TestCase test_without_input(const Document& expected);

[[nodiscard]] TestCase test_of(const std::string& name, std::span<const TitledBoard> boards);
[[nodiscard]] TestCase built_in_test(Size limit);

[[nodiscard]] std::size_t count_boards(std::span<const TestCase> tests);

/// Iterates over the boards of an input.
class BoardCursor {
 public:
  explicit BoardCursor(const TestCase& test);

  /// Returns null beyond the last board. The board is valid until the next call, whose index must not be lower.
  const TitledBoard* at(std::size_t index);

  /// Whether the title of that board ended with CR LF, and the CR is not part of it already.
  [[nodiscard]] bool dropped_cr() const { return dropped_cr_; }
  [[nodiscard]] ReadStatus status() const { return status_; }
  [[nodiscard]] const Diagnostic& diagnostic() const { return reader_.diagnostic(); }
  void throw_if_failed() const { stream_->throw_if_failed(); }

 private:
  std::unique_ptr<ByteStream> stream_;
  TextLines text_;
  BoardReader reader_;
  bool keep_cr_;
  bool dropped_cr_ = false;
  ReadStatus status_ = ReadStatus::kBoard;
  std::size_t boards_read_ = 0;
  TitledBoard board_;
};

/// The reference is what the rules give for the input. The test must outlive these streams.
[[nodiscard]] std::unique_ptr<ByteStream> reference_output(const TestCase& test);
[[nodiscard]] std::unique_ptr<ByteStream> expected_output(const TestCase& test);

/// The input as a file for a program to read. With an expected output the pair is the test, so the input stays as it
/// is, once decoded. Otherwise it is put in the assignment's exact format: a solution need not read what this one does.
[[nodiscard]] Descriptor program_input(const TestCase& test);

/// One board as input, with the output expected for it.
struct BoardCase {
  std::string input;
  std::string answer;
  Size size;
};

/// Iterates over the boards of a test, each with its part of the expected output.
class BoardCaseReader {
 public:
  explicit BoardCaseReader(const TestCase& test);
  ~BoardCaseReader();

  [[nodiscard]] std::optional<BoardCase> next();

 private:
  struct Answers;
  BoardCursor boards_;
  std::unique_ptr<Answers> answers_;
  std::size_t index_ = 0;
};

/// The same test without the boards that are larger than `limit`.
[[nodiscard]] TestCase within(const TestCase& test, Size limit);

}  // namespace reversi::checker
