#pragma once

// The controller's side of the Go Text Protocol: another program as a player.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/history/game.h"
#include "game/search/lookahead.h"
#include "support/io/failure.h"
#include "support/launch/partner.h"

namespace reversi::game::gtp {

struct EngineCommand {
  std::vector<std::string> arguments;
  double timeout_seconds = 30;  ///< For each response.

  friend bool operator==(const EngineCommand&, const EngineCommand&) = default;
};

/// "gtp:" and the command, safe for a terminal.
[[nodiscard]] std::string engine_name(const EngineCommand& command);

/// The engine started, but then broke the rules or the protocol.
class EngineFault : public Failure {
 public:
  using Failure::Failure;
};

/// The protocol has no other way to set up a game.
[[nodiscard]] bool can_be_sent(const Game& game);

/// The program starts when it is first needed, and serves any number of games.
class ExternalEngine {
 public:
  explicit ExternalEngine(EngineCommand command) : command_(std::move(command)) {}
  ExternalEngine(const ExternalEngine&) = delete;
  ExternalEngine& operator=(const ExternalEngine&) = delete;
  ~ExternalEngine();

  /// Brings the engine's board up to date, after a rewind too, and asks for a move, which is checked.
  /// Throws EngineFault, or Failure if the program cannot start.
  /// @pre can_be_sent(game), and the mover has a move; the fallback is no move.
  /// @return No move if it was cancelled.
  [[nodiscard]] std::optional<Square> choose(const Game& game, const Cancellation& cancelled);

 private:
  EngineCommand command_;
  std::unique_ptr<Partner> process_;
  std::optional<Game> known_;  ///< The game as the engine has it.
};

}  // namespace reversi::game::gtp
