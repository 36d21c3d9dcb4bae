#include "game/search/lookahead.h"

#include "game/search/lookahead_boards.h"
#include "game/search/lookahead_tree.h"

namespace reversi::game {
namespace {

/// Beyond this the definition is too slow to run beside every search of a debug build.
constexpr int kMaxAuditedLookahead = 2;

template <class Discs>
std::optional<Square> search(const Position& position, int lookahead, const Cancellation& cancelled) {
  return LookaheadTree<Discs>(cancelled).choose(Discs(position), lookahead);
}

}  // namespace

std::optional<Square> lookahead_by_definition(const Position& position, int lookahead) {
  if (!REVERSI_EXPECTS(1 <= lookahead && lookahead <= kMaxLookahead)) return std::nullopt;
  std::optional<Square> best;
  int most_discs = -1;
  for (const Square move : legal_moves(position)) {
    const Position played = play(position, move);
    const std::optional<Square> answer = lookahead > 1 ? lookahead_by_definition(played, lookahead - 1) : std::nullopt;
    const int discs = (answer ? play(played, *answer) : played).board.count(position.mover);
    if (discs > most_discs) {
      best = move;
      most_discs = discs;
    }
  }
  return best;
}

std::optional<Square> lookahead_move(const Position& position, int lookahead, const Cancellation& cancelled) {
  if (!REVERSI_EXPECTS(1 <= lookahead && lookahead <= kMaxLookahead)) return std::nullopt;
  std::optional<Square> move;
  if (position.opening_moves > 0) {
    // Either the answer captures nothing, so that all moves tie, or one cell is left.
    const SquareSet centre = legal_moves(position);
    if (!REVERSI_EXPECTS(centre.size() == position.opening_moves)) return std::nullopt;
    move = centre.nth(0);
  } else if (fits_bitboard(position.board.size())) {
    move = search<SmallDiscs>(position, lookahead, cancelled);
  } else {
    move = search<LargeDiscs>(position, lookahead, cancelled);
  }
  if (cancelled) return std::nullopt;
  REVERSI_AUDIT(lookahead > kMaxAuditedLookahead || move == lookahead_by_definition(position, lookahead));
  return move;
}

}  // namespace reversi::game
