// Any bytes as a controller's commands: no broken contract, each response well formed and safe to show, and a failure
// that changes nothing. The same lines go to the controller's own parsers.

#include <algorithm>

#include "fuzz/fuzz.h"
#include "game/files/game_lines.h"
#include "game/gtp/external_engine.h"
#include "game/gtp/session.h"
#include "game/gtp/syntax.h"
#include "support/text/shell.h"

namespace reversi::test {
namespace {

using namespace game;

Square first_move(const Position& position, std::optional<double> seconds) {
  require(!legal_moves(position).empty(), "the engine is asked only when it has a move");
  require(seconds.value_or(0) >= 0, "its time is not negative");
  return legal_moves(position).nth(0);
}

void check_response(const gtp::Session& before, const gtp::Exchange& exchange) {
  const std::string& text = exchange.response;
  require(text.starts_with('=') || exchange.session == before, "only a success changes the session");
  if (text.empty()) return;
  require(text.find("\n\n") == text.size() - 2, "a response ends at its first empty line");
  require(std::all_of(text.begin(), text.end(), [](char byte) { return byte == '\n' || (' ' <= byte && byte <= '~'); }),
          "a response is plain ASCII");
  const std::optional<gtp::Response> read = gtp::parse_response(text.substr(0, text.find('\n')));
  require(read && read->succeeded == text.starts_with('='), "a controller reads it");
}

void check_controller(std::string_view line) {
  if (const std::optional<gtp::Response> response = gtp::parse_response(line)) {
    require(response->text.find('\x1b') == std::string::npos, "control characters are dropped");
  }
  if (const auto words = split_command(line)) {
    require(gtp::engine_name({*words}).find('\x1b') == std::string::npos, "an engine's name is escaped");
  }
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reversi;
  using namespace reversi::game;
  MemorySource source(test::as_text(data, size));
  GameLines lines(source, GameLines::Cr::kIsRemoved);
  gtp::Session session;
  while (const std::optional<Line> line = lines.next()) {
    gtp::Exchange exchange = gtp::respond(session, *line, {"1", test::first_move});
    test::check_response(session, exchange);
    test::check_controller(line->text);
    session = std::move(exchange.session);
  }
  return 0;
}
