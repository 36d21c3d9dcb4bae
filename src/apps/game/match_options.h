#pragma once

#include <exception>
#include <optional>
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

  /// As match(), with an opening that `source` gave in place of --from.
  [[nodiscard]] Match match_from(const std::optional<Game>& opening, const std::string& source) const;

  /// For a game that names no size.
  [[nodiscard]] Size size() const { return match_.size; }

 private:
  const Command& command_;
  Match match_;
  std::string opening_;
  double timeout_seconds_ = gtp::EngineCommand{}.timeout_seconds;
};

/// The command that plays the first game of the match, ready to be pasted.
[[nodiscard]] std::string play_command(const Match& match);

/// Reports the fault of another program that played, if there was one, and throws any other failure.
[[nodiscard]] ExitCode exit_code_after(const std::exception_ptr& failure);

}  // namespace reversi::game
