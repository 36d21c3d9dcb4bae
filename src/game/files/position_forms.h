#pragma once

// Positions in one line. A parser with an `offset` starts there, and leaves it after the position.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/reading/board_syntax.h"
#include "core/reading/diagnostic.h"
#include "core/rules/position.h"

namespace reversi::game {

using ParsedPosition = std::variant<Position, Diagnostic>;

// The form of the Generic Game Server: the length of a side, the cells in reading order with * for Black, O for White
// and -, then the side to move. The brackets, and BO before them, may be left out: "[4 ---- -O*- -*O- ---- *]".

[[nodiscard]] bool resembles_ggs(std::string_view text);
[[nodiscard]] ParsedPosition parse_ggs(const Line& line, std::size_t& offset);

/// @pre The board is square; the fallback is an empty string.
[[nodiscard]] std::string ggs_text(const Position& position);

// FEN as Edax and XBoard use it: rows from 8 down to 1, with p for Black, P for White and a digit for so many empty
// cells, then b or w to move: "8/8/8/3pP3/3Pp3/8/8/8 b".

[[nodiscard]] bool resembles_fen(std::string_view text);
[[nodiscard]] ParsedPosition parse_fen(const Line& line, std::size_t& offset);

// A line that starts with OBF or, unless the reader is strict, with FEN. GGS's form is always read as a game.

[[nodiscard]] bool resembles_position_line(const Line& line);
[[nodiscard]] ParsedPosition parse_position_line(const Line& line, Strictness strictness);

struct PositionWithMoves {
  Position position;
  std::size_t offset_of_moves;
};

/// Nothing unless moves follow the position, which makes the line a game. OBF's answers, such as "; A2:+38;", and
/// remarks are no moves.
[[nodiscard]] std::optional<PositionWithMoves> parse_position_with_moves(const Line& line);

}  // namespace reversi::game
