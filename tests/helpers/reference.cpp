#include "helpers/reference.h"

#include <algorithm>

namespace reversi::test {
namespace {

bool can_move(const oracle::Board& board) { return !oracle::legal_moves(board).empty(); }

int margin_for(char player, const oracle::Board& board) {
  const int lead = oracle::count(board, player) - oracle::count(board, player == 'B' ? 'W' : 'B');
  if (lead == 0) return 0;
  return lead > 0 ? lead + oracle::count(board, ' ') : lead - oracle::count(board, ' ');
}

}  // namespace

int reference_score(const oracle::Board& board) {
  std::vector<int> scores;
  for (const oracle::Move& move : oracle::legal_moves(board)) {
    scores.push_back(-reference_score(oracle::play(board, move.row, move.column)));
  }
  if (!scores.empty()) return *std::max_element(scores.begin(), scores.end());
  return can_move(oracle::pass(board)) ? -reference_score(oracle::pass(board)) : margin_for(board.player, board);
}

std::uint64_t reference_leaves(const oracle::Board& board, int depth) {
  if (depth == 0) return 1;
  std::uint64_t leaves = 0;
  for (const oracle::Move& move : oracle::legal_moves(board)) {
    leaves += reference_leaves(oracle::play(board, move.row, move.column), depth - 1);
  }
  if (leaves > 0) return leaves;
  return can_move(oracle::pass(board)) ? reference_leaves(oracle::pass(board), depth - 1) : 1;
}

std::string fault_in_line(oracle::Board board, const std::vector<std::optional<Square>>& line, int score) {
  const char player = board.player;
  for (const std::optional<Square>& move : line) {
    if (!move) {
      if (can_move(board) || !can_move(oracle::pass(board))) return "a pass that is not allowed";
      board = oracle::pass(board);
    } else if (board.rows[move->row][move->column] != ' ' || oracle::flips(board, move->row, move->column) == 0) {
      return "an illegal move";
    } else {
      board = oracle::play(board, move->row, move->column);
    }
  }
  if (can_move(board) || can_move(oracle::pass(board))) return "the game is not over";
  return margin_for(player, board) == score ? "" : "the line ends at " + std::to_string(margin_for(player, board));
}

oracle::Board random_endgame(Rng& rng, Size size, int empties) {
  const int black_percent = rng.below(2) == 0 ? 50 : rng.between(0, 100);
  oracle::Board board{std::vector(size.rows, std::string(size.columns, ' ')), "BW"[rng.below(2)]};
  for (std::string& row : board.rows) {
    for (char& cell : row) cell = rng.below(100) < black_percent ? 'B' : 'W';
  }
  for (; empties > 0; --empties) {
    std::string& row = board.rows[rng.below(size.rows)];
    row[rng.below(size.columns)] = ' ';
  }
  return board;
}

Position endgame_from_play(std::uint64_t seed, int empties, Size size) {
  const std::vector<Position> positions = positions_from_games(3 * size.area(), seed, size);
  const auto is_wanted = [empties](const Position& found) { return found.board.empty_squares().size() == empties; };
  return positions.at(std::find_if(positions.begin(), positions.end(), is_wanted) - positions.begin());
}

std::vector<Isa> runnable_isas() {
  if (best_isa() == Isa::kPortable) return {Isa::kPortable};
  return {Isa::kPortable, best_isa()};
}

}  // namespace reversi::test
