// Perft, lookahead, `analyze` and `solve` on 8x8 and on larger boards, each on one thread.
//
// If BEFORE names the `reversi` of another build, the two run in turns, and they must print the same answers. ROUNDS
// sets the number of turns.

#include <cstdlib>
#include <stdexcept>

#include "bench/turns.h"
#include "core/printing/board_text.h"
#include "helpers/paths.h"
#include "helpers/process.h"
#include "helpers/reference.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

/// A larger board gets a shallower search, so that each job takes a few seconds at most.
struct Workload {
  int side;
  int perft_depth;
  int lookahead;
  int analyze_depth;
  int empties_to_solve;
};

constexpr Workload kWorkloads[] = {{8, 10, 8, 10, 16}, {10, 10, 5, 6, 15}, {12, 9, 4, 5, 14}, {24, 9, 2, 3, 13}};
constexpr int kPositions = 20;

/// Positions from all stages of one random game.
std::string boards_of_a_game(Size size) {
  const std::vector<Position> game = positions_from_games(size.area() - 20, 1, size);
  std::string boards;
  for (int index = 0; index < kPositions; ++index) boards += input_text("", game[index * game.size() / kPositions]);
  return boards;
}

std::string endgames(Size size, int empties) {
  std::string boards;
  for (int seed = 1; seed <= kPositions; ++seed) boards += input_text("", endgame_from_play(seed, empties, size));
  return boards;
}

/// Of a search only the scores count, since its nodes and its choice among equal lines depend on the table's keys.
std::string answers_in(const std::string& output) {
  constexpr std::string_view kKey = R"("score":)";
  std::string scores;
  for (std::size_t at = output.find(kKey); at != std::string::npos; at = output.find(kKey, at + 1)) {
    scores += output.substr(at, output.find(',', at) - at);
  }
  return scores.empty() ? output : scores;
}

void measure(const std::string& name, const Arguments& arguments, const std::string& input = "") {
  std::vector<std::string> programs{program_path()};
  if (const char* before = std::getenv("BEFORE")) programs.emplace_back(before);
  std::vector<std::string> answers(programs.size());
  std::vector<std::function<void()>> contenders(programs.size());
  for (std::size_t index = 0; index < programs.size(); ++index) {
    contenders[index] = [&, index] {
      Arguments command = arguments;
      command.insert(command.begin(), programs[index]);
      const Outcome outcome = run_as_given(command, input);
      if (outcome.exit_code != 0) throw std::runtime_error(formatted("{} failed: {}", name, outcome.err));
      answers[index] = answers_in(outcome.out);
    };
  }
  const char* rounds = std::getenv("ROUNDS");
  const std::vector<double> seconds =
      median_seconds_in_turns(std::max(1, rounds != nullptr ? std::atoi(rounds) : 1), contenders);
  if (answers.front() != answers.back()) throw std::runtime_error(name + ": the answers differ");
  print_out("{:<40}{:>8.3f} s", name, seconds[0]);
  if (seconds.size() > 1) print_out("{:>8.3f} s{:>9.1f}x", seconds[1], seconds[1] / seconds[0]);
  write_out("\n");
  flush_out();
}

void measure(const Workload& work) {
  const Size size{work.side, work.side};
  const std::string board = formatted("{0}x{0}", work.side);
  const std::string level = std::to_string(work.lookahead);
  measure(formatted("{}: perft {}", board, work.perft_depth),
          {"perft", std::to_string(work.perft_depth), "--size", board, "--threads", "1"});
  measure(formatted("{}: 4 games at lookahead {}", board, level),
          {"play", "--size", board, "--black", level, "--white", level, "--games", "4", "--seed", "1", "--threads", "1",
           "--format", "json"});
  measure(formatted("{}: {} analyses to depth {}", board, kPositions, work.analyze_depth),
          {"analyze", "--depth", std::to_string(work.analyze_depth), "--format", "json"}, boards_of_a_game(size));
  measure(formatted("{}: {} solves of {} empty cells", board, kPositions, work.empties_to_solve),
          {"solve", "--format", "json"}, endgames(size, work.empties_to_solve));
}

}  // namespace
}  // namespace reversi::test

int main() try {
  reversi::print_out("{:<40}{:>10}{:>10}{:>10}\n", "Large boards", "now", "before", "speed-up");
  for (const auto& work : reversi::test::kWorkloads) reversi::test::measure(work);
} catch (const std::exception& failure) {
  reversi::print_err("bench_large_boards: {}\n", failure.what());
  return 1;
}
