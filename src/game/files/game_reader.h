#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "game/files/line_cursor.h"
#include "game/files/replay.h"

namespace reversi::game {

/// Reads transcripts, JSON, PGN and GGF, in any mixture. A fault costs only its own game, but a format that is not read
/// gives one fault and ends the file.
class GameReader {
 public:
  /// @pre is_game_size(usual_size).
  explicit GameReader(LineCursor::NextLine lines, Size usual_size = kStandardSize)
      : cursor_(std::move(lines)), usual_size_(usual_size) {}

  /// Nothing at the end.
  [[nodiscard]] std::optional<Replay> next();

 private:
  std::optional<Diagnostic> refuse_file();

  LineCursor cursor_;
  Size usual_size_;
  bool is_first_ = true;
};

/// Skips empty lines and comments. False at the end of the text.
[[nodiscard]] bool find_entry(LineCursor& cursor);

/// True if the text was probably meant as the start of a game, valid or not.
[[nodiscard]] bool resembles_game(std::string_view text);

/// Reads the game at the cursor, in whichever format it has, and leaves the cursor after it.
/// @pre The cursor has a line, and is_game_size(usual_size).
[[nodiscard]] Replay read_game(LineCursor& cursor, Size usual_size);

}  // namespace reversi::game
