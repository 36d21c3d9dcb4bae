#include "apps/game/commands.h"
#include "apps/game/game_input.h"
#include "apps/parser/options.h"
#include "game/files/game_text.h"
#include "support/io/output.h"

namespace reversi::game {

int run_replay(Command& command) {
  GameInput input(command, "replay");
  Format format = Format::kText;
  add_format_option(command, format);
  command.footer(
      "--size is for games that name no size.\n\n"
      "Examples:\n"
      "  reversi replay games.pgn\n"
      "  echo f5d6c3 | reversi replay\n"
      "  echo '6x6 c3 d3 d4 c4' | reversi replay --format json");
  command.parse();

  return input.for_each([format](const FiledGame& filed) {
    write_out(format == Format::kJson ? json_line(filed.game)
                                      : heading_text(filed) + '\n' + game_report(filed.game) + '\n');
  });
}

}  // namespace reversi::game
