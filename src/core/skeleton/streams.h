#pragma once

// Where the nine functions read and print: stdin, stdout and stderr, unless the program has redirected them.

#include <array>
#include <string_view>

#include "core/platform/c_library.h"
#include "core/printing/fixed_text.h"
#include "core/reading/board_reader.h"
#include "core/rules/most_captures.h"

namespace reversi {

/// Stands in for the standard streams while one board is answered, so that the program can read any file in any mode.
struct Redirection {
  BoardReader* reader = nullptr;  ///< In place of stdin. Its diagnostics are left to its owner.

  ReadStatus status = ReadStatus::kEnd;
  BoardRecord record;
  FixedText<4095> printed;  ///< In place of stdout. The largest board with the longest title takes 3,500 bytes.
  Capture best;
};

/// Redirects this thread's calls. Null gives them the standard streams again.
void redirect(Redirection* redirection);

/// The input, for the time that it takes to read one board.
class BoardInput {
 public:
  BoardInput();

  [[nodiscard]] BoardReader& reader();

  /// Tells the user, or the program that has redirected the input, how reading went.
  void report(ReadStatus status, const BoardRecord& record);

 private:
  StreamLock lock_;
  StdioSource bytes_;
  WithoutFinalCtrlZ text_;
  std::array<char, LineReader::kMinBuffer> buffer_;
  LineReader lines_;
  BoardReader stdin_reader_;
};

void print(std::string_view text);

/// Says on stderr that a board does not fit the program's struct. Only the first time: every call on it would.
[[gnu::cold]] void report_too_wide(int columns, int most_columns);

/// Gives the move as numbers to a program that has redirected the output.
void report_best_move(Capture best);

}  // namespace reversi
