#include "game/files/pgn.h"

#include <algorithm>
#include <utility>

#include "game/files/foreign_format.h"
#include "game/files/ggf.h"
#include "game/files/json_game.h"
#include "game/files/position_forms.h"
#include "game/files/printout.h"
#include "game/files/replayer.h"
#include "game/files/words.h"
#include "game/files/written_game.h"

namespace reversi::game {
namespace {

std::size_t end_of_tag_name(std::string_view text, std::size_t from) {
  return std::min(text.find_first_of(" \t\"]", from), text.size());
}

/// The N of a text that starts with "N.".
std::optional<std::uint64_t> leading_move_number(std::string_view text) {
  text.remove_prefix(end_of_blanks(text));
  const std::size_t digits = end_of_digits(text);
  return text.substr(digits).starts_with('.') ? parse_number(text.substr(0, digits)) : std::nullopt;
}

/// The offset of the quote that closes a tag's value. Exporters forget to escape quotes, so it is the one before "]".
std::size_t closing_quote(std::string_view text, std::size_t from) {
  for (std::size_t at = from; at < text.size(); ++at) {
    if (text[at] == '\\') {
      ++at;
    } else if (text[at] == '"' && text.substr(end_of_blanks(text, at + 1)).starts_with(']')) {
      return at;
    }
  }
  return std::string_view::npos;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value.substr(at, 2) == "\\\"" || value.substr(at, 2) == "\\\\") ++at;
    text += value[at];
  }
  return text;
}

/// Such as Nf3, Bxc6, exd5 and O-O.
bool resembles_chess_move(std::string_view text) {
  const std::string_view token = first_token(text);
  const bool ends_in_square = token.size() >= 3 && parse_move(token.substr(token.size() - 2));
  const bool names_piece = std::string_view("KQRBN").find(token[0]) != std::string_view::npos;
  return text.starts_with("O-O") || (ends_in_square && (names_piece || token[1] == 'x'));
}

/// A comment may also open on a line of its own, but it does not go on with a key in quotes.
bool is_at_indented_json(LineCursor& cursor) {
  if (!cursor.rest().starts_with('{') || end_of_blanks(cursor.rest(), 1) < cursor.rest().size()) return false;
  const std::string_view next = cursor.following();
  return next.substr(end_of_blanks(next)).starts_with('"') && next.find("\":") != std::string_view::npos;
}

/// A result such as 26-38, and the line on which it stands.
struct WrittenResult {
  KeptLine line;
  WrittenScore black;
  WrittenScore white;
};

class PgnParser {
 public:
  PgnParser(LineCursor& cursor, Size size) : cursor_(cursor), usual_size_(size), replayer_(size) {}

  Replay read() {
    while (!ended_ && cursor_.find_text()) {
      if (const std::optional<Diagnostic> fault = cursor_.refuse_long_line()) return {.fault = fault};
      read_item();
      last_line_ = cursor_.line().number;
    }
    refuse(unclosed_);
    if (replay_.fault) return replay_;
    replay_.game = replayer_.game();
    // The result of a game that was resigned or lost on time says nothing about the discs.
    if (result_ && is_over(replayer_.game())) {
      for (const WrittenScore& score : {result_->black, result_->white})
        refuse(check_score(replayer_.game(), result_->line.line(), score));
    }
    return replay_;
  }

 private:
  void refuse(const std::optional<Diagnostic>& fault) {
    if (!replay_.fault) replay_.fault = fault;
  }

  [[nodiscard]] bool is_at_next_game() const {
    const std::string_view rest = cursor_.rest();
    // Even within a comment, so that one that was never closed costs only its own game.
    if (rest.starts_with("[Event \"")) return has_event_ || in_moves_ || in_comment_;
    if (in_comment_ || !in_moves_) return false;
    const bool starts_line = depth_ == 0 && cursor_.line().number > last_line_;
    return starts_with_pgn_tag(rest) || starts_with_ggf(rest) || (starts_line && stands_alone(rest));
  }

  /// A game without a result ends at a line that is something else. Bare moves could also be its own, so they need an
  /// empty line before them, and must not go on from it.
  [[nodiscard]] bool stands_alone(std::string_view text) const {
    if (is_printed_caption(text) || starts_with_json_array(text) || is_at_indented_json(cursor_)) return true;
    if (const auto number = leading_move_number(text)) return number == 1 && replayer_.game().turns() > 1;
    if (std::holds_alternative<Position>(parse_position_line({text}, Strictness::kDefault))) return true;
    const Move first = parse_move(first_token(text)).value_or(kPass);
    if (first && is_legal(replayer_.game().position(), *first)) return false;
    const bool is_set_apart = cursor_.line().number > last_line_ + 1 || text.starts_with('{') || resembles_ggs(text);
    return is_set_apart && replay({text}, usual_size_).game;
  }

  void read_item() {
    const std::string_view rest = cursor_.rest();
    if (is_at_next_game()) {
      ended_ = true;
    } else if (in_comment_) {
      read_comment();
    } else if (rest[0] == ';' || rest[0] == '#' || rest[0] == '%') {
      cursor_.leave_line();
    } else if (rest[0] == '{' || rest[0] == '(') {
      open_bracket(rest[0] == '{');
    } else if (depth_ > 0) {
      if (rest[0] == ')' && --depth_ == 0) unclosed_.reset();
      cursor_.advance(1);
    } else if (rest[0] == '[' && !in_moves_) {
      read_tag();
    } else {
      in_moves_ = true;
      cursor_.advance(read_movetext(rest));
      if (ended_) skip_closing_comment();
    }
  }

  void open_bracket(bool is_comment) {
    if (depth_ == 0) {
      unclosed_ = diagnose(Problem::kSyntax, cursor_.line(), cursor_.offset(), "found a %s that is never closed",
                           is_comment ? "comment" : "variation");
    }
    in_comment_ = is_comment;
    depth_ += is_comment ? 0 : 1;
    cursor_.advance(1);
  }

  void read_comment() {
    const std::size_t end = cursor_.rest().find('}');
    in_comment_ = end == std::string_view::npos;
    cursor_.advance(in_comment_ ? end : end + 1);
    if (!in_comment_ && depth_ == 0) unclosed_.reset();
  }

  void skip_closing_comment() {
    if (!cursor_.has_line()) return;
    cursor_.advance(end_of_blanks(cursor_.rest()));
    if (cursor_.rest().starts_with('{') || cursor_.rest().starts_with(';')) cursor_.leave_line();
  }

  void read_tag() {
    const Line line = cursor_.line();
    const std::size_t name = end_of_blanks(line.text, cursor_.offset() + 1);
    const std::size_t name_end = end_of_tag_name(line.text, name);
    const std::size_t opening = end_of_blanks(line.text, name_end);
    const std::size_t closing = closing_quote(line.text, opening + 1);
    if (!line.text.substr(opening).starts_with('"') || closing == std::string_view::npos) {
      refuse(unexpected(line, cursor_.offset(), cursor_.rest(), R"(a tag such as [Black "Name"])"));
      cursor_.leave_line();
      return;
    }
    take_tag(line.text.substr(name, name_end - name), opening + 1,
             line.text.substr(opening + 1, closing - opening - 1));
    cursor_.advance(line.text.find(']', closing) + 1 - cursor_.offset());
  }

  void take_tag(std::string_view name, std::size_t offset, std::string_view value) {
    if (name == "Event") has_event_ = true;
    if (is_word(name, "black") && value != "?") replay_.black_name = unescaped(value);
    if (is_word(name, "white") && value != "?") replay_.white_name = unescaped(value);
    if (is_word(name, "result")) take_result(offset, value);
    if (!is_word(name, "fen")) return;
    const ParsedPosition first = parse_fen(cursor_.line(), offset);
    if (const auto* fault = std::get_if<Diagnostic>(&first)) return refuse(*fault);
    replayer_ = Replayer(std::get<Position>(first));
  }

  /// Reads a result such as 26-38 or 1/2-1/2 at the start of `text`, and gives its length, or 0.
  std::size_t take_result(std::size_t offset, std::string_view text) {
    if (text.starts_with('*')) return 1;
    if (const std::string_view draw = "1/2-1/2"; text.starts_with(draw)) return draw.size();
    const std::size_t dash = end_of_digits(text);
    if (!text.substr(dash).starts_with('-')) return 0;
    const std::size_t end = end_of_digits(text, dash + 1);
    const std::optional<std::uint64_t> black = parse_number(text.substr(0, dash));
    const std::optional<std::uint64_t> white = parse_number(text.substr(dash + 1, end - dash - 1));
    if (!black || !white) return 0;
    // Programs disagree about whose win 1-0 is, so only discs are checked.
    if (*black > 1 || *white > 1) {
      result_ = {KeptLine(cursor_.line()), {Cell::kBlack, *black, offset}, {Cell::kWhite, *white, offset + dash + 1}};
    }
    return end;
  }

  /// Reads a result, a move or something that only decorates one, and gives its length.
  std::size_t read_movetext(std::string_view text) {
    if (const std::size_t length = take_result(cursor_.offset(), text)) {
      ended_ = true;
      return length;
    }
    if (text.starts_with("--") || text.starts_with("@@")) return take_move(kPass, 2);
    if (text[0] == '$' || end_of_digits(text) > 0) return end_of_digits(text, 1);
    if (std::string_view(".,!?-").find(text[0]) != std::string_view::npos) return 1;
    if (const std::string_view no_break_space = "\u00a0"; text.starts_with(no_break_space))
      return no_break_space.size();

    const std::string_view token = first_token(text);
    if (const std::optional<Move> move = parse_move(token)) return take_move(*move, token.size());
    if (resembles_chess_move(text) && replayer_.game().turns() < kTurnsThatChessMayShare) {
      replay_.fault = refuse_format(cursor_.line(), "a game of chess", "expected the PGN of Othello");
      cursor_.stop();
    }
    refuse(unexpected(cursor_.line(), cursor_.offset(), token, "a move such as f5, or pass"));
    return token.size();
  }

  std::size_t take_move(Move move, std::size_t length) {
    if (!replay_.fault) refuse(replayer_.take(cursor_.line(), {move, cursor_.offset()}));
    return length;
  }

  /// The first pawn moves of chess can be legal in Reversi too. Later, a move like a piece's is only a slip of the pen.
  static constexpr int kTurnsThatChessMayShare = 5;

  LineCursor& cursor_;
  Size usual_size_;
  Replayer replayer_;
  Replay replay_;
  std::optional<WrittenResult> result_;
  std::optional<Diagnostic> unclosed_;  ///< What to say if the game ends inside a comment or a variation.
  std::size_t depth_ = 0;               ///< Of variations.
  std::uint64_t last_line_ = 0;         ///< Of the last item.
  bool in_comment_ = false;
  bool in_moves_ = false;
  bool has_event_ = false;
  bool ended_ = false;
};

}  // namespace

bool starts_with_pgn_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::size_t name = end_of_blanks(text, 1);
  return end_of_letters(text, name) > name &&
         text.substr(end_of_blanks(text, end_of_tag_name(text, name))).starts_with('"');
}

bool is_at_numbered_lines(LineCursor& cursor, Size usual_size) {
  if (leading_move_number(cursor.rest()) != 1) return false;
  const ParsedGame parsed = parse_transcript({cursor.rest()});
  const auto* written = std::get_if<WrittenGame>(&parsed);
  if (written == nullptr || written->moves.empty()) return false;
  // A result, a comment or a variation has no place in a transcript.
  const std::string_view following = cursor.following().substr(0, cursor.following().find_first_of("*{("));
  const std::string both =
      std::string(cursor.rest().substr(0, cursor.rest().find_first_of("#%"))).append(" ").append(following);
  const std::optional<std::uint64_t> next = leading_move_number(following);
  if (!next) {
    // A line that was wrapped at any space may leave the next one to start with a move.
    const std::size_t start = end_of_blanks(following);
    const bool is_numbered = following.find('.') != std::string_view::npos;
    return end_of_letters(following, start) > start && replay({both}, usual_size).game &&
           (is_numbered || !replay({following}, usual_size).game);
  }
  // In a numbered list of whole games the next number is 2 as well, but after many more moves.
  const std::size_t moves = written->moves.size();
  if (next != moves + 1 && (moves % 2 != 0 || next != moves / 2 + 1)) return false;
  // In a list of short openings, the next line is a game of its own, and does not go on from this one.
  return replay({both}, usual_size).game || !replay({following}, usual_size).game;
}

Replay read_pgn(LineCursor& cursor, Size usual_size) { return PgnParser(cursor, usual_size).read(); }

}  // namespace reversi::game
