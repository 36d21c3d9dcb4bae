#pragma once

#include <reversi/reversi.h>

#include <cstddef>
#include <cstdint>

#include "core/platform/c_library.h"
#include "core/printing/fixed_text.h"
#include "core/printing/visible.h"
#include "core/reading/line_reader.h"

namespace reversi {

/// What was wrong with the input. The C interface names those that the board reader finds.
enum class Problem {
  kEncoding = REVERSI_PROBLEM_ENCODING,
  kLineEnd = REVERSI_PROBLEM_LINE_END,
  kNul = REVERSI_PROBLEM_NUL,
  kLineTooLong = REVERSI_PROBLEM_LINE_TOO_LONG,
  kMissingTitle = REVERSI_PROBLEM_MISSING_TITLE,
  kTitleTooLong = REVERSI_PROBLEM_TITLE_TOO_LONG,
  kBadSize = REVERSI_PROBLEM_BAD_SIZE,
  kBadPlayer = REVERSI_PROBLEM_BAD_PLAYER,
  kBadCell = REVERSI_PROBLEM_BAD_CELL,
  kRowLength = REVERSI_PROBLEM_ROW_LENGTH,
  kTooFewRows = REVERSI_PROBLEM_TOO_FEW_ROWS,
  kTooManyRows = REVERSI_PROBLEM_TOO_MANY_ROWS,
  kEmptyLine = REVERSI_PROBLEM_EMPTY_LINE,
  kSyntax,
  kIllegalMove,
};

enum class Severity { kError, kWarning };

/// A fault in the input, with its place. It owns its text and never allocates.
struct Diagnostic {
  Severity severity = Severity::kError;
  Problem problem = Problem::kSyntax;
  std::uint64_t line = 0;  ///< From 1.
  std::size_t column = 0;  ///< From 1, in bytes.
  FixedText<1023> message;
  FixedText<511> excerpt;  ///< The line around the fault, escaped.
  std::size_t caret = 0;   ///< The columns of the excerpt before the fault.
  /// Such as "reads it", if a lenient reader would. BoardReader adds it to the message.
  const char* what_lenient_does = nullptr;
};

/// An error at byte `offset` of `line`. A user's text enters the message only through in_quotes() or described().
[[nodiscard, gnu::cold, gnu::format(REVERSI_PRINTF_FORMAT, 4, 5)]] Diagnostic diagnose(Problem problem,
                                                                                       const Line& line,
                                                                                       std::size_t offset,
                                                                                       const char* format, ...);

/// ":LINE:COLUMN: error: MESSAGE", then the excerpt and the caret, each line with its newline.
[[nodiscard]] FixedText<2303> render_after_file_name(const Diagnostic& diagnostic);

/// The whole diagnostic, from the name of the file to the newline after the caret. Inline, because it allocates and
/// C programs link the rest of this file without the C++ runtime.
[[nodiscard]] inline std::string to_string(const Diagnostic& diagnostic, std::string_view file) {
  return visible(file).append(render_after_file_name(diagnostic).view());
}

}  // namespace reversi
