#include "game/gtp/external_engine.h"

#include <algorithm>
#include <chrono>

#include "core/printing/glyph.h"
#include "core/printing/notation.h"
#include "game/files/game_text.h"
#include "game/files/replayer.h"
#include "game/files/words.h"
#include "game/gtp/syntax.h"
#include "support/text/format.h"
#include "support/text/shell.h"

namespace reversi::game::gtp {
namespace {

struct Cancelled {};

/// What it takes to get one move.
class Dialogue {
 public:
  Dialogue(Partner& process, const EngineCommand& command, const Game& game, const Cancellation& cancelled)
      : process_(process), command_(command), game_(game), cancelled_(cancelled) {}

  void start_game() {
    // Only engines that play several games know this command.
    ask("set_game Othello");
    demand(formatted("boardsize {}", game_.board().size().rows));
    demand("clear_board");
  }

  void send_turns_after(int turn) {
    for (const GameState& state : game_.states().subspan(turn + 1)) {
      const std::string request =
          formatted("play {} {}", colour_name(opponent(state.position.mover)), move_name(state.last_move));
      // Some engines need to hear of a pass. Others, such as GRhino, pass by themselves and refuse it.
      if (state.last_move) {
        demand(request);
      } else {
        ask(request);
      }
    }
  }

  Square get_move() {
    const Position& position = game_.position();
    const std::string answer = demand(formatted("genmove {}", colour_name(position.mover)));
    const Move move = parse_move(answer).value_or(kPass);
    if (move && is_legal(position, *move)) return *move;
    if (is_word(answer, "resign")) throw fault("resigned, but games are played to their end here");
    throw fault(formatted("made the illegal move {}; {}", in_quotes(answer).view(), legal_moves_text(position)));
  }

 private:
  std::string demand(const std::string& request) {
    const Response response = ask(request);
    if (!response.succeeded) throw fault(formatted("refused '{}' with {}", request, in_quotes(response.text).view()));
    return response.text;
  }

  /// Only the first line of a response matters to us, so the rest is skipped like any other chatter.
  Response ask(const std::string& request) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kTick{10};
    // A longer gap means that we were stopped, as by Ctrl-Z, and that is not the engine's time.
    constexpr double kLongestGap = 0.5;
    process_.send(request + '\n');
    Clock::time_point before = Clock::now();
    for (double waited = 0; waited < command_.timeout_seconds;) {
      if (cancelled_) throw Cancelled{};
      if (const std::optional<Response> response = parse_response(process_.read_line(kTick).value_or("")))
        return *response;
      if (process_.has_hung_up()) {
        throw fault(formatted("{} before it answered '{}'", process_.end().value_or("closed its output"), request));
      }
      const Clock::time_point now = Clock::now();
      waited += std::min(std::chrono::duration<double>(now - std::exchange(before, now)).count(), kLongestGap);
    }
    throw fault(
        formatted("did not answer '{}' within {:g} s; --timeout allows longer", request, command_.timeout_seconds));
  }

  [[nodiscard]] EngineFault fault(const std::string& deed) const {
    std::string message = formatted("{} ({}) {}", player_name(game_.position().mover), engine_name(command_), deed);
    if (const std::string error = process_.last_error(); !error.empty())
      message += "\nIts last message: " + visible(error);
    message += "\nThe game so far: " + transcript_line(game_);
    message.pop_back();
    return EngineFault(message);
  }

  Partner& process_;
  const EngineCommand& command_;
  const Game& game_;
  const Cancellation& cancelled_;
};

bool leads_to(const Game& earlier, const Game& later) {
  const auto same = [](const GameState& one, const GameState& other) { return one.position == other.position; };
  return earlier.turns() <= later.turns() &&
         std::equal(earlier.states().begin(), earlier.states().end(), later.states().begin(), same);
}

}  // namespace

std::string engine_name(const EngineCommand& command) { return "gtp:" + joined(command.arguments, " ", shell_quoted); }

bool can_be_sent(const Game& game) {
  return game.start() == Start::kOthello && game.board().size().rows == game.board().size().columns;
}

ExternalEngine::~ExternalEngine() {
  if (process_) process_->send("quit\n");
}

std::optional<Square> ExternalEngine::choose(const Game& game, const Cancellation& cancelled) {
  if (!REVERSI_EXPECTS(can_be_sent(game) && !legal_moves(game.position()).empty())) return std::nullopt;
  // Whatever breaks off the dialogue leaves the program in an unknown state, so it is kept only after a move.
  std::unique_ptr<Partner> process = process_ ? std::move(process_) : std::make_unique<Partner>(command_.arguments);
  const std::optional<Game> known = std::exchange(known_, std::nullopt);
  try {
    Dialogue dialogue(*process, command_, game, cancelled);
    const bool goes_on = known && leads_to(*known, game);
    if (!goes_on) dialogue.start_game();
    dialogue.send_turns_after(goes_on ? known->turns() : 0);
    const Square move = dialogue.get_move();
    known_ = play(game, move);
    process_ = std::move(process);
    return move;
  } catch (const Cancelled&) {
    return std::nullopt;
  }
}

}  // namespace reversi::game::gtp
