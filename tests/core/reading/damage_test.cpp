// The reader must refuse a slip that could have moved a disc, and still answer the boards that people type.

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

/// Two of its rows end in a space, so it still shows padding after a slip in one of them.
oracle::Board padded_board(Rng& rng) {
  for (;;) {
    oracle::Board board = random_board(rng, {rng.between(1, 5), rng.between(2, 4)});
    const auto is_padded = [](const std::string& row) { return row.ends_with(' '); };
    if (std::count_if(board.rows.begin(), board.rows.end(), is_padded) >= 2) return board;
  }
}

/// The typist has one habit about final spaces for rows with discs, and one for blank rows. They lapse from it in one
/// row of twelve, and now and then add a space or omit the last empty line.
std::string typed(const oracle::Board& board, Rng& rng) {
  const bool pads_rows_with_discs = rng.below(2) == 0;
  const bool pads_blank_rows = rng.below(2) == 0;
  std::string text = "T\n" + std::to_string(board.rows[0].size()) + ' ' + std::to_string(board.rows.size()) + ' ';
  text.append(1, board.player) += '\n';
  for (const std::string& row : board.rows) {
    const std::size_t trimmed = row.find_last_not_of(' ') + 1;
    const bool lapses = rng.below(12) == 0;
    const bool pads = (trimmed > 0 ? pads_rows_with_discs : pads_blank_rows) != lapses;
    text.append(row, 0, pads ? row.size() : trimmed).append(rng.below(40) == 0 ? " \n" : "\n");
  }
  return rng.below(5) == 0 ? text : text + '\n';
}

TEST(Typists, AreNearlyAlwaysAnsweredAndNeverMisread) {
  Rng rng(13);
  const std::vector<Position> positions = positions_from_games(2000, 14);
  std::size_t answered = 0;
  for (const Position& position : positions) {
    const oracle::Board board = to_oracle(position);
    const std::string text = typed(board, rng);
    const std::vector<Position> read = boards_answered(text);
    ASSERT_TRUE(read.empty() || read == std::vector{to_position(board)}) << visible(text);
    answered += read.size();
  }
  EXPECT_GE(answered, positions.size() * 9 / 10);
}

TEST(Damage, OneSlipGivesAnErrorOrOnlyTrueBoards) {
  const std::string titles[] = {"Title", "Title", "", " ", "BW", "2 2 W"};
  const std::vector<std::string> stray_lines{"", " ", "  ", "   ", "    ", "     ", "B", "W ", " BW", "Title", "6 2 W"};
  Rng rng(11);
  for (int round = 0; round < 150; ++round) {
    std::string file;
    std::vector<Position> whole;
    bool has_blank_title = false;
    for (int count = 0; count < 3; ++count) {
      const oracle::Board board = padded_board(rng);
      const std::string& title = titles[rng.between(0, 5)];
      has_blank_title = has_blank_title || title.empty() || title == " ";
      file += oracle::input(title, board);
      whole.push_back(to_position(board));
    }
    ASSERT_TRUE(boards_answered(file) == whole) << visible(file);
    for (const std::string& text : slips_in(file, stray_lines)) {
      for (const Position& board : boards_answered(text)) {
        const bool is_true = std::find(whole.begin(), whole.end(), board) != whole.end();
        // No reader could tell that a second size line has turned the first into a title, where that was blank.
        if (board.board.size().columns == 6 && has_blank_title) continue;
        ASSERT_TRUE(is_true) << visible(file) << "\nbecame\n" << visible(text);
      }
    }
  }
}

}  // namespace
}  // namespace reversi::test
