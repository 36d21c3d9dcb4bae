#include "game/files/obf.h"

#include <algorithm>
#include <bitset>
#include <set>

#include "core/printing/glyph.h"

namespace reversi::game {
namespace {

constexpr std::size_t kCells = 64;

/// What may stand among the cells, such as between rows, or round them in a table.
constexpr std::string_view kGaps = " \t/|,\"";

constexpr bool is_gap(char letter) { return kGaps.find(letter) != std::string_view::npos; }

constexpr bool is_letter_or_digit(char letter) {
  return ('0' <= letter && letter <= '9') || ('a' <= letter && letter <= 'z') || ('A' <= letter && letter <= 'Z');
}

/// The side that the text names in its first word, or kEmpty.
Cell named_side(std::string_view text) {
  if (text.empty()) return Cell::kEmpty;
  const std::string_view word(text.begin(), std::find_if_not(text.begin() + 1, text.end(), is_letter_or_digit));
  for (const std::string_view name : {"Black", "black", "BLACK", "White", "white", "WHITE"}) {
    if (word == name) return parse_obf_cell(word[0]).value_or(Cell::kEmpty);
  }
  return word.size() == 1 ? parse_obf_cell(word[0]).value_or(Cell::kEmpty) : Cell::kEmpty;
}

/// A heading has more kinds of sign than a board, and a rule under it has fewer.
bool starts_with_board_of_three_signs(std::string_view text) {
  std::set<std::string_view> signs;
  std::size_t cells = 0;
  while (!text.empty() && cells < kCells) {
    const std::string_view sign = slice(text, 0, first_glyph(text).bytes);
    text.remove_prefix(sign.size());
    if (is_gap(sign[0])) continue;
    signs.insert(sign);
    ++cells;
  }
  return cells == kCells && signs.size() == 3;
}

/// Reads the fields of one line from left to right.
class ObfParser {
 public:
  ObfParser(const Line& line, Strictness strictness, Diagnostic& fault)
      : line_(line), strict_(strictness == Strictness::kStrict), fault_(fault) {}

  bool read_cells(Board& board) {
    for (std::size_t index = 0; index < kCells; ++index, ++at_) {
      const std::size_t end_of_cells = at_;
      while (!strict_ && is_gap(next())) ++at_;
      if (at_end() || next() == ';' || is_gap(next()) || (at_ > end_of_cells && is_at_side(end_of_cells))) {
        fault_ = diagnose(Problem::kRowLength, line_, end_of_cells, "found %zu cell(s), expected 64%s", index,
                          index == 8 ? " on one line; a board in rows needs a title and a size line" : "");
        return false;
      }
      const std::optional<Cell> cell = parse_obf_cell(next());
      if (!cell || (strict_ && next() != 'X' && next() != 'O' && next() != '-')) {
        return refuse(Problem::kBadCell, "a cell: X, O or -");
      }
      board.put({static_cast<int>(index / 8), static_cast<int>(index % 8)}, *cell);
    }
    return true;
  }

  bool read_mover(Cell& mover) {
    if (strict_) return read_strict_ending(mover);
    if (is_at_extra_cell()) return refuse(Problem::kRowLength, "a space and the side to move after 64 cells");
    const std::size_t end_of_cells = at_;
    while (!at_end() && !is_letter_or_digit(next()) && !parse_obf_cell(next()) && !is_obf_comment({rest()})) ++at_;
    mover = named_side(rest());
    if (is_player(mover)) return true;
    const bool is_missing = at_end() || is_obf_comment({rest()}) || line_.text.find(';') < at_;
    if (!is_missing) return refuse(Problem::kBadPlayer, "the side to move, X or O");
    fault_ = diagnose(Problem::kBadPlayer, line_, end_of_cells,
                      "found 64 cells, but the side to move is missing; add X for Black or O for White");
    return false;
  }

 private:
  [[nodiscard]] bool at_end() const { return at_ == line_.text.size(); }
  [[nodiscard]] char next() const { return at_end() ? '\0' : line_.text[at_]; }
  [[nodiscard]] std::string_view rest() const { return slice(line_.text, at_); }

  /// A lone letter after a run of cells is the side to move, which has come too soon.
  [[nodiscard]] bool is_at_side(std::size_t end_of_cells) const {
    const bool follows_a_run = end_of_cells >= 2 && !is_gap(line_.text[end_of_cells - 2]);
    const bool stands_alone = rest().size() == 1 || !parse_obf_cell(rest()[1]);
    return follows_a_run && stands_alone && is_player(named_side(rest()));
  }

  /// The side to move may touch the cells, but then no second side follows it.
  [[nodiscard]] bool is_at_extra_cell() const {
    if (!parse_obf_cell(next())) return false;
    const std::string_view after = slice(rest(), std::min(rest().find_first_not_of(kGaps, 1), rest().size()));
    const bool is_followed_by_cell = rest().size() > 1 && parse_obf_cell(rest()[1]);
    return !is_player(named_side(rest())) || is_followed_by_cell || is_player(named_side(after));
  }

  bool read_strict_ending(Cell& mover) {
    if (next() != ' ') return refuse(Problem::kRowLength, "a space and the side to move after 64 cells");
    ++at_;
    if (next() != 'X' && next() != 'O') return refuse(Problem::kBadPlayer, "the side to move, X or O");
    mover = next() == 'X' ? Cell::kBlack : Cell::kWhite;
    ++at_;
    return next() == ';' || refuse(Problem::kSyntax, "';' after the side to move");
  }

  bool refuse(Problem problem, const char* expected) {
    fault_ = diagnose(problem, line_, at_, "found %s, expected %s%s",
                      at_end() ? "the end of the line" : in_quotes(slice(rest(), 0, first_glyph(rest()).bytes)).c_str(),
                      expected, strict_ ? " under --strict" : "");
    return false;
  }

  const Line& line_;
  bool strict_;
  Diagnostic& fault_;
  std::size_t at_ = 0;
};

}  // namespace

bool is_obf_comment(const Line& line) {
  const std::size_t first = line.text.find_first_not_of(" \t");
  return first != std::string_view::npos && (line.text[first] == '%' || line.text[first] == '#');
}

bool resembles_obf(const Line& line) {
  Position position;
  if (Diagnostic fault; parse_obf(line, Strictness::kDefault, position, fault)) return true;

  const std::string_view start = slice(line.text, 0, line.text.find(';'));
  std::size_t letters = 0;
  std::size_t cells = 0;
  std::bitset<3> kinds;
  for (std::size_t at = 0; at < start.size() && letters < kCells; ++at) {
    letters += is_gap(start[at]) ? 0 : 1;
    if (const std::optional<Cell> cell = parse_obf_cell(start[at])) {
      ++cells;
      kinds.set(static_cast<std::size_t>(*cell));
    }
  }
  // Some programs write cells as digits or other signs. That deserves an error, not to be skipped as a heading.
  if (start.size() >= kCells && start.find_first_not_of("012") >= kCells) return true;
  if (starts_with_board_of_three_signs(start)) return true;
  // A heading may be ruled with dashes or stars, and a short word such as "Book" is mostly cells.
  const bool has_empty = kinds.test(static_cast<std::size_t>(Cell::kEmpty));
  const bool is_more_than_a_word =
      cells >= kCells / 4 || start.size() < line.text.size() || (cells == letters && (cells >= 4 || has_empty));
  return kinds.count() > 1 && is_more_than_a_word && 2 * cells > letters;
}

std::optional<Cell> parse_obf_cell(char letter) {
  const auto is_one_of = [letter](std::string_view letters) { return letters.find(letter) != std::string_view::npos; };
  if (is_one_of("XxBb*")) return Cell::kBlack;
  if (is_one_of("OoWw")) return Cell::kWhite;
  return is_one_of("-._") ? std::optional(Cell::kEmpty) : std::nullopt;
}

bool parse_obf(const Line& line, Strictness strictness, Position& position, Diagnostic& fault) {
  Position found{Board(kStandardSize)};
  ObfParser parser(line, strictness, fault);
  if (!check_line(line, strictness, fault) || !parser.read_cells(found.board) || !parser.read_mover(found.mover)) {
    return false;
  }
  position = found;
  return true;
}

}  // namespace reversi::game
