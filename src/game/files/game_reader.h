#pragma once

#include <optional>
#include <string_view>

#include "game/files/game_lines.h"
#include "game/files/json_game.h"
#include "game/files/line_cursor.h"
#include "game/files/printout.h"
#include "game/files/replay.h"
#include "game/files/rewindable.h"
#include "game/files/wthor.h"

namespace reversi::game {

/// True if the text was probably meant as the start of a game, valid or not.
[[nodiscard]] bool resembles_game(std::string_view text);

/// Finds and reads the games in a text. GameReader and PositionReader share it, so that both read the same games.
class GameScanner {
 public:
  /// @pre is_game_size(usual_size).
  GameScanner(LineCursor& cursor, Size usual_size) : cursor_(cursor), usual_size_(usual_size) {}

  /// Skips empty lines, comments, and what `play` and `replay` print round a game. False at the end of the text.
  [[nodiscard]] bool find_entry();

  /// After find_entry(): true if the entry is one for read_game(), valid or not.
  [[nodiscard]] bool is_at_game() const;

  /// Reads the game at the cursor, in whichever format it has, and leaves the cursor after it.
  /// @pre The cursor has a line.
  [[nodiscard]] Replay read_game();

  /// At the end of the text, says once why it gave no game, if there is more to say than that.
  [[nodiscard]] std::optional<Diagnostic> take_warning() { return printout_.take_warning(); }

 private:
  Replay read_any_format(Size usual_size);

  LineCursor& cursor_;
  Size usual_size_;
  JsonReader json_;
  Printout printout_;
};

/// Reads a WTHOR file, or else transcripts, JSON, PGN and GGF in any mixture. A fault costs only its own game, but a
/// format that is not read gives one fault and ends the file.
class GameReader {
 public:
  /// @pre is_game_size(usual_size).
  explicit GameReader(ByteSource bytes, Size usual_size = kStandardSize)
      : bytes_(bytes, 0), scanner_(cursor_, usual_size) {}
  GameReader(const GameReader&) = delete;
  GameReader& operator=(const GameReader&) = delete;

  /// Nothing at the end.
  [[nodiscard]] std::optional<Replay> next();

  /// True if reading ended at a line that seems endless.
  [[nodiscard]] bool gave_up() const { return lines_.gave_up(); }

 private:
  std::optional<Diagnostic> refuse_file();

  Rewindable bytes_;
  WthorReader wthor_{bytes_};
  GameLines lines_{bytes_};
  LineCursor cursor_{[this] { return lines_.next(); }};
  GameScanner scanner_;
  bool is_first_ = true;
};

}  // namespace reversi::game
