#pragma once

#include <reversi/skeleton.h>

#include "rules/capture_kernel.h"

namespace reversi {

enum class Engine {
  kAuto,       ///< The contract functions, then the kernel once there are enough boards for time to matter.
  kContracts,  ///< The skeleton's scan over checkstate, canPlayAt, numAllReverse and numReverseDirection.
  kBitboards,  ///< The tuned kernel.
};

inline constexpr int kBoardsBeforeHandOver = 1000;

/// Finds the best move of board after board. A debug build runs both engines on each and ensures that they agree.
class Answerer {
 public:
  Answerer(Engine engine, CaptureKernel kernel);

  [[nodiscard]] Capture answer(const Position& position) {
    return engine_ == Engine::kBitboards ? answer_with_kernel(position) : answer_with_contracts(position);
  }

 private:
  Capture answer_with_kernel(const Position& position) {
    const Capture best = kernel_(position.board, position.mover);
    REVERSI_AUDIT(best == scan(position));
    return best;
  }
  Capture answer_with_contracts(const Position& position);
  Capture scan(const Position& position);

  Engine engine_;
  CaptureKernel kernel_;
  int answered_before_hand_over_ = 0;
  GameBoard board_{};
};

}  // namespace reversi
