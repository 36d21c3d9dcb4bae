#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "apps/parser/command.h"
#include "game/history/game.h"
#include "support/io/failure.h"

namespace reversi::game {

struct FiledGame {
  Game game;
  std::string file;
  std::uint64_t line = 0;
  std::string black_name;  ///< Empty unless the file names the player.
  std::string white_name;
};

/// Such as "games.pgn, line 1: 8x8, othello start", then the players if they are known. It ends in a newline.
[[nodiscard]] std::string heading_text(const FiledGame& filed);

struct FirstGame {
  std::optional<Game> game;  ///< None if it cannot be read.
  std::string file;
  ExitCode exit_code = kExitSuccess;
};

/// Reads no further than a file's first game, and reports its fault. Throws Failure if the file cannot be read.
[[nodiscard]] FirstGame read_first_game(const std::string& path, Size usual_size);

/// The files and options with which `replay` and `review` read games.
class GameInput {
 public:
  GameInput(Command& command, std::string command_name);
  GameInput(const GameInput&) = delete;
  GameInput& operator=(const GameInput&) = delete;

  /// After Command::parse(): hands over each game, and reports the faults. A bad game or file costs no other.
  [[nodiscard]] ExitCode for_each(const std::function<void(const FiledGame&)>& answer) const;

 private:
  ExitCode read_file(const std::string& path, const std::function<void(const FiledGame&)>& answer) const;

  std::string command_name_;
  std::vector<std::string> paths_;
  Size size_ = kStandardSize;
};

}  // namespace reversi::game
