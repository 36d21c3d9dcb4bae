#include "helpers/oracle.h"

#include <algorithm>

namespace oracle {
namespace {

char other(char player) { return player == 'B' ? 'W' : 'B'; }
int height(const Board& board) { return static_cast<int>(board.rows.size()); }
int width(const Board& board) { return static_cast<int>(board.rows[0].size()); }

/// The cells from beside (row, column) to the edge.
std::string ray(const Board& board, int row, int column, int row_step, int column_step) {
  std::string cells;
  for (int r = row + row_step, c = column + column_step; r >= 0 && r < height(board) && c >= 0 && c < width(board);
       r += row_step, c += column_step) {
    cells += board.rows[r][c];
  }
  return cells;
}

}  // namespace

int flips_towards(const Board& board, int row, int column, int row_step, int column_step) {
  if (row_step == 0 && column_step == 0) return 0;
  const std::string cells = ray(board, row, column, row_step, column_step);
  const std::size_t end = cells.find_first_not_of(other(board.player));
  return end != std::string::npos && cells[end] == board.player ? static_cast<int>(end) : 0;
}

int flips(const Board& board, int row, int column) {
  int total = 0;
  for (int step = 0; step < 9; ++step) total += flips_towards(board, row, column, step / 3 - 1, step % 3 - 1);
  return total;
}

std::vector<Move> legal_moves(const Board& board) {
  std::vector<Move> moves;
  for (int row = 0; row < height(board); ++row) {
    for (int column = 0; column < width(board); ++column) {
      const int total = board.rows[row][column] == ' ' ? flips(board, row, column) : 0;
      if (total > 0) moves.push_back({row, column, total});
    }
  }
  return moves;
}

Board play(const Board& board, int row, int column) {
  Board next = pass(board);
  for (int step = 0; step < 9; ++step) {
    const int row_step = step / 3 - 1;
    const int column_step = step % 3 - 1;
    for (int far = flips_towards(board, row, column, row_step, column_step); far >= 0; --far) {
      next.rows[row + far * row_step][column + far * column_step] = board.player;
    }
  }
  return next;
}

Board pass(const Board& board) { return {board.rows, other(board.player)}; }

int count(const Board& board, char disc) {
  int total = 0;
  for (const std::string& row : board.rows) total += static_cast<int>(std::count(row.begin(), row.end(), disc));
  return total;
}

Move best_move(const Board& board) {
  const std::vector<Move> moves = legal_moves(board);
  const auto best = std::max_element(moves.begin(), moves.end(), [](Move a, Move b) { return a.flips < b.flips; });
  return best == moves.end() ? Move{} : *best;
}

std::string input(const std::string& title, const Board& board) {
  std::string text =
      title + "\n" + std::to_string(width(board)) + " " + std::to_string(height(board)) + " " + board.player + "\n";
  for (const std::string& row : board.rows) text += row + "\n";
  return text + "\n";
}

std::string report(const std::string& title, const Board& board) {
  std::string names = "   ";
  std::string line = "  +";
  for (int column = 0; column < width(board); ++column) {
    names += {static_cast<char>('a' + column), ' '};
    line += "-+";
  }
  names += "  \n";
  line += "\n";

  std::string text = title + "\n\n" + names + line;
  for (int row = 0; row < height(board); ++row) {
    const std::string number = std::to_string(row + 1);
    const std::string padding(2 - number.size(), ' ');
    text.append(padding).append(number).append("|");
    for (const char cell : board.rows[row]) text += {cell, '|'};
    text.append(number).append(padding).append("\n").append(line);
  }
  const Move best = best_move(board);
  return text + names + "\nThe best move for " + (board.player == 'B' ? "BLACK" : "WHITE") + " is (" +
         static_cast<char>('a' + best.column) + ", " + std::to_string(best.row + 1) + "), which will reverse " +
         std::to_string(best.flips) + " opponent piece(s)\n\n" + std::string(80, '=') + "\n\n";
}

}  // namespace oracle
