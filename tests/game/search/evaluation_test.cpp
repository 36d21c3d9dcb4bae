// The two evaluations, and what they are made of.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "game/search/analyze.h"
#include "game/search/evaluation/general_evaluator.h"
#include "game/search/evaluation/pattern_evaluator.h"
#include "game/search/geometry/wide_geometry.h"
#include "game/search/lookahead.h"
#include "helpers/reference.h"

namespace reversi::test {
namespace {

using namespace game;
using namespace engine;

Bitboard bits_of(const Position& position) { return to_bitboard(position.board, position.mover); }

int pattern_estimate(Bitboard node) {
  return PatternEvaluator<PortableKernel>(kTrainedWeights)
      .estimate(PatternNode(node), legal_moves(node), legal_moves(pass(node)));
}

template <class Geometry>
int general_estimate(const Position& position) {
  const GeneralEvaluator<Geometry> evaluator(position.board.size());
  const Geometry& geometry = evaluator.geometry();
  const typename Geometry::Node node = geometry.node_of(position);
  return evaluator.estimate({node}, geometry.moves(node), geometry.moves(pass(node)));
}

TEST(Patterns, ReadAShapeInBaseThreeFromItsFirstCell) {
  const std::string empty(8, ' ');
  const oracle::Board board{{"BW     B", " W      ", empty, empty, empty, empty, empty, empty}};
  const PatternNode read(bits_of(to_position(board)));
  EXPECT_EQ(read.pattern_index(0), std::stoul("0210000021", nullptr, 3));  // g2 b2 h1 ... a1
  EXPECT_EQ(PatternNode(pass(read.node)).pattern_index(0), std::stoul("0120000012", nullptr, 3));
}

TEST(Patterns, KeptUpFromMoveToMoveAreThoseOfTheBoard) {
  for (const Position& position : positions_from_games(300, 1)) {
    PatternNode kept(bits_of(position));
    for (int ply = 0; ply < 3 && any(legal_moves(kept.node)); ++ply) {
      const int cell = std::countr_zero(legal_moves(kept.node));
      kept = PatternNode(kept, cell, flipped_by(kept.node, cell));
      const PatternNode fresh(kept.node);
      for (int instance = 0; instance < kLayout.instances; ++instance)
        ASSERT_EQ(kept.pattern_index(instance), fresh.pattern_index(instance));
    }
  }
}

TEST(Features, TellWhoMayPlayInACorner) {
  const struct {
    const char* name;
    std::vector<std::string> rows;
    const char* digits;  ///< Odd quadrant, b2, a2, b1, a1.
  } cases[] = {
      {"Empty", {"   ", "   ", "   "}, "02222"},
      {"MoverMayTakeIt", {"   ", " W ", "  B"}, "01223"},
      {"OpponentCouldTakeIt", {" BW", "   ", "   "}, "02204"},
      {"BothInAnOddQuarter", {" BW", "W  ", "B B"}, "12105"},
  };
  for (const auto& [name, rows, digits] : cases) {
    const Bitboard node = bits_of(to_position({rows}));
    EXPECT_EQ(corner_states(node, legal_moves(node), legal_moves(pass(node)))[0], std::stoul(digits, nullptr, 6))
        << name;
  }
}

TEST(Features, AllHaveAWeightOnAnyBoard) {
  ASSERT_EQ(std::strlen(kTrainedWeights), kFeatureCount) << "the features have changed: run make weights";
  std::vector<Bitboard> nodes{{0, 0}, {~Bits{0}, 0}, {0, ~Bits{0}}};
  for (Rng rng(2); nodes.size() < 500;) nodes.push_back(bits_of(to_position(random_board(rng, kStandardSize))));
  for (const Bitboard node : nodes) {
    const Bits empty = ~(node.own | node.other);
    int features = 0;
    for_each_feature(PatternNode(node), empty, empty,
                     [&](std::size_t feature) { features += feature < kFeatureCount; });
    ASSERT_EQ(features, kFeaturesOfPosition);
  }
}

TEST(Weights, DoNotDependOnHowTheBoardIsTurned) {
  for (const Position& position : positions_from_games(300, 3)) {
    for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
      Board image(kStandardSize);
      for (int cell = 0; cell < 64; ++cell) {
        image.put(square_at(image_of(cell, symmetry)), position.board.at(square_at(cell)));
      }
      ASSERT_EQ(pattern_estimate(to_bitboard(image, position.mover)), pattern_estimate(bits_of(position)));
    }
  }
}

// Wrong weights change no exact score, so only tests like this notice that they no longer fit the features.
TEST(Weights, PredictMarginsFarBetterThanCountingDiscs) {
  for (const int empties : {5, 9, 12}) {
    int estimate_error = 0;
    int counting_error = 0;
    for (int seed = 0; seed < 60; ++seed) {
      const Position position = endgame_from_play(seed, empties);
      const Bitboard node = bits_of(position);
      const int exact = solve(position).score.lower;
      estimate_error += std::abs(in_discs(pattern_estimate(node)) - exact);
      counting_error += std::abs(count(node.own) - count(node.other) - exact);
    }
    EXPECT_LT(2 * estimate_error, counting_error) << empties;
  }
}

TEST(GeneralEvaluator, IsTheSameInBothGeometriesAndOppositeForTheOtherSide) {
  Rng rng(4);
  for (int round = 0; round < 300; ++round) {
    const oracle::Board board = random_board(rng, {rng.between(1, 8), rng.between(1, 8)});
    const int estimate = general_estimate<NarrowGeometry<PortableKernel>>(to_position(board));
    ASSERT_EQ(general_estimate<WideGeometry<2>>(to_position(board)), estimate) << oracle::input("", board);
    ASSERT_EQ(general_estimate<WideGeometry<2>>(to_position(oracle::pass(board))), -estimate);
  }
}

TEST(WideGeometry, FindsTheCellsAroundEachCellAcrossWords) {
  for (const Size size : {Size{25, 25}, Size{1, 25}, Size{25, 3}, Size{9, 8}}) {
    const WideGeometry<kMostWords> geometry(size);
    for (int cell = 0; cell < size.area(); ++cell) {
      auto expected = geometry.only(cell);
      for (const Direction direction : kDirections) {
        const Square next = geometry.square_of(cell) + direction;
        if (size.contains(next)) expected.insert(geometry.cell_of(next));
      }
      ASSERT_EQ(geometry.around(geometry.only(cell)).words, expected.words) << size.columns << ", " << cell;
    }
  }
}

bool engine_beats_lookahead(Position position, Cell engine_side) {
  AnalyzeOptions options;
  options.depth = 2;
  while (!is_over(position)) {
    const bool is_engine = position.mover == engine_side;
    position = take_turn(position, is_engine ? analyze(position, options).line.front() : lookahead_move(position, 2));
  }
  return leader(position.board) == engine_side;
}

TEST(Evaluations, BeatCountingDiscsAtTheSameDepth) {
  const struct {
    Size size;
    int least_wins_in_20;
  } cases[] = {{{8, 8}, 19}, {{6, 6}, 15}, {{10, 8}, 17}};
  for (const auto& [size, least_wins_in_20] : cases) {
    int wins = 0;
    for (int seed = 0; seed < 10; ++seed) {
      const Position opening = endgame_from_play(seed, size.area() - 8, size);
      for (const Cell side : {Cell::kBlack, Cell::kWhite}) wins += engine_beats_lookahead(opening, side) ? 1 : 0;
    }
    EXPECT_GE(wins, least_wins_in_20) << size.columns << "x" << size.rows;
  }
}

}  // namespace
}  // namespace reversi::test
