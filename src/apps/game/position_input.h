#pragma once

#include <functional>
#include <string>
#include <vector>

#include "apps/parser/command.h"
#include "apps/parser/options.h"
#include "game/history/game.h"
#include "support/io/failure.h"

namespace reversi::game {

struct TitledPosition {
  std::string title;  ///< A board's own, or else FILE:LINE, or the game that --from gives.
  Position position;
  std::string path;  ///< Of its file, or "-". Empty for --from.
};

/// The files and options with which `solve` and `analyze` read positions.
class PositionInput {
 public:
  explicit PositionInput(Command& command);
  PositionInput(const PositionInput&) = delete;
  PositionInput& operator=(const PositionInput&) = delete;

  /// After Command::parse(): hands over each position, and reports the faults. Output is flushed before more is read.
  [[nodiscard]] ExitCode for_each(const std::function<void(const TitledPosition&)>& answer) const;

  /// Arguments with which another command reads `path` in the same way, each after a space and ready to be pasted.
  [[nodiscard]] std::string arguments_for(const std::string& path) const;

 private:
  [[nodiscard]] Game given_game() const;
  ExitCode read_file(const std::string& path, const std::function<void(const TitledPosition&)>& answer) const;

  const Command& command_;
  std::vector<std::string> paths_;
  std::string opening_;
  StrictnessFlags strictness_;
  int after_moves_ = 0;
  Size size_ = kStandardSize;
  bool keep_going_ = false;
};

}  // namespace reversi::game
