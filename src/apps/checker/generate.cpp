#include "apps/checker/generate.h"

#include <limits>

#include "apps/parser/options.h"
#include "checker/boards/generator.h"
#include "checker/boards/suite.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi::checker {

int run_generate(Command& command) {
  constexpr std::uint64_t kLargest = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t count = 100;
  std::uint64_t seed = 1;
  Size size;
  BoardKind kind = BoardKind::kMixed;
  bool suite = false;
  command.integer("--count", count, 0, kLargest, "How many boards (default 100)");
  command.integer("--seed", seed, 0, kLargest, "One seed gives the same boards on every platform (default 1)");
  add_board_size_option(command, size, "Columns and rows of every board (default: games 8x8, the rest any size)");
  command.choice("--kind", kind,
                 {{"mixed", BoardKind::kMixed},
                  {"games", BoardKind::kGames},
                  {"random", BoardKind::kRandom},
                  {"aimed", BoardKind::kAimed}},
                 "Positions from games, random fills, cases aimed at mistakes, or each in turn (the default)");
  command.flag("--suite", suite, "Write the built-in suite of 'reversi check' instead");
  for (const char* option : {"--count", "--seed", "--size", "--kind"}) command.exclude_each_other("--suite", option);
  command.footer(
      "Examples:\n"
      "  reversi generate --count 500 --seed 7 > big_in && reversi big_in > big_out\n"
      "  reversi generate --count 20 --size 6x4 --kind aimed");
  command.parse();

  if (suite) {
    write_out(input_of(built_in_suite()));
    return kExitSuccess;
  }
  Generator generator(seed, kind, command.given("--size") ? std::optional(size) : std::nullopt);
  for (; count > 0; --count) {
    const TitledBoard board = generator.next();
    write_out(input_text(board.title, board.position));
  }
  return kExitSuccess;
}

}  // namespace reversi::checker
