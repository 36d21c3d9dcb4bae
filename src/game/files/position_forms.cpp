#include "game/files/position_forms.h"

#include <algorithm>
#include <optional>

#include "game/files/obf.h"
#include "game/files/words.h"

namespace reversi::game {
namespace {

/// Where the size stands, after any spaces and "BO[" or "[".
std::size_t start_of_ggs(std::string_view text, std::size_t offset) {
  offset = end_of_blanks(text, offset);
  for (const std::string_view opening : {"BO[", "["}) {
    if (text.substr(offset).starts_with(opening)) return end_of_blanks(text, offset + opening.size());
  }
  return offset;
}

std::optional<Cell> cell_at(std::string_view text, std::size_t offset) {
  return offset < text.size() ? parse_obf_cell(text[offset]) : std::nullopt;
}

/// Reads one row of FEN, and says whether it had eight cells.
bool read_fen_row(std::string_view text, std::size_t& offset, int row, Board& board) {
  int column = 0;
  for (; column < kStandardSize.columns && offset < text.size(); ++offset) {
    const char letter = text[offset];
    if (letter == 'p' || letter == 'P') {
      board.put({row, column++}, letter == 'p' ? Cell::kBlack : Cell::kWhite);
    } else if ('1' <= letter && letter - '0' <= kStandardSize.columns - column) {
      column += letter - '0';
    } else {
      break;
    }
  }
  return column == kStandardSize.columns;
}

/// In a line that is known to be OBF, the side to move starts with the 65th letter that could be a cell.
std::size_t end_of_obf(std::string_view text) {
  std::size_t offset = 0;
  for (int cells = 0; cells <= kStandardSize.area(); ++offset) cells += parse_obf_cell(text[offset]) ? 1 : 0;
  offset = end_of_letters(text, offset);
  constexpr std::string_view kToMove = " to move";
  return offset + (starts_with_word(text.substr(offset), kToMove) ? kToMove.size() : 0);
}

bool starts_with_moves(std::string_view tail) {
  const std::size_t start = std::min(tail.find_first_not_of(" \t,;:.-()\"0123456789"), tail.size());
  const std::string_view rest = tail.substr(start);
  const std::string_view first = rest.empty() ? rest : first_token(rest);
  const std::string_view after = rest.substr(end_of_blanks(rest, first.size()));
  const bool follows_semicolon = tail.find(';') < start;
  // Moves behind a label or a slip may be meant to be played, so they must get an error.
  if (!parse_move(first)) return holds_moves(rest.substr(0, rest.find(';')));
  if (after.starts_with(':')) return false;
  if (!follows_semicolon || after.find_first_not_of(" \t,.!?") == std::string_view::npos) return true;
  const std::size_t second = std::min(after.find_first_not_of(" ,.-\"0123456789"), after.size() - 1);
  return after.substr(second) == "\"" || parse_move(first_token(after.substr(second))).has_value();
}

}  // namespace

bool resembles_ggs(std::string_view text) {
  const std::size_t size = start_of_ggs(text, 0);
  const std::size_t gap = end_of_digits(text, size);
  const std::size_t cells = end_of_blanks(text, gap);
  // Every row has four cells or more, and no move or numbering looks like them.
  const std::string_view start = text.substr(cells, 4);
  return size < gap && gap < cells && start.size() == 4 && start.find_first_not_of("-*OX") == std::string_view::npos;
}

ParsedPosition parse_ggs(const Line& line, std::size_t& offset) {
  const std::string_view text = line.text;
  offset = start_of_ggs(text, offset);
  const std::string_view number = text.substr(offset, end_of_digits(text, offset) - offset);
  const int side = parse_side(number);
  if (!is_game_size({side, side})) return unexpected(line, offset, "the length of a side: an even number from 4 to 24");

  Position position{Board({side, side})};
  offset = end_of_blanks(text, offset + number.size());
  for (int index = 0; index < side * side; ++index, offset = end_of_blanks(text, offset + 1)) {
    const std::optional<Cell> cell = cell_at(text, offset);
    if (!cell && (offset == text.size() || text[offset] == ']')) {
      return diagnose(Problem::kRowLength, line, offset, "found %d cell(s), expected %d and then the side to move",
                      index, side * side);
    }
    if (!cell) return unexpected(line, offset, "a cell: *, O or -");
    position.board.put({index / side, index % side}, *cell);
  }

  position.mover = cell_at(text, offset).value_or(Cell::kEmpty);
  if (!is_player(position.mover)) return unexpected(line, offset, "the side to move, * or O");
  offset = end_of_blanks(text, offset + 1);
  if (text.substr(offset).starts_with(']')) ++offset;
  return position;
}

std::string ggs_text(const Position& position) {
  const auto [columns, rows] = position.board.size();
  if (!REVERSI_EXPECTS(columns == rows)) return "";
  const auto letter = [](Cell cell) { return "-*O"[static_cast<int>(cell)]; };
  std::string text = '[' + std::to_string(rows) + ' ';
  for (int row = 0; row < rows; ++row, text += ' ') {
    for (int column = 0; column < columns; ++column) text += letter(position.board.at({row, column}));
  }
  return text + letter(position.mover) + ']';
}

bool resembles_fen(std::string_view text) {
  const std::size_t start = end_of_blanks(text);
  const std::string_view rows = text.substr(start, text.find_first_not_of("12345678pP/", start) - start);
  // A date has two slashes.
  return std::count(rows.begin(), rows.end(), '/') > 2;
}

ParsedPosition parse_fen(const Line& line, std::size_t& offset) {
  const std::string_view text = line.text;
  Position position{Board(kStandardSize)};
  offset = end_of_blanks(text, offset);
  for (int row = kStandardSize.rows - 1; row >= 0; --row) {
    if (!read_fen_row(text, offset, row, position.board)) {
      return unexpected(line, offset, "eight cells in each row of FEN: p for Black, P for White, or digits");
    }
    if (row == 0) break;
    if (!text.substr(offset).starts_with('/')) return unexpected(line, offset, "'/' and the next of eight rows");
    ++offset;
  }
  offset = end_of_blanks(text, offset);
  const std::string_view side = text.substr(offset, 1);
  if (side != "b" && side != "w") return unexpected(line, offset, "the side to move, b or w");
  position.mover = side == "b" ? Cell::kBlack : Cell::kWhite;
  ++offset;
  return position;
}

bool resembles_position_line(const Line& line) { return resembles_obf(line) || resembles_fen(line.text); }

ParsedPosition parse_position_line(const Line& line, Strictness strictness) {
  Position position;
  Diagnostic fault;
  if (!check_line(line, strictness, fault)) return fault;
  if (std::size_t offset = 0; strictness != Strictness::kStrict && resembles_fen(line.text))
    return parse_fen(line, offset);
  return parse_obf(line, strictness, position, fault) ? ParsedPosition(position) : ParsedPosition(fault);
}

std::optional<PositionWithMoves> parse_position_with_moves(const Line& line) {
  std::size_t end = 0;
  const bool is_fen = resembles_fen(line.text);
  const ParsedPosition parsed = is_fen ? parse_fen(line, end) : parse_position_line(line, Strictness::kDefault);
  const auto* position = std::get_if<Position>(&parsed);
  if (position == nullptr) return std::nullopt;
  if (!is_fen) end = end_of_obf(line.text);
  const std::string_view tail = line.text.substr(end);
  if (!starts_with_moves(tail.substr(0, tail.find_first_of("#%")))) return std::nullopt;
  return PositionWithMoves{*position, end};
}

}  // namespace reversi::game
