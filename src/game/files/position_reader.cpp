#include "game/files/position_reader.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/reading/byte_order_mark.h"
#include "game/files/foreign_format.h"
#include "game/files/obf.h"
#include "game/files/position_forms.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

/// A file whose first position comes later than this is taken for no file of positions.
constexpr int kMaxHeadingLines = 100;

/// Unlike a numbered move or a heading that starts with a year.
bool resembles_bad_size_line(const Line& line) {
  const std::size_t digits = end_of_digits(line.text);
  return digits > 0 && digits != 4 && !line.text.substr(digits).starts_with('.');
}

/// Such as "6x6", which to `replay` is a game that has not begun, or "5x5", which to `replay` is an error.
bool is_size_alone(const Line& line) {
  const ParsedGame parsed = parse_transcript(line);
  if (const auto* game = std::get_if<WrittenGame>(&parsed)) return game->size && game->moves.empty();
  const std::string_view text = line.text.substr(end_of_blanks(line.text));
  const std::size_t cross = end_of_digits(text);
  if (cross == 0 || !starts_with_word(text.substr(cross), "x")) return false;
  const std::size_t end = end_of_digits(text, cross + 1);
  return end > cross + 1 && end_of_blanks(text, end) == text.size();
}

/// A row of a board can resemble a position too, but is never so long.
bool resembles_whole_obf(const Line& line) {
  return std::ssize(line.text) >= kStandardSize.area() && resembles_obf(line);
}

/// A row's worth of cells in both colours, which neither a rule of dashes nor the start of a word after it is.
bool holds_cells(std::string_view text) {
  std::string run;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const std::optional<Cell> cell = parse_obf_cell(text[at])) {
      run += "-XO"[static_cast<int>(*cell)];
    } else if (std::string_view(" \t/|,").find(text[at]) == std::string_view::npos) {
      run.clear();
    }
    const bool has_both = run.find('X') != std::string::npos && run.find('O') != std::string::npos;
    if (has_both && std::ssize(run) >= kStandardSize.columns && end_of_letters(text, at + 1) == at + 1) return true;
  }
  return false;
}

/// A position or a game behind a label, or with a slip at its start, must not be skipped as a heading.
bool holds_entry(std::string_view text) {
  const bool holds_fen = std::count(text.begin(), text.end(), '/') >= kStandardSize.rows - 1;
  return holds_moves(text) || holds_cells(text) || holds_fen;
}

}  // namespace

PositionReader::PositionReader(ByteSource bytes, Strictness strictness, std::optional<int> after_moves, Size usual_size)
    : strictness_(strictness),
      after_moves_(after_moves),
      usual_size_(usual_size),
      bytes_(bytes, GameLines::kHopelessBytes) {}

std::optional<PositionEntry> PositionReader::next() {
  std::optional<PositionEntry> entry = read_entry();
  return bytes_.failed() ? std::nullopt : std::move(entry);
}

std::optional<PositionEntry> PositionReader::read_entry() {
  if (strictness_ != Strictness::kStrict && is_start_of_wthor(bytes_.first_byte())) {
    const std::optional<Replay> replay = wthor_.next();
    return replay ? std::optional(position_in(*replay, {"", replay->line})) : std::nullopt;
  }
  if (form_ == Form::kUnknown) take_form(detect(), 0);
  if (form_ == Form::kLines) return read_lines();
  if (form_ == Form::kForeign) {
    if (!foreign_format_) return std::nullopt;
    return PositionEntry{.diagnostic = std::exchange(foreign_format_, std::nullopt)};
  }
  std::optional<PositionEntry> board = read_board();
  const bool may_be_heading = std::exchange(form_, Form::kBoards) == Form::kBoardsOrHeading;
  if (!may_be_heading || !board || board->position || !board->diagnostic) return board;
  const Form below = skip_heading();
  if (below == Form::kUnknown && board->diagnostic->problem == Problem::kBadSize) {
    board->diagnostic->message.append("; this is neither a board, a one-line position nor a game");
  }
  if (below != Form::kLines) return board;
  take_form(Form::kLines, lines_.peek()->number - 1);
  return read_lines();
}

/// Games are read as `replay` reads them, with its longer lines and any line ends.
void PositionReader::take_form(Form form, std::uint64_t heading_lines) {
  form_ = form;
  if (form == Form::kLines && strictness_ != Strictness::kStrict && bytes_.rewind()) {
    game_lines_.emplace(bytes_);
    for (std::uint64_t skipped = 0; skipped < heading_lines; ++skipped) std::ignore = game_lines_->next();
  }
}

PositionReader::Form PositionReader::detect() {
  const auto is_blank_at = [this](std::size_t ahead) {
    const std::optional<Line> line = peek(ahead);
    return line && is_blank(*line);
  };
  // One empty line stays, because it may be a board's title.
  while (strictness_ != Strictness::kStrict && is_blank_at(0) && is_blank_at(1)) lines_.drop();
  const std::size_t ahead = is_blank_at(0) ? 1 : 0;
  const std::optional<Line> first = peek(ahead);
  if (!first || (resembles_size_line(*first) && !resembles_entry(*first))) return Form::kBoards;

  // A title may be any text, even OBF, so the next line decides. But whoever has sent one whole position and nothing
  // more may be waiting for the answer, and an overlong line may never end.
  if (!lines_.holds_more() && is_whole_entry(*first)) return Form::kLines;
  const std::optional<Line> second = first->end == LineEnd::kTooLong ? std::nullopt : peek(ahead + 1);
  if (second && resembles_size_line(*second)) return Form::kBoards;
  // The board reader has its own words for UTF-16 that it was told not to decode.
  if (!has_utf16_bom(first->text)) foreign_format_ = refuse_foreign_format(*first);
  return foreign_format_ ? Form::kForeign : form_without_size_line(*first, second, ahead + 1);
}

PositionReader::Form PositionReader::form_without_size_line(const Line& first, const std::optional<Line>& second,
                                                            std::size_t second_ahead) {
  // One bad line cannot cost a file its positions.
  if (second && resembles_whole_obf(*second)) return Form::kLines;
  if (starts_game(first) && !parse_move(first.text)) return Form::kLines;
  if (second && resembles_bad_size_line(*second) && !resembles_entry(*second)) return Form::kBoards;
  if (resembles_entry(first)) return Form::kLines;
  if (is_obf_comment(first)) return second && is_title_at(second_ahead) ? Form::kBoards : Form::kLines;
  return strictness_ == Strictness::kStrict ? Form::kBoards : Form::kBoardsOrHeading;
}

/// Looks no further than a position or a game, whose sender may be waiting for the answer.
bool PositionReader::is_title_at(std::size_t ahead) {
  const std::optional<Line> line = peek(ahead);
  if (!line || line->end == LineEnd::kTooLong || resembles_entry(*line)) return false;
  const std::optional<Line> next = peek(ahead + 1);
  return next && resembles_size_line(*next);
}

/// Goes on to a position, a game or the title of a board, and says which form of file that shows.
PositionReader::Form PositionReader::skip_heading() {
  for (int count = 0; count < kMaxHeadingLines; ++count, lines_.drop()) {
    const std::optional<Line> line = peek(0);
    if (!line || line->end == LineEnd::kTooLong) break;
    const bool is_entry = resembles_whole_obf(*line) || resembles_fen(line->text) || resembles_game(line->text) ||
                          is_printed_caption(line->text) || (holds_entry(line->text) && !resembles_row(*line));
    if (is_entry && !lines_.holds_more()) return Form::kLines;
    const std::optional<Line> next = peek(1);
    if (next && resembles_size_line(*next)) return Form::kBoards;
    if (is_entry) return Form::kLines;
  }
  return Form::kUnknown;
}

std::optional<PositionEntry> PositionReader::read_board() {
  BoardRecord record;
  const ReadStatus status = boards_.read(record);
  if (!has_board(status) && !has_diagnostic(status)) return std::nullopt;
  PositionEntry entry;
  if (has_diagnostic(status)) entry.diagnostic = boards_.diagnostic();
  if (has_board(status)) {
    entry.position = record.position;
    entry.title = record.title;
  }
  return entry;
}

std::optional<PositionEntry> PositionReader::read_lines() {
  if (strictness_ == Strictness::kStrict)
    return cursor_.has_line() ? std::optional(read_position_line()) : std::nullopt;
  while (games_.find_entry()) {
    const Line rest{cursor_.rest()};
    const bool is_game = games_.is_at_game();
    // Among games a size alone is a game that has not begun, as in `replay`, and does not apply to the lines below.
    // Above OBF or FEN, or within a longer heading, it is a heading. Only the next line shows which, so it waits.
    if (size_at_top_ && (is_game || replay(rest, usual_size_).game)) break;
    size_at_top_.reset();
    if (is_game) return read_game_position();
    if (Diagnostic fault; !check_line(cursor_.line(), strictness_, fault)) return read_position_line();
    if (resembles_position_line(rest)) return read_position_line();
    if (std::optional<PositionEntry> entry = read_other_text()) return entry;
  }
  has_entries_ |= size_at_top_.has_value();
  if (size_at_top_) return std::exchange(size_at_top_, std::nullopt);
  const std::optional<Diagnostic> fault =
      first_heading_ ? std::exchange(first_heading_, std::nullopt) : games_.take_warning();
  return fault && !has_entries_ ? std::optional(PositionEntry{.diagnostic = fault}) : std::nullopt;
}

/// Headings are usual at the top, and give nothing. Further down, the line could be a position that went badly wrong.
std::optional<PositionEntry> PositionReader::read_other_text() {
  const Line rest{cursor_.rest()};
  if (has_entries_ && replay(rest, usual_size_).game) return read_game_position();
  if (!first_heading_ && is_size_alone(rest)) {
    size_at_top_ = read_game_position();
    has_entries_ = false;
    return std::nullopt;
  }
  const Diagnostic fault = unexpected(cursor_.line(), cursor_.offset(), rest.text,
                                      "a position or a game, with no label; a comment starts with # or %");
  has_entries_ |= holds_entry(rest.text);
  cursor_.leave_line();
  if (has_entries_) return PositionEntry{.diagnostic = fault};
  if (!first_heading_) first_heading_ = fault;
  return std::nullopt;
}

PositionEntry PositionReader::read_position_line() {
  has_entries_ = true;
  cursor_.leave_line();
  const ParsedPosition parsed = parse_position_line(cursor_.line(), strictness_);
  if (const auto* fault = std::get_if<Diagnostic>(&parsed)) return {.diagnostic = *fault};
  if (parse_position_with_moves(cursor_.line())) return read_game_position();
  return {.position = std::get<Position>(parsed), .line = cursor_.line().number};
}

PositionEntry PositionReader::read_game_position() {
  has_entries_ = true;
  const KeptLine first(cursor_.line());
  return position_in(games_.read_game(), first.line());
}

PositionEntry PositionReader::position_in(const Replay& replay, const Line& first) const {
  if (!replay.game) return {.diagnostic = replay.fault};
  const int moves = moves_played(*replay.game);
  const bool is_bare_position = moves == 0 && resembles_ggs(first.text);
  const bool rewinds = after_moves_ && !is_bare_position;
  if (rewinds && *after_moves_ > moves) {
    return {.diagnostic =
                diagnose(Problem::kSyntax, first, 0, "found a game of %d move(s), expected at least %d for --after",
                         moves, *after_moves_)};
  }
  const Game game = rewinds ? rewind_to_move(*replay.game, *after_moves_) : *replay.game;
  return {.position = game.position(), .diagnostic = replay.fault, .line = replay.line};
}

std::optional<Line> PositionReader::peek(std::size_t ahead) {
  const Line* peeked = lines_.peek(ahead);
  if (peeked == nullptr) return std::nullopt;
  Line line = *peeked;
  if (strictness_ != Strictness::kStrict) line.text = without_boms(line.text);
  return line;
}

/// A line must stay valid until the next is asked for, so that is when it is dropped.
std::optional<Line> PositionReader::take_line() {
  if (game_lines_) return game_lines_->next();
  if (holds_taken_line_) lines_.drop();
  const std::optional<Line> line = peek(0);
  holds_taken_line_ = line.has_value();
  return line;
}

bool PositionReader::starts_game(const Line& line) const {
  // To the reader of boards, a file with bare CRs is one line.
  const std::string_view text = line.text.substr(std::min(line.text.find_first_not_of(" \t\r"), line.text.size()));
  const std::string_view first = text.substr(0, text.find('\r'));
  return strictness_ != Strictness::kStrict && (resembles_game(first) || is_printed_caption(first));
}

bool PositionReader::resembles_entry(const Line& line) const {
  const Line first{line.text.substr(0, line.text.find('\r'))};
  return resembles_position_line(line) || starts_game(line) ||
         (strictness_ != Strictness::kStrict && is_size_alone(first));
}

bool PositionReader::is_whole_entry(const Line& line) const {
  if (std::holds_alternative<Position>(parse_position_line(line, strictness_))) return true;
  if (strictness_ == Strictness::kStrict || line.end == LineEnd::kTooLong || !resembles_game(line.text)) return false;
  // A lone square that is no first move, such as A1, is a title.
  return !parse_move(line.text) || replay(line, usual_size_).game;
}

}  // namespace reversi::game
