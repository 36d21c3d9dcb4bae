#pragma once

#include <exception>
#include <string>

#include "apps/parser/command.h"
#include "game/match/match.h"
#include "support/io/failure.h"

namespace reversi::game {

/// The options that `play` and `watch` share.
class MatchOptions {
 public:
  explicit MatchOptions(Command& command);
  MatchOptions(const MatchOptions&) = delete;
  MatchOptions& operator=(const MatchOptions&) = delete;

  /// After Command::parse(). The seed is a fresh one unless the user chose it. Throws Failure if options conflict.
  [[nodiscard]] Match match() const;

 private:
  const Command& command_;
  Match match_;
  std::string opening_;
  double timeout_seconds_ = gtp::EngineCommand{}.timeout_seconds;
};

/// Says on stderr how to repeat the games, unless the user chose the seed.
void show_fresh_seed(const Command& command, const Match& match);

/// Reports the fault of another program that played, if there was one, and throws any other failure.
[[nodiscard]] ExitCode exit_code_after(const std::exception_ptr& failure);

}  // namespace reversi::game
