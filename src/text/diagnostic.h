#pragma once

#include <cstddef>
#include <cstdint>

#include "text/fixed_text.h"
#include "text/line_reader.h"

namespace reversi {

/// What was wrong with the input. The C interface publishes these numbers, so they never change.
enum class Problem {
  kEncoding = 1,
  kLineEnd = 2,
  kNul = 3,
  kLineTooLong = 4,
  kMissingTitle = 5,
  kTitleTooLong = 6,
  kBadSize = 7,
  kBadPlayer = 8,
  kBadCell = 9,
  kRowLength = 10,
  kTooFewRows = 11,
  kTooManyRows = 12,
  kEmptyLine = 13,
  kSyntax = 14,
  kIllegalMove = 15,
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
  std::size_t caret = 0;   ///< The characters of the excerpt before the fault.
};

/// An error at byte `offset` of `line`. A user's text enters the message only through in_quotes().
[[nodiscard, gnu::cold, gnu::format(printf, 4, 5)]] Diagnostic diagnose(Problem problem, const Line& line,
                                                                        std::size_t offset, const char* format, ...);

/// ":LINE:COLUMN: error: MESSAGE", then the excerpt and the caret, each line with its newline.
[[nodiscard]] FixedText<2303> render_after_file_name(const Diagnostic& diagnostic);

}  // namespace reversi
