#include "game/search/solve.h"

#include <chrono>
#include <optional>
#include <string>

#include "apps/common/isa.h"
#include "apps/game/commands.h"
#include "apps/game/position_input.h"
#include "apps/game/solution_report.h"
#include "apps/parser/options.h"
#include "support/io/interrupt.h"
#include "support/jobs/progress.h"
#include "support/jobs/stopwatch.h"
#include "support/text/format.h"

namespace reversi::game {
namespace {

/// Prints the answer, which after Ctrl-C is whatever has been proved.
Solution print_solution(const TitledPosition& titled, SolveOptions options, Format format) {
  const Stopwatch watch;
  const InterruptScope interrupt;
  ProgressLine progress;
  options.cancel = &interrupt.flag();
  options.progress = [&](const Solution& so_far) { progress.show(progress_text(so_far, watch.seconds())); };
  Solution solution = solve(titled.position, options);
  progress.clear();
  write_out(format == Format::kJson ? solution_json(titled.title, titled.position, solution, options.all_moves)
                                    : solution_text(titled.title, titled.position, solution, watch.seconds()));
  flush_out();
  return solution;
}

}  // namespace

int run_solve(Command& command) {
  constexpr int kMegabyteBits = 20;
  SolveOptions options;
  Format format = Format::kText;
  int megabytes = kDefaultTableBytes >> kMegabyteBits;
  double seconds = 0;
  command.flag("--all-moves", options.all_moves, "Score every legal move, not only the best");
  add_threads_option(command, options.threads);
  command.seconds("--time", seconds, 0.001, 1e9, "Give up on a position after this long, with the bounds proved");
  command.seconds("--time-limit", seconds, 0.001, 1e9, "The same as --time");
  command.exclude_each_other("--time", "--time-limit");
  command.integer("--hash", megabytes, 1, 1 << 18,
                  formatted("The most megabytes for the table of positions (default {})", megabytes));
  add_format_option(command, format);
  PositionInput input(command);
  command.footer(
      "The margin is the final lead of the side to move; empty cells go to the winner.\n"
      "With more than about 26 empty cells, `reversi analyze` gives an estimate instead.");
  command.parse();

  options.isa = chosen_isa();
  options.table_bytes = static_cast<std::size_t>(megabytes) << kMegabyteBits;
  if (seconds > 0) options.time_limit = std::chrono::duration<double>(seconds);
  std::optional<std::string> advised_path;
  return input.for_each([&](const TitledPosition& titled) {
    if (print_solution(titled, options, format).complete || advised_path == titled.path) return;
    advised_path = titled.path;
    print_err("reversi: the solve was stopped; for a move and an estimate, {}: reversi analyze{}\n",
              titled.path == "-" ? "give the same input to" : "run", input.arguments_for(titled.path));
  });
}

}  // namespace reversi::game
