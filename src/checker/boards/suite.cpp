#include "checker/boards/suite.h"

#include <algorithm>
#include <bit>
#include <initializer_list>

#include "checker/boards/aimed.h"
#include "checker/boards/generator.h"

namespace reversi::checker {
namespace {

using Suite = std::vector<TitledBoard>;

Position drawn(Size size, Cell mover, std::initializer_list<std::string_view> rows) {
  Position position{Board(size), mover};
  Square square;
  for (const std::string_view row : rows) {
    for (square.column = 0; square.column < static_cast<int>(row.size()); ++square.column) {
      if (row[square.column] != ' ')
        position.board.put(square, row[square.column] == 'B' ? Cell::kBlack : Cell::kWhite);
    }
    ++square.row;
  }
  return position;
}

Suite assignment_boards() {
  return {
      {"TEST BOARD 1", drawn({4, 4}, Cell::kWhite, {"BBBB", "WB", "WBB", " WBB"})},
      {"TEST BOARD 2", drawn({8, 8}, Cell::kBlack, {"", "", "", "   BW", "   WB"})},
      {"TEST BOARD 3", drawn({8, 8}, Cell::kWhite, {"", "", "", "   BW", "   WB"})},
      {"TEST BOARD 4", drawn({8, 8}, Cell::kBlack, {"    W", "    WW", "  WWWWWB", "  WWWW B", "  WWW  B"})},
  };
}

std::vector<Size> sizes_for(Aim aim) {
  switch (aim) {
    case Aim::kEdge: return {{3, 1}, {1, 3}, {6, 1}, {3, 3}, {8, 8}, {25, 4}, {4, 25}, {25, 25}};
    case Aim::kRun: return {{25, 25}};
    case Aim::kGap:
    case Aim::kOccupied: return {{6, 6}};
    case Aim::kTie: return {{7, 7}};
    case Aim::kWrap: return {{4, 5}, {8, 8}, {25, 5}};
    case Aim::kNoMove: return {{1, 1}, {2, 2}, {8, 8}, {25, 25}};
    case Aim::kStar: return {{7, 7}, {25, 25}};
  }
  return {};
}

void add_aimed(Suite& suite, Aim aim, Size limit) {
  std::vector<Board> boards;
  for (const Size size : sizes_for(aim)) {
    const Size allowed{std::min(size.columns, limit.columns), std::min(size.rows, limit.rows)};
    for (const Board& board : aimed_boards(aim, allowed)) {
      if (std::find(boards.begin(), boards.end(), board) == boards.end()) boards.push_back(board);
    }
  }
  for (std::size_t index = 0; index < boards.size(); ++index) {
    // Plain alternation would give each of the eight directions always to the same colour.
    const bool black = std::popcount(index) % 2 == 0;
    suite.push_back(
        {std::string(aim_name(aim)) + ' ' + std::to_string(index + 1),
         {black ? boards[index] : with_colours_swapped(boards[index]), black ? Cell::kBlack : Cell::kWhite}});
  }
}

void add_generated(Suite& suite, int count, Generator generator) {
  for (int index = 0; index < count; ++index) suite.push_back(generator.next());
}

}  // namespace

std::vector<TitledBoard> built_in_suite(Size limit) {
  Suite suite = assignment_boards();
  if (!REVERSI_EXPECTS(fits(kStandardSize, limit))) return suite;
  for (const Aim aim : kAims) add_aimed(suite, aim, limit);
  // These catch printf(title), scanf(" %s") and a short buffer.
  for (const std::string& title :
       {std::string("title 100%% as typed"), std::string("  title after spaces"), "title " + std::string(194, 'x')}) {
    suite.push_back({title, drawn({3, 1}, Cell::kBlack, {" WB"})});
  }
  add_generated(suite, 64, Generator(1, BoardKind::kGames, kStandardSize));
  add_generated(suite, 120, Generator(2, BoardKind::kRandom, std::nullopt, limit));
  return suite;
}

}  // namespace reversi::checker
