#pragma once

// Options that several commands share.

#include "apps/parser/command.h"
#include "core/reading/board_syntax.h"
#include "core/rules/position.h"

namespace reversi {

enum class Format { kText, kJson };

void add_format_option(Command& command, Format& format);

/// --size for any board, and for a game, whose sides are even.
void add_board_size_option(Command& command, Size& size, const std::string& help);
void add_game_size_option(Command& command, Size& size);

/// The help names the value that `start` has now as the default.
void add_start_option(Command& command, Start& start);

/// The help names the value that `threads` has now as the default.
void add_threads_option(Command& command, int& threads);

/// --strict and --lenient.
class StrictnessFlags {
 public:
  explicit StrictnessFlags(Command& command);
  [[nodiscard]] Strictness value() const;

 private:
  bool strict_ = false;
  bool lenient_ = false;
};

}  // namespace reversi
