#pragma once

// The Othello Board File format of endgame problems: on each line 64 cells of X (Black), O (White) and - in reading
// order, a space, the side to move, a semicolon, and then anything.

#include <optional>

#include "core/reading/board_syntax.h"
#include "core/reading/diagnostic.h"
#include "core/rules/position.h"

namespace reversi::game {

/// True for a line that starts with % or #, after any spaces.
[[nodiscard]] bool is_obf_comment(const Line& line);

/// True if the line was probably meant as OBF, valid or not.
[[nodiscard]] bool resembles_obf(const Line& line);

/// X, B or * is Black, O or W is White, and -, . or _ is empty, in either case.
[[nodiscard]] std::optional<Cell> parse_obf_cell(char letter);

/// Fills in `position`, or else `fault`. Unless it is strict, it reads all that Edax does: the letters of
/// parse_obf_cell(), gaps among the cells, any gap or none before the side to move, and no semicolon. But where Edax
/// would take a cell for the side to move, or the reverse, it reports the wrong number of cells.
[[nodiscard]] bool parse_obf(const Line& line, Strictness strictness, Position& position, Diagnostic& fault);

}  // namespace reversi::game
