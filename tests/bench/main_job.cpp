// The main job beside the plain solution: whole programs, from start to exit.

#include <unistd.h>

#include <cstdlib>

#include "bench/turns.h"
#include "core/printing/board_text.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "helpers/samples.h"
#include "support/io/failure.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

constexpr int kRounds = 9;

struct Contender {
  const char* name;
  Arguments arguments;
};

std::string game_boards(int count) {
  std::string text;
  int number = 0;
  for (const Position& position : positions_from_games(count, 1))
    text += input_text(formatted("BOARD {}", ++number), position);
  return text;
}

std::string mixed_boards(int count) {
  Rng rng(2);
  std::string text;
  for (int number = 1; number <= count; ++number) {
    text += oracle::input(formatted("BOARD {}", number),
                          random_board(rng, {rng.between(1, kMaxSide), rng.between(1, kMaxSide)}));
  }
  return text;
}

void run_or_throw(const Arguments& arguments, const std::string& in, const std::string& out = "/dev/null") {
  if (run_on_files(arguments, in, out).exit_code != 0) throw Failure(arguments[0] + " failed, or its output differs");
}

Arguments into_pipe(Arguments arguments) {
  arguments.insert(arguments.begin(), {"sh", "-c", R"("$@" | cat > /dev/null)", "sh"});
  return arguments;
}

void compare_programs(const char* heading, const std::string& input, int boards) {
  const std::vector<Contender> contenders{
      {"plain solution", {PLAIN_SOLUTION}},
      {"reversi", {program_path()}},
      {"reversi, portable code", {"env", "REVERSI_ISA=portable", program_path()}},
      {"reversi --engine contracts", {program_path(), "--engine", "contracts"}},
      {"C loop over computeBestMove", {LEGACY_SOLUTION}},
  };
  const TempDir folder;
  const std::string expected = folder.path("expected");
  run_or_throw({PLAIN_SOLUTION}, input, expected);
  std::vector<std::function<void()>> runs;
  for (const Contender& contender : contenders) {
    run_or_throw(contender.arguments, input, folder.path("actual"));
    run_or_throw({"cmp", expected, "-"}, folder.path("actual"));
    runs.emplace_back([&] { run_or_throw(contender.arguments, input); });
  }
  sync();  // Otherwise the kernel writes those outputs to the disk during the first rounds.
  const std::vector<double> seconds = median_seconds_in_turns(kRounds, runs);

  print_out("\n{} {} (all outputs equal)\n", boards, heading);
  for (std::size_t index = 0; index < contenders.size(); ++index) {
    print_out("  {:<30}{:>9.1f} ms{:>8.0f} ns a board{:>8.1f}x\n", contenders[index].name, seconds[index] * 1e3,
              seconds[index] * 1e9 / boards, seconds[0] / seconds[index]);
  }
  const std::vector<double> piped = median_seconds_in_turns(
      kRounds,
      {[&] { run_or_throw(into_pipe({program_path()}), input); }, [&] { run_or_throw(into_pipe({"cat"}), expected); }});
  print_out("  through a pipe: reversi {:.1f} ms, cat of the same output {:.1f} ms\n", piped[0] * 1e3, piped[1] * 1e3);
}

/// A child's own peak would count the memory of this process, which it starts as a copy of. So the shell holds the
/// input open after the last board, and looks at the program while it waits for more.
std::string peak_memory(const std::string& input, const TempDir& folder) {
  const char* const script =
      R"(mkfifo "$2"; "$0" < "$2" > /dev/null & { cat "$1"; grep VmHWM /proc/$!/status >&3; } 3>&1 > "$2"; wait; rm "$2")";
  const std::string line = run({"sh", "-c", script, program_path(), input, folder.path("fifo")}).out;
  const std::size_t number = line.find_first_of("123456789");
  return number == std::string::npos ? "unknown" : formatted("{:.1f} MB", std::atof(&line[number]) / 1024);
}

void measure_growth(const std::string& input, const TempDir& folder) {
  const std::string tenfold = folder.path("tenfold");
  Arguments cat(11, input);
  cat[0] = "cat";
  run_or_throw(cat, "/dev/null", tenfold);
  const std::vector<double> seconds = median_seconds_in_turns(
      kRounds, {[&] { run_or_throw({program_path()}, input); }, [&] { run_or_throw({program_path()}, tenfold); }});
  print_out("  ten times the input: {:.1f} times the time; peak memory {}, then {}\n", seconds[1] / seconds[0],
            peak_memory(input, folder), peak_memory(tenfold, folder));
}

}  // namespace
}  // namespace reversi::test

int main() try {
  using namespace reversi::test;
  constexpr int kGameBoards = 300'000;
  constexpr int kMixedBoards = 100'000;
  const TempDir folder;
  const std::string games = folder.write("games", game_boards(kGameBoards));
  compare_programs("8x8 positions from games", games, kGameBoards);
  measure_growth(games, folder);
  compare_programs("random boards from 1x1 to 25x25", folder.write("mixed", mixed_boards(kMixedBoards)), kMixedBoards);
  return 0;
} catch (const std::exception& failure) {
  reversi::report_failure(failure);
  return 1;
}
