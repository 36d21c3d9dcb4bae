#pragma once

// The game files of WTHOR, the database of the Fédération Française d'Othello, as Sylvain Quin and Stéphane Nicolet
// describe them in https://www.ffothello.org/wthor/Format_WThor.pdf. Numbers have their lowest byte first.
//
// The header has 16 bytes: the file's date as century, year, month and day; the number of games in 4 bytes; 2 that
// only other kinds of file use; the year of the games in 2; the side of the board, where 0 means 8; a 1 for a file of
// puzzles; and 2 that we do not need.
//
// A game has 6 bytes that number its tournament and players, Black's score, a theoretical score, and then a byte for
// each cell that is empty at the start. A move is 10 * row + column, or 12 * row + column on 10x10. Passes are left
// out.

#include <cstdint>
#include <optional>
#include <string>

#include "core/reading/byte_source.h"
#include "game/files/replay.h"

namespace reversi::game {

/// The first byte is the century, which as text would be a control character.
[[nodiscard]] constexpr bool is_start_of_wthor(char first) { return 19 <= first && first <= 21; }

/// Reads one file of games, or several that were joined. A game's number stands in for its line.
class WthorReader {
 public:
  explicit WthorReader(ByteSource bytes) : bytes_(bytes) {}

  /// Nothing at the end. A fault in a game costs only that game, and any other ends the file.
  [[nodiscard]] std::optional<Replay> next();

 private:
  std::optional<Diagnostic> take_header(const std::string& header);
  [[nodiscard]] Replay replay_record(const std::string& record) const;
  std::string read_bytes(std::size_t count);

  ByteSource bytes_;
  int side_ = 0;
  std::uint64_t games_read_ = 0;
  std::uint64_t games_expected_ = 0;
  bool ended_ = false;
};

}  // namespace reversi::game
