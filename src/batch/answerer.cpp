#include "batch/answerer.h"

#include "skeleton/game_board.h"
#include "skeleton/scan.h"

namespace reversi {

Answerer::Answerer(Engine engine, CaptureKernel kernel) : engine_(engine), kernel_(kernel) {}

Capture Answerer::answer_with_contracts(const Position& position) {
  if (engine_ == Engine::kAuto && ++answered_before_hand_over_ == kBoardsBeforeHandOver) engine_ = Engine::kBitboards;
  const Capture best = scan(position);
  REVERSI_AUDIT(best == kernel_(position.board, position.mover));
  return best;
}

Capture Answerer::scan(const Position& position) {
  store_position(position, board_);
  return scan_for_best_move(board_);
}

}  // namespace reversi
