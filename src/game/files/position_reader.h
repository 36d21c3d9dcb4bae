#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/reading/board_reader.h"
#include "core/reading/text_lines.h"
#include "game/files/game_lines.h"
#include "game/files/game_reader.h"
#include "game/files/line_cursor.h"
#include "game/files/rewindable.h"

namespace reversi::game {

/// A position, an error, or a position with a warning or with an error that does not touch it.
struct PositionEntry {
  std::optional<Position> position = {};
  std::optional<Diagnostic> diagnostic = {};
  std::optional<std::string> title = {};  ///< Only a board has one.
  std::uint64_t line = 0;                 ///< Where anything but a board begins.
};

/// Reads a file of boards, a WTHOR file, or else one-line positions and games in any mixture; its start shows which.
/// The strict reader takes only boards and OBF.
class PositionReader {
 public:
  /// A game stands for the position at its end, or after so many moves.
  /// @pre is_game_size(usual_size).
  PositionReader(ByteSource bytes, Strictness strictness, std::optional<int> after_moves = std::nullopt,
                 Size usual_size = kStandardSize);
  PositionReader(const PositionReader&) = delete;
  PositionReader& operator=(const PositionReader&) = delete;

  /// Nothing at the end, or once the source has failed. After an error, reading goes on with the next position.
  [[nodiscard]] std::optional<PositionEntry> next();

 private:
  enum class Form { kUnknown, kBoards, kBoardsOrHeading, kLines, kForeign };

  std::optional<PositionEntry> read_entry();
  void take_form(Form form, std::uint64_t heading_lines);
  Form detect();
  Form form_without_size_line(const Line& first, const std::optional<Line>& second, std::size_t second_ahead);
  bool is_title_at(std::size_t ahead);
  Form skip_heading();
  std::optional<PositionEntry> read_board();
  std::optional<PositionEntry> read_lines();
  std::optional<PositionEntry> read_other_text();
  PositionEntry read_position_line();
  PositionEntry read_game_position();
  [[nodiscard]] PositionEntry position_in(const Replay& replay, const Line& first) const;

  std::optional<Line> peek(std::size_t ahead);
  std::optional<Line> take_line();
  [[nodiscard]] bool starts_game(const Line& line) const;
  [[nodiscard]] bool resembles_entry(const Line& line) const;
  [[nodiscard]] bool is_whole_entry(const Line& line) const;

  Strictness strictness_;
  std::optional<int> after_moves_;
  Size usual_size_;
  Rewindable bytes_;
  TextLines text_{bytes_, strictness_};
  LineReader& lines_ = text_.lines();
  BoardReader boards_{lines_, strictness_};
  std::optional<GameLines> game_lines_;
  LineCursor cursor_{[this] { return take_line(); }};
  GameScanner games_{cursor_, usual_size_};
  WthorReader wthor_{bytes_};
  Form form_ = Form::kUnknown;
  std::optional<Diagnostic> foreign_format_;
  std::optional<Diagnostic> first_heading_;   ///< The error if nothing follows, since then it was no heading.
  std::optional<PositionEntry> size_at_top_;  ///< Held back until the next line shows whether it was a heading.
  bool holds_taken_line_ = false;
  bool has_entries_ = false;
};

}  // namespace reversi::game
