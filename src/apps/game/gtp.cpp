#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "apps/game/commands.h"
#include "apps/game/search_limit.h"
#include "game/files/game_lines.h"
#include "game/gtp/session.h"
#include "support/io/failure.h"
#include "support/io/files.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

Square engine_choice(const Position& position, AnalyzeOptions options, std::optional<double> seconds_on_clock) {
  const SquareSet moves = legal_moves(position);
  if (moves.size() == 1) return moves.nth(0);
  if (seconds_on_clock) {
    const std::chrono::duration<double> allowed(*seconds_on_clock);
    options.time_limit = std::min(options.time_limit.value_or(allowed), allowed);
  }
  return analyze(position, options).line.front().value_or(moves.nth(0));
}

}  // namespace

int run_gtp(Command& command) {
  SearchLimit limit(command, 1, "a move");
  command.footer(
      "Commands come on standard input; list_commands names them. A short clock makes it think less.\n\n"
      "Example:\n"
      "  printf 'play black f5\\ngenmove white\\n' | reversi gtp --depth 6");
  command.parse();

  const AnalyzeOptions options = limit.options();
  const gtp::Engine engine{REVERSI_RELEASE, [&options](const Position& position, std::optional<double> seconds) {
                             return engine_choice(position, options, seconds);
                           }};
  InputFile input("-");
  GameLines lines(input, GameLines::Cr::kIsRemoved);
  gtp::Exchange exchange;
  while (!exchange.session.has_quit) {
    const std::optional<Line> line = lines.next();
    if (!line) break;
    exchange = gtp::respond(std::move(exchange.session), *line, engine);
    write_out(exchange.response);
    flush_out();
  }
  input.throw_if_failed();
  if (!lines.gave_up()) return kExitSuccess;
  print_err("{}: error: found a line of over {} bytes that seems endless, expected one command a line\n", input.name(),
            GameLines::kMaxBytes);
  return kExitRejected;
}

}  // namespace reversi::game
