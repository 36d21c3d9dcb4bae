#pragma once

#include <string>

#include "game/history/game.h"
#include "game/review/review.h"

namespace reversi::game::review {

/// What a file says of a game besides its moves.
struct Caption {
  std::string title;
  std::string black_name = {};  ///< Empty if it is not known.
  std::string white_name = {};
};

/// One object and a newline.
[[nodiscard]] std::string review_json(const Caption& caption, const Game& game, const Review& review);

}  // namespace reversi::game::review
