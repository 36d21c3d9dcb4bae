#include "game/search/analyze.h"

#include "apps/game/assessment_report.h"
#include "apps/game/commands.h"
#include "apps/game/position_input.h"
#include "apps/game/search_limit.h"
#include "apps/parser/options.h"
#include "support/io/interrupt.h"
#include "support/io/output.h"
#include "support/jobs/stopwatch.h"

namespace reversi::game {

int run_analyze(Command& command) {
  SearchLimit limit(command, 1, "a position");
  bool all_moves = false;
  Format format = Format::kText;
  command.flag("--all-moves", all_moves, "Score every legal move, not only the best");
  add_format_option(command, format);
  PositionInput input(command);
  command.footer(
      "The margin is the final lead of the side to move. It is an estimate unless it is marked exact.\n\n"
      "Examples:\n"
      "  reversi analyze test_in\n"
      "  reversi analyze --from f5d6c3 --all-moves\n"
      "  reversi analyze --after 30 --time 10 game.pgn");
  command.parse();

  AnalyzeOptions options = limit.options();
  options.all_moves = all_moves;
  return input.for_each([&](const TitledPosition& titled) {
    // After Ctrl-C the answer is that of the deepest search that was finished.
    const InterruptScope interrupt;
    options.cancel = &interrupt.flag();
    const Stopwatch watch;
    const Assessment assessment = analyze(titled.position, options);
    write_out(format == Format::kJson ? assessment_json(titled.title, titled.position, assessment, all_moves)
                                      : assessment_text(titled.title, titled.position, assessment, watch.seconds()));
  });
}

}  // namespace reversi::game
