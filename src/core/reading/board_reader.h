#pragma once

#include <cstdint>

#include "core/reading/board_syntax.h"
#include "core/reading/diagnostic.h"
#include "core/reading/line_reader.h"
#include "core/reading/row_widths.h"
#include "core/rules/position.h"

namespace reversi {

/// One board of a board file.
struct BoardRecord {
  std::string_view title;  ///< Valid until the reader is used again.
  bool title_had_cr = false;
  Position position;
};

/// The rows, with the title, the size line and the empty line.
[[nodiscard]] constexpr int line_count(const BoardRecord& record) { return record.position.board.size().rows + 3; }

enum class ReadStatus {
  kBoard,
  kAmbiguousBoard,  ///< A lenient reader has read a board that may be damaged. diagnostic() holds the warning.
  kEnd,
  kMalformed,  ///< See diagnostic().
  kFailed,     ///< The source could not be read.
};

[[nodiscard]] constexpr bool has_board(ReadStatus status) {
  return status == ReadStatus::kBoard || status == ReadStatus::kAmbiguousBoard;
}

[[nodiscard]] constexpr bool has_diagnostic(ReadStatus status) {
  return status == ReadStatus::kMalformed || status == ReadStatus::kAmbiguousBoard;
}

/// At a terminal this follows the diagnostic of a malformed board, and reading goes on. If the program stopped instead,
/// the shell would get the rest of a pasted board as commands.
inline constexpr const char* kBoardSkippedNotice =
    "reversi: that board is skipped. Type the next one, starting with its title; Ctrl-D ends.\n";

/// The one reader of board files. It does not allocate, and under the default rules it asks for no line beyond a good
/// board's empty line. UTF-16 is for TextLines to decode; left undecoded, it is refused by name.
class BoardReader {
 public:
  BoardReader(LineReader& lines, Strictness strictness) : lines_(lines), strictness_(strictness) {}

  /// Reads the next board, and validates each of its lines. After kMalformed, it goes on from the next title,
  /// unless none comes within kMaxSkippedBytes. A board wider than `most_columns` is malformed.
  ReadStatus read(BoardRecord& record, int most_columns = kMaxSide);

  /// Diagnostics advise the user to ask for a lenient reader by this name. Pass null if they cannot.
  void name_lenient_mode(const char* name) { lenient_mode_ = name; }

  [[nodiscard]] const Diagnostic& diagnostic() const { return diagnostic_; }
  [[nodiscard]] LineReader& lines() const { return lines_; }
  [[nodiscard]] Strictness strictness() const { return strictness_; }

  /// True after a malformed board, when the next line need not be the start of another.
  [[nodiscard]] bool is_recovering() const { return recovering_; }

 private:
  ReadStatus find_title();
  bool read_title(BoardRecord& record);
  bool read_size_line(Position& position, int most_columns);
  ReadStatus read_body(Board& board);
  ReadStatus read_rows(Board& board, RowWidths& widths);
  ReadStatus end_among_rows(int found, int expected);
  bool accept_if_lenient(const Diagnostic& ambiguity);
  bool check_closing_line(const Board& board, const Line* line);
  bool refuse_without_size_line(const Line& title, const Line* line);
  bool refuse_unclosed(const Board& board, const Line& line);
  void skip_to_next_title();
  bool count_skipped(const Line& line);
  void advise_lenient_mode();

  bool is_size_line(std::size_t ahead);
  bool is_title(std::size_t ahead);
  bool refuse(const Diagnostic& diagnostic);

  LineReader& lines_;
  Strictness strictness_;
  const char* lenient_mode_ = "--lenient";
  bool recovering_ = false;         ///< The last board was malformed.
  bool gave_up_ = false;            ///< The search for a title was too long, and the input counts as ended.
  std::size_t bytes_skipped_ = 0;   ///< This search for a title has skipped so many.
  std::uint64_t title_line_ = 0;    ///< Where the last board began; the search for a title starts after it.
  std::uint64_t closing_line_ = 0;  ///< Where it should have ended, if its size is known.
  FixedText<kMaxTitleBytes> title_;
  Diagnostic diagnostic_;
};

}  // namespace reversi
