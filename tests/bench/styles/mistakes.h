#pragma once

// Mistakes of more than one token, as students make them. What is true of each is model-labelled.

#include <string_view>
#include <utility>
#include <vector>

namespace reversi::test {

struct LabelledMistake {
  std::string_view style;
  std::string_view name;
  /// The first place that holds the one text gets the other. The lines that this touches are true lines.
  std::vector<std::pair<std::string_view, std::string_view>> changes;
  std::vector<std::string_view> true_causes;
  std::vector<std::string_view> shows_at{};  ///< Texts on other true lines, where an assertion or a sanitizer stops it.
};

inline std::vector<LabelledMistake> labelled_mistakes() {
  constexpr std::string_view kClosed =
      "return onBoard(board, r, c) && board->state[r][c] == board->player ? count : 0;";
  constexpr std::string_view kWalk =
      "while (onBoard(board, r, c) && board->state[r][c] == opponentOf(board)) {\n    count++;";
  constexpr std::string_view kLook =
      "if (onBoard(board, r, c) && board->state[r][c] == opponentOf(board)) return true;";
  constexpr std::string_view kTableLook =
      "playable = INSIDE(board, y, x) && board->state[y][x] == ENEMY(board->player);";
  constexpr std::string_view kTableClosed = "if (!INSIDE(board, y, x) || board->state[y][x] != board->player) {";
  constexpr std::string_view kGap = "if (board->state[row][col] == NONE) return 0;";
  constexpr std::string_view kOwn = "if (board->state[row][col] == board->player) return count;";
  constexpr std::string_view kEdges =
      "if (row < 0 || row >= board->nRows) return 0;\n    if (col < 0 || col >= board->nColumns) return 0;";
  return {
      {"plain", "never-closed", {{kClosed, "return count;"}}, {"unclosed-run"}},
      {"plain",
       "until-own-disc",
       {{kWalk,
         "while (onBoard(board, r, c) && board->state[r][c] != board->player) {\n    if (board->state[r][c] != NONE) "
         "count++;"}},
       {"skips-gaps"}},
      {"plain",
       "distance-to-own-disc",
       {{kWalk, "while (onBoard(board, r, c) && board->state[r][c] != board->player) {\n    count++;"}},
       {"counts-gaps"}},
      {"plain",
       "yes-for-a-count",
       {{kClosed, "return onBoard(board, r, c) && board->state[r][c] == board->player && count > 0;"}},
       {"yes-or-no", "long-run"}},
      {"plain",
       "closing-disc-too",
       {{kClosed, "return count > 0 && onBoard(board, r, c) && board->state[r][c] == board->player ? count + 1 : 0;"}},
       {"counts-closing-disc"}},
      {"plain",
       "closer-read-unchecked",
       {{kClosed, "return board->state[r][c] == board->player ? count : 0;"}},
       {"reads-outside", "border"}},
      {"plain",
       "wants-the-cell-empty",
       {{"board->state[row][col] == board->player &&\n", "\n"},
        {"int count = 0;", "int count = 0; if (board->state[row][col] != NONE) return 0;"}},
       {"needs-empty-cell", "always-zero"}},
      {"plain", "no-test-for-a-disc", {{" || board->state[row][col] != NONE", ""}}, {"occupied-cell", "on-disc"}},
      {"plain",
       "gives-up-at-first-neighbour",
       {{kLook, "if (onBoard(board, r, c) && (r != row || c != col)) return board->state[r][c] == opponentOf(board);"}},
       {"first-neighbour"}},
      {"plain",
       "any-disc-will-do",
       {{kLook, "if (onBoard(board, r, c) && board->state[r][c] != NONE) return true;"}},
       {"any-disc"}},
      {"plain",
       "skips-its-row-and-column",
       {{kLook,
         "if (r == row || c == col) continue;\n      if (onBoard(board, r, c) && board->state[r][c] == "
         "opponentOf(board)) return true;"}},
       {"direction"}},
      {"plain",
       "opponent-always-white",
       {{"board->player == BLACK ? WHITE : BLACK", "WHITE"}},
       {"player", "own-disc-neighbour"}},
      {"plain",
       "only-square-boards",
       {{"return board->nColumns > 0 &&", "return board->nColumns == board->nRows && board->nColumns > 0 &&"}},
       {"not-square"}},
      {"plain",
       "never-closed-and-no-diagonals",
       {{kClosed, "return dirRow != 0 && dirCol != 0 ? 0 : count;"}},
       {"unclosed-run", "direction"}},

      {"tables", "flag-overwritten", {{" && !playable", ""}}, {"direction", "last-neighbour"}},
      {"tables",
       "flag-overwritten-on-the-board",
       {{" && !playable", ""},
        {kTableLook, "if (INSIDE(board, y, x)) playable = board->state[y][x] == ENEMY(board->player);"}},
       {"last-neighbour"}},
      {"tables",
       "break-for-continue",
       {{kTableLook,
         "if (!INSIDE(board, y, x)) break;\n        playable = board->state[y][x] == ENEMY(board->player);"}},
       {"border"}},
      {"tables", "a-step-twice", {{"{1, -1}, {1, 0}", "{-1, 1}, {1, 0}"}}, {"direction"}},
      {"tables",
       "wants-a-capture",
       {{kTableLook,
         "int n = 0;\n        for (; INSIDE(board, y, x) && board->state[y][x] == ENEMY(board->player); n++) y += "
         "STEPS[i][0], x += STEPS[i][1];\n        playable = n > 0 && INSIDE(board, y, x) && board->state[y][x] == "
         "board->player;"}},
       {"demands-capture"}},
      {"tables",
       "looks-down-the-line",
       {{kTableLook,
         "for (; INSIDE(board, y, x); y += STEPS[i][0], x += STEPS[i][1])\n          if (board->state[y][x] == "
         "ENEMY(board->player)) playable = true;"}},
       {"distant-opponent"}},
      {"tables",
       "edge-closes",
       {{kTableClosed, "if (INSIDE(board, y, x) && board->state[y][x] == NONE) {"}},
       {"edge-closes-run", "border"}},
      {"tables", "gap-closes", {{kTableClosed, "if (!INSIDE(board, y, x)) {"}}, {"gap-closes-run"}},
      {"tables",
       "walks-eight-by-eight",
       {{"for (; INSIDE(board, y, x) &&", "for (; y >= 0 && x >= 0 && y < 8 && x < 8 &&"}},
       {"beyond-8"}},
      {"tables",
       "steps-crossed",
       {{"int y = row + dirRow;\n      int x = col + dirCol;", "int y = row + dirCol;\n      int x = col + dirRow;"},
        {"y += dirRow, x += dirCol", "y += dirCol, x += dirRow"}},
       {"swapped-steps", "direction"}},
      {"tables", "static-counter", {{"int count = 0;", "static int count;"}}, {"leftover-state"}},
      {"tables", "asserts-a-capture", {{"  return count;", "  assert(count > 0);\n  return count;"}}, {"no-capture"}},
      {"tables",
       "player-untested",
       {{"    valid = valid && (BLACK == board->player || WHITE == board->player);\n", ""}},
       {"unhandled-player"}},
      {"tables",
       "occupied-and-any-disc",
       {{" && NONE == board->state[row][col]", ""},
        {kTableLook, "playable = INSIDE(board, y, x) && board->state[y][x] != NONE;"}},
       {"occupied-cell", "any-disc"}},

      {"longhand",
       "a-direction-forgotten",
       {{"  if (down && left && board->state[row + 1][col - 1] == opponent) return true;\n", ""}},
       {"direction"}},
      {"longhand",
       "no-border-cells",
       {{"  const boolean up =",
         "  if (row == 0 || col == 0 || row == board->nRows - 1 || col == board->nColumns - 1) return false;\n  const "
         "boolean up ="}},
       {"border"}},
      {"longhand",
       "switch-without-break",
       {{"if (board->player == BLACK) opponent = WHITE;",
         "switch (board->player) { case BLACK: opponent = WHITE; default: opponent = BLACK; }"}},
       {"player", "own-disc-neighbour"}},
      {"longhand",
       "asserts-an-empty-cell",
       {{"  if (board->state[row][col] != NONE) return false;", "  assert(board->state[row][col] == NONE);"}},
       {"on-disc"}},
      {"longhand", "no-test-for-a-gap", {{kGap, ""}}, {"counts-gaps"}},
      {"longhand",
       "no-stop-at-own-disc",
       {{"  while (true) {", "  int closed = 0;\n  while (true) {"},
        {kEdges,
         "if (row < 0 || row >= board->nRows) return closed;\n    if (col < 0 || col >= board->nColumns) return "
         "closed;"},
        {kGap, "if (board->state[row][col] == NONE) return closed;"},
        {kOwn, "if (board->state[row][col] == board->player) { closed = count; continue; }"}},
       {"past-own-disc"}},
      {"longhand",
       "misses-first-row-and-column",
       {{kEdges,
         "if (row <= 0 || row >= board->nRows) return 0;\n    if (col <= 0 || col >= board->nColumns) return 0;"}},
       {"border"}},
      {"longhand",
       "bounds-crossed",
       {{kEdges,
         "if (row < 0 || row >= board->nColumns) return 0;\n    if (col < 0 || col >= board->nRows) return 0;"}},
       {"not-square"}},
      {"longhand",
       "six-at-most",
       {{"while (true) {", "for (int i = 1; i < 8; i++) {"},
        {"    count += 1;\n  }", "    count += 1;\n  }\n  return 0;"}},
       {"long-run"}},
      {"longhand",
       "gaps-and-edge",
       {{kEdges,
         "if (row < 0 || row >= board->nRows) return count;\n    if (col < 0 || col >= board->nColumns) return count;"},
        {kGap, "if (board->state[row][col] == NONE) continue;"}},
       {"skips-gaps", "edge-closes-run", "unclosed-run"}},
      {"longhand",
       "chained-comparisons",
       {{"board->nColumns <= 0 || board->nColumns >= MAX_BOARD_COLUMNS", "!(0 < board->nColumns < MAX_BOARD_COLUMNS)"},
        {"board->nRows <= 0 || board->nRows >= MAX_BOARD_ROWS", "!(0 < board->nRows < MAX_BOARD_ROWS)"}},
       {"unhandled-size"}},
      {"longhand",
       "at-most-eight-by-eight",
       {{"  return true;\n}", "  return board->nRows <= 8 && board->nColumns <= 8;\n}"}},
       {"beyond-8"}},
      // No table should explain these two, so any cause that is named for them is false.
      {"longhand", "every-third-disc-twice", {{"count += 1;", "count += (row + col) % 3 == 0 ? 2 : 1;"}}, {}},
      {"plain",
       "odd-cells-only",
       {{kLook,
         "if (onBoard(board, r, c) && (r * 3 + c) % 4 != 1 && board->state[r][c] == opponentOf(board)) return true;"}},
       {}},
  };
}

}  // namespace reversi::test
