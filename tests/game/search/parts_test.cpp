// The searches' accelerators, each against the plain rules.

#include <gtest/gtest.h>

#include "core/printing/board_text.h"
#include "game/search/branches.h"
#include "game/search/geometry/last_flips.h"
#include "game/search/geometry/stability.h"
#include "game/search/geometry/wide_geometry.h"
#include "game/search/kernels.h"
#include "game/search/midgame/transposition_table.h"
#include "game/search/solver/recent_table.h"
#include "game/search/solver/shared_table.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace engine;

#if REVERSI_HAS_AVX2
REVERSI_TARGET_AVX2 Bits avx2_moves(Bitboard board) { return Avx2Kernel::moves(board); }
REVERSI_TARGET_AVX2 Bits avx2_flips(Bitboard board, int index) { return Avx2Kernel::flips(board, index); }

/// Every filling of the squares of `line`, on an otherwise empty board.
template <class Check>
void for_each_filling(Bits line, Bitboard board, const Check& check) {
  if (line == 0) return check(board);
  const Bits square = line & -line;
  for (const Bitboard next : {board, {board.own | square, board.other}, {board.own, board.other | square}}) {
    for_each_filling(line ^ square, next, check);
  }
}

TEST(Avx2Kernel, AgreesWithThePortableOneOnEveryLineThroughEverySquare) {
  if (best_isa() != Isa::kAvx2) GTEST_SKIP() << "skipped: this processor lacks AVX2";
  for (int index = 0; index < 64; ++index) {
    for (int axis = 0; axis < 4; ++axis) {
      int differences = 0;
      for_each_filling(kRays[index].up[axis] | kRays[index].down[axis], {}, [&](Bitboard board) {
        if (avx2_flips(board, index) != flipped_by(board, index) || avx2_moves(board) != legal_moves(board)) {
          ++differences;
        }
      });
      EXPECT_EQ(differences, 0) << "square " << index << ", axis " << axis;
    }
  }
}

TEST(Avx2Kernel, AgreesWithTheRulesOnRandomBoards) {
  if (best_isa() != Isa::kAvx2) GTEST_SKIP() << "skipped: this processor lacks AVX2";
  Rng rng(1);
  for (int round = 0; round < 2000; ++round) {
    const Position position = to_position(random_board(rng, kStandardSize));
    const Bitboard board = to_bitboard(position.board, position.mover);
    ASSERT_EQ(avx2_moves(board), to_bits(legal_moves(position)));
    for (const Square square : position.board.empty_squares()) {
      ASSERT_EQ(avx2_flips(board, bit_index(square)), to_bits(flipped_by(position, square)));
    }
  }
}
#endif

TEST(LastFlips, CountWhatTheMoveWouldFlip) {
  Rng rng(2);
  for (int round = 0; round < 5000; ++round) {
    const Position position = to_position(random_endgame(rng, {rng.between(4, 8), rng.between(4, 8)}, 1));
    const Square last = position.board.empty_squares().nth(0);
    ASSERT_EQ(count_last_flips(to_bits(position.board.discs(position.mover)), bit_index(last)),
              flipped_by(position, last).size());
  }
}

template <class Geometry>
SquareSet squares_of(const Geometry& geometry, typename Geometry::Cells cells) {
  SquareSet squares;
  while (any(cells)) squares.insert(geometry.square_of(take_first(cells)));
  return squares;
}

void expect_geometry_follows_the_rules(const Position& position) {
  with_wide_geometry(position.board.size(), [&]<class Geometry>(std::type_identity<Geometry>) {
    const Geometry geometry(position.board.size());
    const auto node = geometry.node_of(position);
    const SquareSet moves = legal_moves(position);
    ASSERT_EQ(squares_of(geometry, geometry.moves(node)), moves) << input_text("", position);
    ASSERT_EQ(count(node.other), position.board.count(opponent(position.mover)));
    for (const Square square : position.board.empty_squares()) {
      const SquareSet flipped = moves.contains(square) ? flipped_by(position, square) : SquareSet{};
      ASSERT_EQ(squares_of(geometry, geometry.flips(node, geometry.cell_of(square))), flipped);
      ASSERT_EQ(geometry.last_flips(node, geometry.cell_of(square)), flipped.size());
    }
  });
}

TEST(WideGeometry, AgreesWithTheRulesOnEverySize) {
  Rng rng(4);
  for (int columns = 1; columns <= kMaxSide; ++columns) {
    for (int rows = 1; rows <= kMaxSide; ++rows) {
      expect_geometry_follows_the_rules(to_position(random_board(rng, {columns, rows})));
    }
  }
}

TEST(WideGeometry, FindsTheLongestRunsAcrossWords) {
  for (const Size size : {Size{25, 25}, {10, 10}, {12, 16}, {3, 25}, {25, 3}, {1, 25}, {25, 1}}) {
    // The board is white but for one black disc on its rim, and the rest of the rim, which is empty.
    Board white(size);
    const auto is_inner = [](int index, int side) { return side == 1 || (0 < index && index < side - 1); };
    for (const Square square : Board(size).empty_squares()) {
      if (is_inner(square.row, size.rows) && is_inner(square.column, size.columns)) white.put(square, Cell::kWhite);
    }
    for (const Square square : white.empty_squares()) {
      Position position{white};
      position.board.put(square, Cell::kBlack);
      expect_geometry_follows_the_rules(position);
    }
  }
}

/// The black discs that stay black in every way that the game can go on.
Bits always_black(const Position& position) {
  Bits kept = to_bits(position.board.discs(Cell::kBlack));
  for (const Branch& branch : branches_of(position)) kept &= always_black(branch.next);
  return kept;
}

Bits stable_black(const Board& board) {
  return stable_discs(to_bits(board.discs(Cell::kBlack)), to_bits(board.empty_squares()),
                      line_ends(squares_within(board.size())));
}

TEST(StableDiscs, AreNeverCaptured) {
  Rng rng(3);
  for (int round = 0; round < 500; ++round) {
    const Position position = to_position(random_endgame(rng, {rng.between(1, 8), rng.between(1, 8)}, 5));
    ASSERT_EQ(stable_black(position.board) & ~always_black(position), 0U) << "round " << round;
  }
}

TEST(StableDiscs, AreFoundFromCornersAndFullLines) {
  const struct {
    const char* name;
    std::vector<std::string> rows;
    Bits stable;
  } cases[] = {
      {"Corner", {"B   ", "    ", "  B ", "    "}, 0x1},
      {"TriangleOnACorner", {"BBB ", "BB  ", "B   ", "    "}, 0x010307},
      {"FullEdge", {"WBBW", "    ", "    ", "    "}, 0x6},
      {"OpenEdge", {" BBW", "    ", "    ", "    "}, 0},
      {"AllFourLinesFull", {"WWW ", "WBWW", "WWW ", " W W"}, 0x0200},
  };
  for (const auto& [name, rows, stable] : cases) EXPECT_EQ(stable_black(to_position({rows}).board), stable) << name;
}

TEST(SharedTable, KeepsTheTightestBoundsAndTheMoveOfTheLowerOne) {
  SharedTable table(1 << 10);
  table.store({1, 2}, 9, {.lower = -625, .cell = 624});
  table.store({1, 2}, 9, {.lower = 4, .cell = 7});
  table.store({1, 2}, 9, {.upper = 10});
  table.store({1, 2}, 9, {.lower = 2, .cell = 8});
  table.store({1, 2}, 9, {.upper = 625});
  const ProvedBounds known = table.find({1, 2});
  EXPECT_EQ(std::tuple(known.lower, known.upper, known.cell), std::tuple(4, 10, 7));
  EXPECT_EQ(table.find({2, 1}).cell, ProvedBounds::kNoCell);
}

TEST(SharedTable, ForgetsThePositionWithFewestEmptyCellsFirst) {
  SharedTable one_bucket(0);
  for (const int empties : {20, 8, 600, 9}) one_bucket.store({1, Bits(empties)}, empties, {.lower = 0, .cell = 1});
  for (const Bits kept : {20, 600, 9}) EXPECT_EQ(one_bucket.find({1, kept}).cell, 1) << kept;
  EXPECT_EQ(one_bucket.find({1, 8}).cell, ProvedBounds::kNoCell);
}

TEST(RecentTable, KnowsOnlyThePositionThatItWasLastTold) {
  RecentTable one_slot(0);
  one_slot.store({1, 2}, {.lower = -625, .upper = 625, .cell = 624});
  const ProvedBounds known = one_slot.find({1, 2});
  EXPECT_EQ(std::tuple(known.lower, known.upper, known.cell), std::tuple(-625, 625, 624));
  one_slot.store({2, 1}, {.lower = 0, .cell = 1});
  EXPECT_EQ(one_slot.find({1, 2}).cell, ProvedBounds::kNoCell);
}

TEST(TranspositionTable, KeepsTheDeepestEntry) {
  TranspositionTable table(1 << 20);
  table.store({.key = {1, 2}, .depth = 5, .lower = 3, .upper = 9, .cell = 7});
  table.store({.key = {1, 2}, .depth = 4, .lower = 0, .upper = 0, .cell = 8});
  const TableEntry found = table.find({1, 2});
  EXPECT_EQ(std::tuple(found.depth, found.lower, found.upper, found.cell), std::tuple(5, 3, 9, 7));
  EXPECT_EQ(table.find({2, 1}).cell, TableEntry::kNoCell);
}

TEST(TableEntry, KeepsOldBoundsOnlyIfTheyAreOfTheSameDepthAndAgree) {
  const auto after = [](int score, int alpha, int depth) {
    const TableEntry old{.depth = 5, .lower = 3, .upper = 9, .cell = 7};
    const TableEntry next = old.with({score, 8}, alpha, alpha + 1, depth);
    return std::tuple<int, int, int>(next.lower, next.upper, next.cell);
  };
  EXPECT_EQ(after(6, 4, 5), std::tuple(6, 9, 8));
  EXPECT_EQ(after(4, 4, 5), std::tuple(3, 4, 7));
  EXPECT_EQ(after(6, 4, 6), std::tuple(6, kBeyondEstimates, 8));
  EXPECT_EQ(after(2, 4, 5), std::tuple(-kBeyondEstimates, 2, 7));
}

TEST(TranspositionTable, GrowsWithTheSearchUpToItsLimit) {
  const auto kept_of_5000 = [](std::size_t bytes) {
    TranspositionTable table(bytes);
    for (Bits key = 1; key <= 5000; ++key) table.store({.key = {key, 0}, .depth = 3, .cell = 1});
    int kept = 0;
    for (Bits key = 1; key <= 5000; ++key) kept += table.find({key, 0}).cell == 1 ? 1 : 0;
    return kept;
  };
  EXPECT_GT(kept_of_5000(1 << 20), 4000);
  EXPECT_LE(kept_of_5000(300 * sizeof(TableEntry)), 300);
}

}  // namespace
}  // namespace reversi::test
