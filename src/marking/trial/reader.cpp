#include "marking/trial/reader.h"

namespace reversi::marking {
namespace {

struct Sample {
  const char* name;
  std::string input;
};

std::vector<Sample> good_samples() {
  std::string largest = "Eight by eight\n8 8 W\n";
  for (int row = 0; row < 8; ++row) largest += row % 2 == 0 ? "BW BW BW\n" : "        \n";
  return {{"a valid 3x2 board", "T\n3 2 B\n WB\nB W\n\n"},
          {"a valid 1x1 board", "T\n1 1 W\n \n\n"},
          {"a valid 8x8 board", largest + '\n'}};
}

/// Only what the assignment plainly forbids. Trimmed rows, CRLF and a missing last empty line may be read or refused.
std::vector<Sample> malformed_samples() {
  std::string tall = "T\n1 26 B\n";
  for (int row = 0; row < 26; ++row) tall += "B\n";
  return {{"a board whose player is X", "T\n3 2 X\n WB\nB W\n\n"},
          {"a size line without a player", "T\n3 2\n WB\nB W\n\n"},
          {"a size that is not a number", "T\nthree 2 B\n WB\nB W\n\n"},
          {"a fourth item on the size line", "T\n3 2 B 7\n WB\nB W\n\n"},
          {"a board of 0 columns", "T\n0 2 B\n\n\n\n"},
          {"a board of 0 rows", "T\n3 0 B\n\n"},
          {"a negative size", "T\n-3 2 B\n WB\nB W\n\n"},
          {"a board of 26 columns", "T\n26 1 B\n" + std::string(26, 'B') + "\n\n"},
          {"a board of 26 rows", tall + '\n'},
          {"a board with Q in a cell", "T\n3 2 B\n WB\nBQW\n\n"},
          {"a disc beyond the last column", "T\n3 2 B\n WBW\nB W\n\n"},
          {"a board with too few rows", "T\n3 4 B\n WB\nB W\n\n"},
          {"a board with too many rows", "T\n3 2 B\n WB\nB W\nWWW\n\n"},
          {"input that ends after the title", "T\n"},
          {"input that ends among the rows", "T\n3 2 B\n WB\n"}};
}

/// What is wrong with the first sample that readGameBoard does not answer with `expected`, or nothing.
std::string misreading_in(const Probe& probe, Build build, unsigned stand_ins, bool expected) {
  const std::vector<Sample> samples = expected ? good_samples() : malformed_samples();
  // The assignment asks for assertions here too, so a debug build may abort.
  const auto is_right = [&](const Observation& seen) {
    return seen.returned(expected ? 1 : 0) || (!expected && build == Build::kDebug && seen.aborted());
  };
  std::vector<ProbeRequest> jobs;
  jobs.reserve(samples.size());
  for (const Sample& sample : samples) jobs.push_back({sample.input, stand_ins, false, PROBE_READ});
  const std::vector<Observation> seen = probe.run(build, jobs);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if (is_right(seen[index])) continue;
    if ((seen[index].record.probe_missing >> PROBE_READ_GAME_BOARD & 1) != 0) return "readGameBoard is missing";
    return formatted("readGameBoard should return {} for {}, but {} NDEBUG it {}", expected, samples[index].name,
                     build == Build::kDebug ? "without" : "with", seen[index].describe());
  }
  return "";
}

}  // namespace

std::string first_misreading(const Probe& probe, unsigned stand_ins) {
  for (const Build build : {Build::kRelease, Build::kDebug}) {
    for (const bool is_good : {true, false}) {
      if (std::string problem = misreading_in(probe, build, stand_ins, is_good); !problem.empty()) return problem;
    }
  }
  return "";
}

}  // namespace reversi::marking
