#include "core/reading/board_reader.h"

#include <initializer_list>
#include <optional>

#include "core/reading/byte_order_mark.h"

// While a board is read, lines_.peek(0) is the last line accepted and peek(1) the line in question. Holding on to the
// former matters after an error: a short board may have taken the next board's title for a row.

namespace reversi {
namespace {

Line without_bom(Line line) {
  line.text = without_boms(line.text);
  return line;
}

}  // namespace

ReadStatus BoardReader::read(BoardRecord& record, int most_columns) {
  if (gave_up_) return ReadStatus::kEnd;
  bytes_skipped_ = 0;
  if (recovering_) skip_to_next_title();

  ReadStatus status = gave_up_ ? ReadStatus::kMalformed : find_title();
  if (status == ReadStatus::kBoard) {
    const bool has_size = read_title(record) && read_size_line(record.position, most_columns);
    status = has_size ? read_body(record.position.board) : ReadStatus::kMalformed;
  }

  recovering_ = status == ReadStatus::kMalformed;
  if (recovering_) advise_lenient_mode();
  return lines_.failed() ? ReadStatus::kFailed : status;
}

/// Skips extra empty lines. kBoard means that the first line held is a title.
ReadStatus BoardReader::find_title() {
  for (; const Line* line = lines_.peek(); lines_.drop()) {
    title_line_ = line->number;
    closing_line_ = 0;
    if (has_utf16_bom(without_bom(*line).text)) {
      refuse(diagnose(Problem::kEncoding, *line, 0,
                      "found a UTF-16 byte-order mark, expected ASCII or UTF-8; save the file as UTF-8"));
      return ReadStatus::kMalformed;
    }
    if (strictness_ == Strictness::kStrict && has_prefix(line->text, kUtf8Bom)) {
      refuse(diagnose(Problem::kEncoding, *line, 0, "found a UTF-8 byte-order mark, expected none under --strict"));
      return ReadStatus::kMalformed;
    }
    if (!is_blank(without_bom(*line)) || is_title(0)) return ReadStatus::kBoard;
    if (strictness_ == Strictness::kStrict) {
      refuse(diagnose(Problem::kEmptyLine, *line, 0, "found an extra empty line, expected a title under --strict"));
      return ReadStatus::kMalformed;
    }
    if (!count_skipped(*line)) return ReadStatus::kMalformed;
  }
  return ReadStatus::kEnd;
}

bool BoardReader::read_title(BoardRecord& record) {
  const Line line = without_bom(*lines_.peek());
  if (!check_line(line, strictness_, diagnostic_)) return false;
  if (line.text.size() > kMaxTitleBytes) {
    return refuse(diagnose(Problem::kTitleTooLong, line, kMaxTitleBytes,
                           "found a title of %zu bytes, expected at most %zu", line.text.size(), kMaxTitleBytes));
  }
  title_.assign(line.text);
  record.title = title_.view();
  record.title_had_cr = line.end == LineEnd::kCrLf;
  return true;
}

bool BoardReader::read_size_line(Position& position, int most_columns) {
  const Line* line = lines_.peek(1);
  if (line == nullptr || !check_line(*line, strictness_, diagnostic_) ||
      !parse_size_line(*line, strictness_, position, diagnostic_)) {
    return refuse_without_size_line(without_bom(*lines_.peek()), line);
  }
  const Size size = position.board.size();
  closing_line_ = line->number + size.rows + 1;
  if (size.columns > most_columns) {
    return refuse(diagnose(Problem::kBadSize, *line, line->text.find_first_not_of(" \t"),
                           "found %d columns, expected at most %d: this program's GameBoard has room for no more",
                           size.columns, most_columns));
  }
  lines_.drop();
  return true;
}

/// Reads the rows and the closing line.
ReadStatus BoardReader::read_body(Board& board) {
  RowWidths widths(board.size());
  if (const ReadStatus status = read_rows(board, widths); status != ReadStatus::kBoard) return status;
  const Line* next = lines_.peek(1);
  if (!check_closing_line(board, next)) return ReadStatus::kMalformed;
  const Line* closing = next != nullptr && is_blank(*next) ? next : nullptr;

  const std::optional<Diagnostic> ambiguity = widths.ambiguity(*lines_.peek(), closing, next == nullptr);
  if (ambiguity && !accept_if_lenient(*ambiguity)) return ReadStatus::kMalformed;
  lines_.drop();
  if (closing != nullptr) lines_.drop();
  return ambiguity ? ReadStatus::kAmbiguousBoard : ReadStatus::kBoard;
}

ReadStatus BoardReader::read_rows(Board& board, RowWidths& widths) {
  const Size size = board.size();
  int rows_before_gap = 0;
  for (int row = 0; row < size.rows; ++row, lines_.drop()) {
    const Line& previous = *lines_.peek();
    const Line* line = lines_.peek(1);
    if (line == nullptr) return end_among_rows(rows_before_gap, size.rows);
    RowDiscs discs;
    const bool is_row = parse_row(*line, strictness_, size.columns, discs, diagnostic_);
    // Cells and a good line end break no rule for lines. In anything else, such a fault is the better one to name.
    const bool ends_well =
        line->end == LineEnd::kLf || (line->end == LineEnd::kCrLf && strictness_ != Strictness::kStrict);
    if (!(is_row && ends_well) && !check_line(*line, strictness_, diagnostic_)) return ReadStatus::kMalformed;
    if (!is_row) {
      // An empty line and then a title is a board that ended early, whatever the title's first letter.
      if (row > 0 && previous.text.empty() && is_size_line(2)) {
        refuse(diagnose(Problem::kTooFewRows, previous, 0, "found the end of the board after %d row(s), expected %d",
                        rows_before_gap, size.rows));
      }
      return ReadStatus::kMalformed;
    }
    board.set_row(row, discs);
    if (!line->text.empty()) rows_before_gap = row + 1;
    widths.add(*line);
  }
  return ReadStatus::kBoard;
}

ReadStatus BoardReader::end_among_rows(int found, int expected) {
  const Line& last = *lines_.peek();
  const Diagnostic ambiguity =
      diagnose(Problem::kTooFewRows, last, last.text.size(),
               "found the end of the input after %d row(s), expected %d: either the file was cut short, or the other "
               "rows are empty and an editor trimmed the final empty lines",
               found, expected);
  if (!accept_if_lenient(ambiguity)) return ReadStatus::kMalformed;
  lines_.drop();
  return ReadStatus::kAmbiguousBoard;
}

/// `ambiguity` names two readings of a board. A lenient reader takes the second with a warning, and the others refuse.
bool BoardReader::accept_if_lenient(const Diagnostic& ambiguity) {
  diagnostic_ = ambiguity;
  diagnostic_.what_lenient_does = "reads it as that";
  if (strictness_ != Strictness::kLenient) return false;
  diagnostic_.message.append(", as it is read here");
  diagnostic_.severity = Severity::kWarning;
  return true;
}

/// `line` follows the last row, and is null at the end of the input.
bool BoardReader::check_closing_line(const Board& board, const Line* line) {
  const Line& last_row = *lines_.peek();
  if (line == nullptr) {
    if (strictness_ != Strictness::kStrict) return true;
    return refuse(diagnose(Problem::kEmptyLine, last_row, last_row.text.size(),
                           "found the end of the input, expected an empty line after the board under --strict"));
  }
  if (!is_blank(*line)) {
    const bool may_be_next_title =
        strictness_ == Strictness::kLenient && !last_row.text.empty() && line->end != LineEnd::kTooLong;
    return (may_be_next_title && is_size_line(2)) || refuse_unclosed(board, *line);
  }
  if (!check_line(*line, strictness_, diagnostic_)) return false;
  if (strictness_ != Strictness::kStrict || line->text.empty()) return true;
  return refuse(
      diagnose(Problem::kEmptyLine, *line, 0, "found spaces or tabs, expected a wholly empty line under --strict"));
}

/// Names the likeliest reason why `line`, which may be null, is no size line. If none is better, the line's own fault
/// stands.
bool BoardReader::refuse_without_size_line(const Line& title, const Line* line) {
  if (resembles_size_line(title) && (line == nullptr || resembles_row(*line))) {
    return refuse(diagnose(Problem::kMissingTitle, title, 0, "found a size line, expected a title before it"));
  }
  if (line == nullptr && has_prefix(title.text, "\x1a")) {
    return refuse(diagnose(Problem::kBadSize, title, 0,
                           "found a Ctrl-Z, with which DOS ends a file, but not as the last character; remove it"));
  }
  if (line == nullptr) {
    return refuse(diagnose(Problem::kBadSize, title, title.text.size(),
                           "found the end of the input after a title, expected a size line such as '8 8 B'"));
  }
  if (diagnostic_.problem != Problem::kBadSize || resembles_size_line(*line)) return false;
  if (is_size_line(2)) {
    const Line& extra = resembles_row(*line) ? *line : title;
    return refuse(diagnose(Problem::kBadSize, extra, 0,
                           "found two lines before the size line, expected just a title; remove the extra line %s",
                           described(extra.text).c_str()));
  }
  const Line* third = lines_.peek(2);
  if (is_blank(*line) && third != nullptr && third->end != LineEnd::kTooLong && is_size_line(3)) {
    return refuse(diagnose(Problem::kBadSize, title, 0,
                           "found a heading above the title, expected the title first; remove the extra line %s",
                           described(title.text).c_str()));
  }
  // A longer heading ends beyond the lines that can be seen from here.
  if (title.number == 1 && !starts_with_digit(*line)) {
    diagnostic_.message.append("; if this is part of a heading, remove that: only a title goes before the size line");
  }
  return false;
}

/// Names the likeliest reason why `line` stands where the board's empty line should.
bool BoardReader::refuse_unclosed(const Board& board, const Line& line) {
  if (!check_line(line, strictness_, diagnostic_)) return false;
  const Line& last_row = *lines_.peek();
  const int rows = board.size().rows;
  const bool next_board = is_size_line(2);
  if (last_row.text.empty() && (next_board || !resembles_row(line))) {
    return refuse(
        diagnose(Problem::kTooFewRows, last_row, 0, "found the end of the board, expected row %d of %d", rows, rows));
  }
  if (resembles_row(line) && !next_board) {
    return refuse(diagnose(Problem::kTooManyRows, line, 0,
                           "found one row too many, expected an empty line after the board's %d row(s)", rows));
  }
  const Diagnostic unclosed =
      diagnose(Problem::kEmptyLine, line, 0, "found %s, expected an empty line after the board's %d row(s)",
               described(line.text).c_str(), rows);
  return refuse(readable_leniently_if(next_board, unclosed));
}

void BoardReader::skip_to_next_title() {
  for (bool after_blank_line = false; const Line* line = lines_.peek(); lines_.drop()) {
    if (line->number > title_line_) {
      if (is_title(0)) {
        // As after a good board, the empty line that closes this one is not also the next one's title.
        if (line->number == closing_line_ && is_blank(*line)) lines_.drop();
        return;
      }
      // A board whose own size line is bad must be found too, or it would go unreported.
      const Line* next = lines_.peek(1);
      if (after_blank_line && !is_blank(*line) && next != nullptr && starts_with_digit(*next)) return;
    }
    after_blank_line = is_blank(*line);
    if (!count_skipped(*line)) return;
  }
}

/// Counts a line that belongs to no board. False, with a diagnostic, once the input looks as if it might never end.
bool BoardReader::count_skipped(const Line& line) {
  bytes_skipped_ += line.text.size() + 1;
  gave_up_ = bytes_skipped_ > kMaxSkippedBytes || (lines_.peek(1) == nullptr && lines_.gave_up());
  if (!gave_up_) return true;
  return refuse(diagnose(Problem::kMissingTitle, line, 0,
                         "found more than %zu MiB without a board, expected a title; the rest of the input is not read",
                         kMaxSkippedBytes >> 20));
}

void BoardReader::advise_lenient_mode() {
  if (lenient_mode_ == nullptr || diagnostic_.what_lenient_does == nullptr) return;
  for (const char* words : {" (", lenient_mode_, " ", diagnostic_.what_lenient_does, ")"}) {
    diagnostic_.message.append(words);
  }
}

bool BoardReader::is_size_line(std::size_t ahead) {
  const Line* line = lines_.peek(ahead);
  return line != nullptr && resembles_size_line(*line);
}

/// Of two size lines in a row, the first is itself the title.
bool BoardReader::is_title(std::size_t ahead) { return is_size_line(ahead + 1) && !is_size_line(ahead + 2); }

bool BoardReader::refuse(const Diagnostic& diagnostic) {
  diagnostic_ = diagnostic;
  return false;
}

}  // namespace reversi
