// One slip in a file of the exact format gives an error, or no board that the file did not hold.

#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "core/printing/visible.h"
#include "core/reading/board_reader.h"
#include "helpers/samples.h"

namespace reversi::test {
namespace {

/// Every cut, every line dropped, doubled or put in, and every space dropped or put in.
std::vector<std::string> slips_in(const std::string& file, const std::vector<std::string>& stray_lines) {
  std::vector<std::string> slips;
  for (std::size_t at = 0; at <= file.size(); ++at) {
    const auto splice = [&](const std::string& added, std::size_t dropped) {
      slips.push_back(std::string(file).replace(at, dropped, added));
    };
    splice("", std::string::npos);
    splice(" ", 0);
    if (file[at] == ' ') splice("", 1);
    if (at > 0 && file[at - 1] != '\n') continue;
    for (const std::string& line : stray_lines) splice(line + '\n', 0);
    if (at == file.size()) continue;
    const std::string line = file.substr(at, file.find('\n', at) + 1 - at);
    splice("", line.size());
    splice(line, 0);
  }
  return slips;
}

/// The boards that are given out before the first error, as by a program that stops there.
std::vector<Position> boards_answered(const std::string& text) {
  static std::vector<char> buffer(LineReader::kMinBuffer);
  MemorySource source(text);
  LineReader lines(source, buffer);
  BoardReader reader(lines, Strictness::kDefault);
  std::vector<Position> boards;
  BoardRecord record;
  ReadStatus status{};
  while (has_board(status = reader.read(record))) boards.push_back(record.position);
  return status == ReadStatus::kEnd ? boards : std::vector<Position>();
}

std::vector<std::string> rows_of(const Position& position) {
  const Size size = position.board.size();
  std::vector<std::string> rows(size.rows, std::string(size.columns, ' '));
  for (int row = 0; row < size.rows; ++row) {
    for (int column = 0; column < size.columns; ++column) {
      rows[row][column] = " BW"[static_cast<int>(position.board.at({row, column}))];
    }
  }
  return rows;
}

/// What no reader could tell: the text holds the very bytes that an editor leaves of that other board, when it trims
/// every row or pads every row, and then a blank line that cannot be a row.
bool is_also_a_sound_file(const std::string& text, const Position& other) {
  std::string trimmed = "\n";
  std::string padded = "\n";
  for (const std::string& row : rows_of(other)) {
    trimmed.append(row, 0, row.find_last_not_of(' ') + 1) += '\n';
    padded.append(row) += " \n";
  }
  // Neither the last line end nor the empty line is demanded at the end of a file.
  const std::string closed = text + "\n\n";
  const auto holds = [&](const std::string& lines) { return closed.find(lines) != std::string::npos; };
  for (int spaces = 0; spaces <= kMaxSide; ++spaces) {
    const std::string closing = std::string(spaces, ' ') + '\n';
    if (holds(padded + closing)) return true;
    if (holds(trimmed + closing) && spaces != other.board.size().columns) return true;
  }
  return false;
}

TEST(Damage, TooManyColumnsInTheSizeLineAreRefused) {
  EXPECT_EQ(boards_answered("T\n3 2 W\nBBB\nWB \n\n").size(), 1U);
  EXPECT_TRUE(boards_answered("T\n4 2 W\nBBB\nWB \n\n").empty());
  EXPECT_TRUE(boards_answered("T\n13 2 W\nBBB\nWB \n\n").empty());
}

TEST(Damage, ABoardOfWhichOnlyTheBlankRowsWereTrimmedIsRead) {
  const std::vector<Position> meant{to_position(oracle::Board{{"    ", " BW ", " WB ", "    "}})};
  EXPECT_TRUE(boards_answered("T\n4 4 B\n\n BW \n WB \n\n\n") == meant);
  for (const char* rows : {"\n BW \nWB \n\n\n", "\n\n BW \n    \n\n", "\n\n BW \n WB \n    \n"}) {
    EXPECT_TRUE(boards_answered(std::string("T\n4 4 B\n") + rows).empty()) << rows;
  }
}

TEST(Damage, OneSlipGivesAnErrorOrOnlyTrueBoards) {
  const std::string titles[] = {"Title", "Title", "", " ", "BW", "2 2 W"};
  const std::vector<std::string> stray_lines{"", " ", "  ", "   ", "    ", "     ", "B", "W ", " BW", "Title", "6 2 W"};
  Dice dice(11);
  for (int round = 0; round < 150; ++round) {
    std::string file;
    std::vector<Position> whole;
    bool has_blank_title = false;
    for (int count = 0; count < 3; ++count) {
      const oracle::Board board = random_board(dice, {dice.between(1, 5), dice.between(1, 4)});
      const std::string& title = titles[dice.between(0, 5)];
      has_blank_title = has_blank_title || title.empty() || title == " ";
      file += oracle::input(title, board);
      whole.push_back(to_position(board));
    }
    ASSERT_TRUE(boards_answered(file) == whole) << visible(file);
    for (const std::string& text : slips_in(file, stray_lines)) {
      for (const Position& board : boards_answered(text)) {
        const bool is_true = std::find(whole.begin(), whole.end(), board) != whole.end();
        // Nor could a reader tell that a second size line has turned the first into a title, where that was blank.
        if (board.board.size().columns == 6 && has_blank_title) continue;
        ASSERT_TRUE(is_true || is_also_a_sound_file(text, board)) << visible(file) << "\nbecame\n" << visible(text);
      }
    }
  }
}

}  // namespace
}  // namespace reversi::test
