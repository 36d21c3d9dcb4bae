#include "game/files/replayer.h"

#include <cinttypes>
#include <utility>

#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

/// Empty if nothing speaks against the move.
std::string why_refused(const Game& game, Move move, Cell player) {
  const Position& position = game.position();
  const bool is_in_turn = player == Cell::kEmpty || player == position.mover;
  if (is_in_turn && is_allowed(position, move)) return "";
  if (is_over(game)) return "comes after the end of the game";
  if (!is_in_turn) return formatted("is {}'s, but {} is to move", player_name(player), player_name(position.mover));
  const Size size = position.board.size();
  const std::string edge =
      move && !size.contains(*move) ? formatted(", off the {}x{} board", size.columns, size.rows) : "";
  return formatted("is illegal for {}{}; {}", player_name(position.mover), edge, legal_moves_text(position));
}

}  // namespace

std::optional<Diagnostic> Replayer::take(const Line& line, WrittenMove written, Cell player) {
  const auto [move, offset] = written;
  const Size size = game_.board().size();
  // The centre is full at the othello start, so only an 1883 game can begin there.
  if (!start_is_known_ && move && central_squares(size).contains(*move)) game_ = Game(Start::k1883, size);
  start_is_known_ = true;

  ++moves_taken_;
  if (move == kPass && is_over(game_)) return std::nullopt;  // Some programs close a game with passes.
  if (move != kPass && must_pass(game_.position())) game_ = play(std::move(game_), kPass);
  if (const std::string reason = why_refused(game_, move, player); !reason.empty()) {
    return diagnose(Problem::kIllegalMove, line, offset, "move %zu (%s) %s", moves_taken_, move_name(move).c_str(),
                    reason.c_str());
  }
  game_ = play(std::move(game_), move);
  return std::nullopt;
}

std::optional<Diagnostic> check_score(const Game& game, const Line& line, const WrittenScore& score) {
  const Board& board = game.board();
  const int discs = board.count(score.player);
  const int black = tournament_score(board);
  const int awarded = !is_over(game) ? discs : score.player == Cell::kBlack ? black : board.size().area() - black;
  if (std::cmp_equal(score.discs, discs) || std::cmp_equal(score.discs, awarded)) return std::nullopt;
  const std::string alternative = awarded == discs ? "" : formatted(" ({} with the empty cells)", awarded);
  return diagnose(Problem::kSyntax, line, score.offset, "found a score of %" PRIu64 " for %s, but the moves give %d%s",
                  score.discs, std::string(player_name(score.player)).c_str(), discs, alternative.c_str());
}

std::string legal_moves_text(const Position& position) {
  return "legal moves: " + joined(legal_moves(position), " ", square_name);
}

}  // namespace reversi::game
