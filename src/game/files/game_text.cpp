#include "game/files/game_text.h"

#include <algorithm>

#include "bulk/report_text.h"
#include "core/printing/notation.h"
#include "game/files/position_forms.h"
#include "game/files/written_game.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

std::string size_name(Size size) { return formatted("{}x{}", size.columns, size.rows); }

std::string joined_moves(const Game& game, std::string_view separator) {
  return joined(game.states().subspan(1), separator, [](const GameState& state) { return move_name(state.last_move); });
}

std::string_view start_word(const Game& game) {
  const std::optional<Start> start = game.start();
  return start ? start_name(*start) : kSetUpStart;
}

std::string first_position_text(const Game& game) { return ggs_text(game.states().front().position); }

}  // namespace

std::string outcome_text(const Game& game) {
  const Board& board = game.board();
  if (!is_over(game)) {
    return formatted("Unfinished: Black has {}, White has {}, and {} {}", board.count(Cell::kBlack),
                     board.count(Cell::kWhite), player_name(game.position().mover),
                     must_pass(game.position()) ? "must pass" : "is to move");
  }
  if (board.empty_squares().empty()) return result_text(game);
  const int black = tournament_score(board);
  const int white = board.size().area() - black;
  return formatted("{} ({}-{} with the empty cells)", result_text(game), std::max(black, white),
                   std::min(black, white));
}

std::string setting_text(const Game& game) {
  return formatted("{}, {} start", size_name(game.board().size()), start_word(game));
}

std::string result_text(const Game& game) {
  const Board& board = game.board();
  const Cell side = winner(game);
  if (side == Cell::kEmpty) return formatted("Drawn {0}-{0}", board.count(Cell::kBlack));
  return formatted("{} wins {}-{}", player_name(side), board.count(side), board.count(opponent(side)));
}

int tournament_score(const Board& board) { return (board.size().area() + final_margin(board, Cell::kBlack)) / 2; }

std::string transcript_line(const Game& game) {
  const Size size = game.board().size();
  if (!game.start()) return first_position_text(game) + (game.turns() == 0 ? "" : " ") + joined_moves(game, " ") + '\n';
  if (game.turns() == 0) return formatted("{} {}\n", size_name(size), start_word(game));
  return (size == kStandardSize ? "" : size_name(size) + ' ') + joined_moves(game, " ") + '\n';
}

std::string json_line(const Game& game) {
  const Board& board = game.board();
  const std::string moves = game.turns() == 0 ? "" : '"' + joined_moves(game, "\",\"") + '"';
  const std::string position = game.start() ? "" : formatted(R"(,"position":"{}")", first_position_text(game));
  return formatted(R"({{"start":"{}"{},"columns":{},"rows":{},"moves":[{}],"black":{},"white":{},"over":{}}})",
                   start_word(game), position, board.size().columns, board.size().rows, moves,
                   board.count(Cell::kBlack), board.count(Cell::kWhite), is_over(game)) +
         '\n';
}

std::string game_report(const Game& game) {
  return formatted("{}\n{}\n{}\n", transcript_line(game), grid_text(game.board()), outcome_text(game));
}

}  // namespace reversi::game
