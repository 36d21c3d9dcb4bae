#include "game/review/review_json.h"

#include "core/printing/notation.h"
#include "support/io/json.h"
#include "support/text/format.h"

namespace reversi::game::review {
namespace {

/// Raised when a key changes its meaning or goes.
constexpr int kJsonVersion = 1;

std::string move_json(const ReviewedMove& move) {
  return formatted(
      R"({{"number":{},"player":"{}","move":"{}","best":"{}","loss":{},"exact":{},"margin":{},"depth":{}}})",
      move.number, move.player == Cell::kBlack ? "black" : "white", square_name(move.move), square_name(move.best),
      move.loss(), move.exact, move.margin(), move.depth);
}

std::string name_json(const std::string& name) { return name.empty() ? "null" : json_string(name); }

std::string worst_json(const Review& review, Cell player) {
  return joined(summarise(review, player).worst, ",",
                [](const ReviewedMove& move) { return std::to_string(move.number); });
}

}  // namespace

std::string review_json(const Caption& caption, const Game& game, const Review& review) {
  const std::optional<ReviewedMove> deciding = deciding_move(review);
  return formatted(R"({{"version":{},"title":{},"names":{{"black":{},"white":{}}},)"
                   R"("black":{},"white":{},"over":{},"deciding":{},)"
                   R"("worst":{{"black":[{}],"white":[{}]}},"moves":[{}]}})",
                   kJsonVersion, json_string(caption.title), name_json(caption.black_name),
                   name_json(caption.white_name), game.board().count(Cell::kBlack), game.board().count(Cell::kWhite),
                   is_over(game), deciding ? std::to_string(deciding->number) : "null",
                   worst_json(review, Cell::kBlack), worst_json(review, Cell::kWhite), joined(review, ",", move_json)) +
         '\n';
}

}  // namespace reversi::game::review
