#include "game/search/perft.h"

#include "apps/common/isa.h"
#include "apps/game/commands.h"
#include "apps/parser/options.h"
#include "core/printing/notation.h"
#include "support/io/failure.h"
#include "support/jobs/progress.h"
#include "support/text/format.h"

namespace reversi::game {

int run_perft(Command& command) {
  // No game is longer than a move and a pass for each cell.
  constexpr int kLongestGame = 2 * kMaxSide * kMaxSide;
  int depth = 0;
  Start start = Start::kOthello;
  Size size = kStandardSize;
  bool divide = false;
  PerftOptions options;
  command.integer("DEPTH", depth, 0, kLongestGame, "Plies to play");
  command.require("DEPTH");
  add_start_option(command, start);
  add_game_size_option(command, size);
  command.flag("--divide", divide, "Also print the count after each first move");
  add_threads_option(command, options.threads);
  command.footer("A pass is a ply, and a game that ends earlier counts once. The last line is the count alone.");
  command.parse();

  ProgressLine progress;
  options.isa = chosen_isa();
  options.progress = [&progress](std::size_t done, std::size_t parts) { progress.show_bar(done, parts, "subtrees"); };
  const PerftCount count = perft(start_position(start, size), depth, options).value();
  progress.clear();

  if (divide) {
    for (const PerftBranch& branch : count.branches) print_out("{} {}\n", move_name(branch.move), branch.leaves);
    write_out("\n");
  }
  print_out("{}\n", count.leaves);
  return kExitSuccess;
}

}  // namespace reversi::game
