// Perft and the solver, on one thread and on two, each in turns with a peer on one thread: perft with Edax if EDAX
// names its binary, and the solver with Zebra if ZEBRA names scrzebra.
//
//     bench_analysis [FILE.obf...]    With files, it solves those instead of the usual sets. ROUNDS sets the turns.
//
// A peer is timed by its own clock, so that its start-up is left out. Edax needs data/eval.dat beside the binary, and
// Zebra coeffs2.bin.

#include <cstdlib>
#include <fstream>
#include <optional>
#include <sstream>
#include <stdexcept>

#include "bench/tournament.h"
#include "bench/turns.h"
#include "game/search/perft.h"
#include "game/search/solve.h"
#include "helpers/paths.h"
#include "helpers/problems.h"
#include "helpers/process.h"
#include "support/text/format.h"

namespace reversi::test {
namespace {

using namespace game;

constexpr int kPerftDepth = 12;

struct Measurement {
  double seconds = 0;
  std::uint64_t nodes = 0;
  std::vector<int> scores;
};

Measurement our_perft(int threads) {
  PerftOptions options;
  options.threads = threads;
  Measurement result;
  result.seconds =
      seconds_of([&] { result.nodes = perft(start_position(Start::kOthello), kPerftDepth, options)->leaves; });
  return result;
}

Measurement our_solves(const std::vector<Position>& positions, int threads) {
  SolveOptions options;
  options.threads = threads;
  Measurement result;
  result.seconds = seconds_of([&] {
    for (const Position& position : positions) {
      const Solution solution = solve(position, options);
      result.nodes += solution.nodes;
      result.scores.push_back(solution.score.lower);
    }
  });
  return result;
}

/// The path in a variable, or else an empty one.
std::string peer_path(const char* variable) {
  const char* path = std::getenv(variable);
  return path != nullptr ? path : "";
}

/// Runs a peer in its own folder, where it looks for its data.
std::string run_peer(const char* variable, Arguments arguments, std::string_view input = "") {
  const std::string script = R"sh(cd "$(dirname "$0")" && exec "./$(basename "$0")" "$@")sh";
  arguments.insert(arguments.begin(), {"sh", "-c", script, peer_path(variable)});
  const Outcome outcome = run(arguments, input);
  if (outcome.exit_code != 0) throw std::runtime_error(formatted("{} failed: {}", peer_path(variable), outcome.err));
  return outcome.out;
}

/// The words of each row of a table by Edax that starts with a number and `separator`.
std::vector<std::vector<std::string>> table_rows(const std::string& text, char separator) {
  std::vector<std::vector<std::string>> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t end = line.find_first_not_of(" 0123456789");
    if (end == std::string::npos || line[end] != separator || line.find_first_not_of(' ') == end) continue;
    std::replace(line.begin(), line.end(), separator, ' ');
    std::istringstream words(line);
    rows.emplace_back(std::istream_iterator<std::string>(words), std::istream_iterator<std::string>());
  }
  if (rows.empty()) throw std::runtime_error("Edax printed no table");
  return rows;
}

/// Reads "1:02.345".
double clock_seconds(const std::string& text) {
  return 60 * std::stod(text) + std::stod(text.substr(text.find(':') + 1));
}

Measurement edax_perft() {
  // At level 1, the opening book that it insists on making takes no time.
  const TempDir folder;
  const std::string text =
      run_peer("EDAX", {"-n", "1", "-eval-file", "data/eval.dat", "-l", "1", "-book-file", folder.path("book")},
               formatted("perft {}\n", kPerftDepth));
  const std::vector<std::string> row = table_rows(text, ',').back();
  const auto is_clock = [](const std::string& word) { return word.find(':') != std::string::npos; };
  return {
      clock_seconds(row.at(std::find_if(row.begin(), row.end(), is_clock) - row.begin())), std::stoull(row.at(1)), {}};
}

double number_after(const std::string& text, const std::string& label) {
  const std::size_t start = text.rfind(label);
  if (start == std::string::npos) throw std::runtime_error(formatted("Zebra printed no \"{}\"", label));
  return std::stod(text.substr(start + label.size()));
}

Measurement zebra_solves(const std::vector<Position>& positions) {
  std::string problems;
  for (const Position& position : positions) problems += obf_text(position).substr(0, 64 + 2) + "\n";
  const TempDir folder;
  const std::string totals = run_peer(
      "ZEBRA", {"-n", "1", "-b", "0", "-line", "1", "-script", folder.write("in", problems), folder.path("out")});
  Measurement result{
      number_after(totals, "Total time:"), static_cast<std::uint64_t>(number_after(totals, "Total nodes:")), {}};
  // Each line starts with the discs of Black and White, as "51 - 13".
  std::ifstream answers(folder.path("out"));
  for (std::string line; std::getline(answers, line);) {
    const int lead = std::stoi(line) - std::stoi(line.substr(line.find('-') + 1));
    result.scores.push_back(positions.at(result.scores.size()).mover == Cell::kBlack ? lead : -lead);
  }
  return result;
}

void compare(const std::string& name, const std::function<Measurement(int threads)>& ours, const char* peer_variable,
             const std::function<Measurement()>& peer) {
  const char* rounds = std::getenv("ROUNDS");
  const bool has_peer = !peer_path(peer_variable).empty();
  std::vector<std::vector<Measurement>> series(has_peer ? 3 : 2);
  for (int round = std::max(1, rounds != nullptr ? std::atoi(rounds) : 1); round > 0; --round) {
    series[0].push_back(ours(1));
    if (has_peer) series[2].push_back(peer());
    series[1].push_back(ours(2));
  }
  std::vector<Measurement> medians;
  for (std::vector<Measurement>& turns : series) {
    std::sort(turns.begin(), turns.end(), [](const auto& one, const auto& two) { return one.seconds < two.seconds; });
    medians.push_back(turns[turns.size() / 2]);
    if (medians.back().scores != medians.front().scores) throw std::runtime_error(name + ": the scores differ");
  }
  const auto millions = [](const Measurement& measurement) { return static_cast<double>(measurement.nodes) / 1e6; };
  const Measurement& alone = medians[0];
  print_out("{:<28}{:>7.2f} s{:>8.1f} M{:>9.2f} s{:>6.2f}x", name, alone.seconds, millions(alone), medians[1].seconds,
            alone.seconds / medians[1].seconds);
  if (has_peer) {
    print_out("{:>9.2f} s{:>8.1f} M{:>6.2f}x  {}", medians[2].seconds, millions(medians[2]),
              medians[2].seconds / alone.seconds, peer_variable);
  }
  write_out("\n");
  flush_out();
}

void compare_solves(const std::string& name, const std::vector<Position>& positions) {
  compare(
      name, [&](int threads) { return our_solves(positions, threads); }, "ZEBRA",
      [&] { return zebra_solves(positions); });
}

std::vector<Position> positions_in(const std::string& path, std::size_t most = SIZE_MAX) {
  std::vector<Position> positions;
  for (const PublishedProblem& problem : read_problems(path)) {
    if (positions.size() < most) positions.push_back(problem.position);
  }
  return positions;
}

/// One position from each of the first games, whose empty cells go round the four counts from `fewest_empties`.
std::vector<Position> tournament_endgames(const std::string& path, int games, int fewest_empties) {
  std::vector<Position> positions;
  for (const std::string& transcript : transcripts_longer_than(path, 60 - fewest_empties)) {
    if (std::ssize(positions) == games) break;
    positions.push_back(game_after(transcript, 60 - fewest_empties - positions.size() % 4).position());
  }
  return positions;
}

void compare_usual_sets() {
  compare(formatted("perft {}", kPerftDepth), our_perft, "EDAX", edax_perft);
  const auto fforum = public_data_path("fforum-40-59.obf");
  const auto games = public_data_path("tournament-games.txt");
  if (!fforum || !games) return print_out("The solves were {}\n", kNoPublicData);
  compare_solves("FForum 40 to 44", positions_in(*fforum, 5));
  compare_solves("200 games, 15 to 18 empty", tournament_endgames(*games, 200, 15));
  compare_solves("20 games, 19 to 22 empty", tournament_endgames(*games, 20, 19));
}

}  // namespace
}  // namespace reversi::test

int main(int argc, char** argv) try {
  using namespace reversi;
  print_out("{:<28}{:>19}{:>18}{:>28}\n", "Analysis", "one thread, nodes", "two, speed-up", "peer, nodes, our lead");
  if (argc == 1) test::compare_usual_sets();
  for (const std::string path : std::span(argv + 1, argc - 1)) {
    test::compare_solves(path.substr(path.rfind('/') + 1), test::positions_in(path));
  }
} catch (const std::exception& failure) {
  reversi::print_err("bench_analysis: {}\n", failure.what());
  return 1;
}
