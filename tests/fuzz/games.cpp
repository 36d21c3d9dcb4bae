// Any bytes as a file of games in any format: no crash, no broken contract, a diagnostic that is safe to
// show, and a game that is read back from both of its written forms.

#include <algorithm>
#include <vector>

#include "fuzz/fuzz.h"
#include "game/files/game_lines.h"
#include "game/files/game_reader.h"
#include "game/files/game_text.h"

namespace reversi::test {
namespace {

using namespace game;

std::vector<std::size_t> line_lengths_of(std::string_view bytes) {
  MemorySource source(bytes);
  GameLines lines(source);
  std::vector<std::size_t> lengths;
  while (const std::optional<Line> line = lines.next()) lengths.push_back(line->text.size());
  return lengths;
}

void check_place(const Diagnostic& fault, const std::vector<std::size_t>& line_lengths) {
  require(1 <= fault.line && fault.line <= line_lengths.size() && fault.column <= line_lengths[fault.line - 1] + 1,
          "a fault lies on a line");
}

void check_text(const Diagnostic& fault) {
  const std::string text = to_string(fault, "games");
  require(std::none_of(text.begin(), text.end(), [](unsigned char byte) { return byte < ' ' && byte != '\n'; }),
          "a diagnostic has no control bytes");
}

void check_game(const Game& game) {
  for (std::string written : {transcript_line(game), json_line(game)}) {
    written.pop_back();
    const Replay again = replay({written, 1});
    require(again.game == game && !again.fault, "a written game is read back");
  }
}

}  // namespace
}  // namespace reversi::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace reversi;
  using namespace reversi::game;
  MemorySource source(test::as_text(data, size));
  const bool has_lines = size > 0 && !is_start_of_wthor(static_cast<char>(data[0]));
  const std::vector<std::size_t> line_lengths = test::line_lengths_of(test::as_text(data, size));
  GameReader reader(source);
  std::size_t reads = 0;
  while (const std::optional<Replay> replay = reader.next()) {
    test::require(++reads <= size, "every read takes some input");
    test::require(replay->game || replay->fault, "a read gives a game or a fault");
    if (replay->fault && has_lines) test::check_place(*replay->fault, line_lengths);
    if (replay->fault) test::check_text(*replay->fault);
    if (replay->game) test::check_game(*replay->game);
  }
  return 0;
}
