#pragma once

// A game as one line writes it, before the rules have been applied. Offsets are bytes from the start of the line.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/reading/diagnostic.h"
#include "game/history/game.h"

namespace reversi::game {

/// What stands for the name of the start when the first position was set up.
inline constexpr std::string_view kSetUpStart = "set-up";

struct WrittenMove {
  Move move;
  std::size_t offset = 0;
};

struct WrittenScore {
  Cell player = Cell::kBlack;
  std::uint64_t discs = 0;
  std::size_t offset = 0;
};

struct WrittenGame {
  std::optional<Start> start;
  std::optional<Size> size;
  std::optional<Position> position;  ///< A first position that was set up, in place of the two above.
  std::vector<WrittenMove> moves;
  std::vector<WrittenScore> scores;
  std::optional<bool> over;
  std::size_t over_offset = 0;
  std::string black_name;
  std::string white_name;
};

using ParsedGame = std::variant<WrittenGame, Diagnostic>;

/// Such as "f5d6c3", "1. F5 2. D6" or "6x6 c3 d3 pass", then perhaps a score and a comment. A position in one line
/// may stand before the moves.
[[nodiscard]] ParsedGame parse_transcript(const Line& line);

}  // namespace reversi::game
