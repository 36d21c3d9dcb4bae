#include "game/files/ggf.h"

#include <string>

#include "game/files/foreign_format.h"
#include "game/files/position_forms.h"
#include "game/files/replayer.h"
#include "game/files/words.h"

namespace reversi::game {
namespace {

constexpr std::string_view kGameOpens = "(;";
constexpr std::string_view kGameCloses = ";)";

/// No value that we use is longer than the largest board. The rest of a long comment is dropped.
constexpr std::size_t kMaxValueBytes = 2048;

struct Property {
  std::string name;
  std::string value;
  KeptLine line;
  std::size_t offset = 0;  ///< Of the value.
};

/// A whole number of discs, as in "+12.000" or "-4". A flag after it tells of a resignation, a timeout or an agreement.
std::optional<int> played_out_margin(std::string_view text) {
  const int sign = text.starts_with('-') ? -1 : 1;
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t digits = end_of_digits(text);
  const std::optional<std::uint64_t> discs = parse_number(text.substr(0, digits));
  if (!discs || *discs > kMaxSide * kMaxSide || text.find_first_not_of(".0", digits) != std::string_view::npos) {
    return std::nullopt;
  }
  return sign * static_cast<int>(*discs);
}

class GgfParser {
 public:
  GgfParser(LineCursor& cursor, Size size) : cursor_(cursor), replayer_(start_position(Start::kOthello, size)) {}

  Replay read() {
    cursor_.advance(cursor_.rest().find(kGameOpens));
    const Diagnostic unclosed =
        diagnose(Problem::kSyntax, cursor_.line(), cursor_.offset(), "found a game that is never closed by ';)'");
    cursor_.advance(kGameOpens.size());
    for (;;) {
      if (!cursor_.find_text() || starts_with_ggf(cursor_.rest())) return {.fault = replay_.fault.value_or(unclosed)};
      if (const std::optional<Diagnostic> fault = cursor_.refuse_long_line()) return {.fault = fault};
      if (cursor_.rest().starts_with(kGameCloses)) break;
      read_property();
    }
    cursor_.advance(kGameCloses.size());
    if (replay_.fault) return replay_;
    replay_.game = replayer_.game();
    replay_.fault = check_result();
    return replay_;
  }

 private:
  void refuse(const std::optional<Diagnostic>& fault) {
    if (!replay_.fault) replay_.fault = fault;
  }

  void refuse(const Property& property, const char* expected) {
    refuse(unexpected(property.line.line(), property.offset, property.value.empty() ? "]" : property.value, expected));
  }

  /// SGF looks much the same, but has nodes, which begin with a semicolon, and numbers its games.
  void refuse_sgf() {
    replay_.fault = refuse_format(cursor_.line(), "SGF", kExportAdvice);
    cursor_.stop();
  }

  void read_property() {
    const std::string_view rest = cursor_.rest();
    const std::size_t bracket = end_of_letters(rest);
    if (rest.starts_with(";B[") || rest.starts_with(";W[")) return refuse_sgf();
    if (bracket == 0 || !rest.substr(bracket).starts_with('[')) {
      refuse(unexpected(cursor_.line(), cursor_.offset(), "a property such as B[f5], or ';)'"));
      return cursor_.advance(first_token(rest).size());
    }
    Property property{std::string(rest.substr(0, bracket)), "", KeptLine(cursor_.line()),
                      cursor_.offset() + bracket + 1};
    cursor_.advance(bracket + 1);
    if (read_value(property.value)) take(property);
  }

  /// A board may have a line for each row. False if the value is never closed.
  bool read_value(std::string& value) {
    do {
      const std::string_view rest = cursor_.rest();
      const std::size_t end = rest.find(']');
      if (value.size() < kMaxValueBytes) value.append(value.empty() ? "" : " ").append(rest.substr(0, end));
      if (end != std::string_view::npos) {
        cursor_.advance(end + 1);
        return true;
      }
      cursor_.leave_line();
    } while (cursor_.find_text() && cursor_.line().end != LineEnd::kTooLong && !starts_with_ggf(cursor_.rest()));
    return false;
  }

  void take(const Property& property) {
    const std::string& name = property.name;
    const std::string& value = property.value;
    if (name == "FF" || (name == "GM" && parse_number(value))) return refuse_sgf();
    if (name == "GM" && !is_word(value, "othello") && !is_word(value, "reversi")) refuse(property, "a game of Othello");
    if (name == "PB") replay_.black_name = value;
    if (name == "PW") replay_.white_name = value;
    if (name == "RE") result_ = property;
    if (name == "TY") take_type(property);
    if (name == "KM" || name == "KB" || name == "KW") has_komi_ = true;
    if (name == "BO") take_board(property);
    if (name == "B" || name == "W") take_move(property, name == "B" ? Cell::kBlack : Cell::kWhite);
  }

  /// Such as 8, 10, s8r20 or 8k: the size, with letters for the server's variants.
  void take_type(const Property& type) {
    if (type.value.find('a') != std::string::npos) refuse(type, "a game in which most discs win, not anti-Othello");
    if (type.value.find("88") != std::string::npos) refuse(type, "a square board, not the octagon");
    has_komi_ |= type.value.find('k') != std::string::npos;
  }

  void take_board(const Property& board) {
    if (replayer_.has_moves()) return refuse(board, "the board before the moves");
    std::size_t offset = 0;
    const ParsedPosition first = parse_ggs({board.value}, offset);
    if (const auto* fault = std::get_if<Diagnostic>(&first)) {
      // The value may span lines, so the caret goes to its start.
      return refuse(
          diagnose(fault->problem, board.line.line(), board.offset, "in this board, %s", fault->message.c_str()));
    }
    if (offset < board.value.size()) return refuse(board, "a board that ends with the side to move");
    replayer_ = Replayer(std::get<Position>(first));
  }

  /// An evaluation and a time may follow the move, each after a slash.
  void take_move(const Property& property, Cell player) {
    const std::optional<Move> move = parse_move(std::string_view(property.value).substr(0, property.value.find('/')));
    if (!move) return refuse(property, "a move such as f5, or PA");
    if (!replay_.fault) refuse(replayer_.take(property.line.line(), {*move, property.offset}, player));
  }

  /// The result of an unfinished game says nothing about the discs, and a komi, a handicap in discs, changes it.
  [[nodiscard]] std::optional<Diagnostic> check_result() const {
    const Game& game = replayer_.game();
    const std::optional<int> margin = played_out_margin(result_.value);
    if (!margin || has_komi_ || !is_over(game)) return std::nullopt;
    const int awarded = final_margin(game.board(), Cell::kBlack);
    const auto is_right = [&](int for_black) { return for_black == awarded || for_black == balance(game.board()); };
    // The format gives Black's result, but Edax gives that of the side that moves first.
    const bool white_began = game.states().front().position.mover == Cell::kWhite;
    if (is_right(*margin) || (white_began && is_right(-*margin))) return std::nullopt;
    return diagnose(Problem::kSyntax, result_.line.line(), result_.offset,
                    "found a result of %+d for Black, but the moves give %+d", *margin, awarded);
  }

  LineCursor& cursor_;
  Replayer replayer_;
  Replay replay_;
  Property result_;
  bool has_komi_ = false;
};

}  // namespace

bool starts_with_ggf(std::string_view text) {
  return text.substr(end_of_blanks(text, end_of_digits(text))).starts_with(kGameOpens);
}

Replay read_ggf(LineCursor& cursor, Size usual_size) { return GgfParser(cursor, usual_size).read(); }

}  // namespace reversi::game
