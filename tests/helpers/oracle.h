#pragma once

// A naive second statement of the rules and the report, on strings. It shares no code with src.

#include <string>
#include <vector>

namespace oracle {

/// Rows of 'B', 'W' and ' ', all of one length, and the side to move.
struct Board {
  std::vector<std::string> rows;
  char player = 'B';
};

struct Move {
  int row = -1;
  int column = -1;
  int flips = 0;
};

/// The discs that a disc of the player's at (row, column) encloses in one direction.
int flips_towards(const Board& board, int row, int column, int row_step, int column_step);

/// The sum over all directions, whatever the cell holds.
int flips(const Board& board, int row, int column);

/// In reading order.
std::vector<Move> legal_moves(const Board& board);

/// The board after a legal move, with the other side to move.
Board play(const Board& board, int row, int column);
Board pass(const Board& board);
int count(const Board& board, char disc);

Move best_move(const Board& board);

/// The board in the input format, and what the main job prints for it.
std::string input(const std::string& title, const Board& board);
std::string report(const std::string& title, const Board& board);
inline const std::string kClosing = "\n*** END OF PROCESSING ***\n\n";

}  // namespace oracle
