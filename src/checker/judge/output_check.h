#pragma once

#include <optional>
#include <string>

#include "checker/compare/difference.h"
#include "checker/judge/outputs.h"

namespace reversi::checker {

/// A fault in how an output was made, such as a crash. It fails its input even if the output is right.
struct Fault {
  Verdict verdict = Verdict::kWrong;
  std::string reason;     ///< This is one line, without its end.
  std::string details{};  ///< These are whole lines.
  /// The output shows how far the subject got, so the first board without an answer is to blame.
  bool blames_next_board = false;
};

/// Compares one subject's outputs with those expected, an input at a time, and names every board that differs.
/// Boards are counted and numbered by the expected output.
class OutputCheck {
 public:
  /// This says which side has an answer for each board of the input, and so tells which board a difference is about.
  enum class InStep { kExpected, kActual };

  /// The options and the report writer must outlive the check.
  OutputCheck(const std::string& subject, InStep in_step, const JudgeOptions& options,
              const ReportWriter& write_report);

  /// `find_fault` is asked once `actual` has ended. A fault is reported before the differences, which it may explain.
  void compare(const TestCase& test, ByteStream& actual, const std::string& actual_name,
               const std::function<std::optional<Fault>()>& find_fault = {});

  [[nodiscard]] Result finish();

 private:
  [[nodiscard]] const TitledBoard* board_of(const Pairing& pairing, const TestCase& test, BoardCursor& boards) const;
  void record(const Pairing& pairing, const TitledBoard* board, const DifferenceWriter& writer);
  void name_lone_board(const std::string& line, const std::string& reason);
  void end_lone_boards();
  void report_fault(const Fault& fault, std::size_t details_before);
  void consider_as_reproducer(const TitledBoard* board);
  void say(const std::string& text, bool is_kept);

  InStep in_step_;
  const JudgeOptions& options_;
  const ReportWriter& write_report_;
  Result result_;
  std::optional<TitledBoard> smallest_;
  bool has_fault_ = false;
  int explained_ = 0;
  std::string last_text_;
  std::string held_;  ///< The report writer gets this once it is known whether a fault goes before it.

  // A lone board is one that only one side has.
  int lone_boards_kept_ = 0;
  std::size_t lone_boards_in_a_row_ = 0;
  std::size_t lone_boards_unnamed_ = 0;
  std::string lone_reason_;
};

}  // namespace reversi::checker
