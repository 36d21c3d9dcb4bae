#include "apps/game/commands.h"
#include "apps/game/game_input.h"
#include "apps/game/search_limit.h"
#include "apps/parser/options.h"
#include "game/review/review_json.h"
#include "game/review/review_text.h"
#include "game/review/reviewer.h"
#include "support/io/terminal.h"
#include "support/jobs/progress.h"
#include "support/text/format.h"

namespace reversi::game {

int run_review(Command& command) {
  SearchLimit limit(command, 5, "a game");
  review::ReviewLimits limits;
  Format format = Format::kText;
  command.integer(
      "--exact", limits.exact_moves, 0, kWholeGame,
      formatted("Solve the last N moves of a full game, even if that takes longer (default {})", limits.exact_moves));
  add_format_option(command, format);
  GameInput input(command, "review");
  command.footer(
      "Examples:\n"
      "  reversi review game.pgn\n"
      "  reversi play --start othello --black engine:4 --white 2 --format json | reversi review");
  command.parse();

  limits.search = limit.options();
  return input.for_each([&](const FiledGame& filed) {
    ProgressLine progress;
    const review::Review moves = review::review_game(
        filed.game, limits, [&](std::size_t done, std::size_t all) { progress.show_bar(done, all, "moves"); });
    progress.clear();
    const review::Caption caption{formatted("{}:{}", filed.file, filed.line), filed.black_name, filed.white_name};
    write_out(format == Format::kJson
                  ? review::review_json(caption, filed.game, moves)
                  : heading_text(filed) + review::review_text(filed.game, moves, Painter(Stream::kOut)));
    flush_out();
  });
}

}  // namespace reversi::game
