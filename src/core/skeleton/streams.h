#pragma once

// The nine functions use stdin, stdout and stderr through these, so that the main job can redirect them.

#include <string_view>

#include "core/printing/fixed_text.h"
#include "core/reading/board_reader.h"
#include "core/rules/most_captures.h"

namespace reversi {

/// Stands in for the standard streams while one board is answered, so that the main job can read any file in any mode.
struct Redirection {
  BoardReader* reader = nullptr;  ///< This replaces stdin. Its owner reports its diagnostics.

  ReadStatus status = ReadStatus::kEnd;
  BoardRecord record;
  FixedText<4095> printed;  ///< This replaces stdout. The largest board takes 3,500 bytes with its title.
  Capture best;
};

/// Redirects the nine functions, for a program with one thread. Null gives them the standard streams again.
void redirect(Redirection* redirection);

/// Reads one board from stdin, or from the redirection. `title` holds the text of record.title, if need be.
/// A fault on stdin is reported on stderr, and if stdin is a terminal, the next board is read in its place.
[[nodiscard]] ReadStatus read_board(BoardRecord& record, FixedText<kMaxTitleBytes>& title, int most_columns);

void print(std::string_view text);

/// Says on stderr that a board does not fit the program's struct. It says so once, since every call meets it.
[[gnu::cold]] void report_too_wide(int columns, int most_columns);

/// Gives the move as numbers to a program that has redirected the output.
void report_best_move(Capture best);

}  // namespace reversi
