#include "marking/trial/reader.h"

#include <algorithm>
#include <random>
#include <sstream>

namespace reversi::marking {
namespace {

struct Sample {
  const char* name;
  std::string input;
};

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

/// Returns a board of each size, the smallest first. Some rows are empty, and the titles vary as the suite's do.
std::vector<checker::TitledBoard> boards_of_every_size(Size capacity) {
  std::vector<checker::TitledBoard> boards;
  std::minstd_rand random(static_cast<unsigned>(capacity.area()));
  const std::array<std::string, 3> titles{"T", "  a title of 3 words", std::string(200, 'x')};
  for (int index = 0; index < capacity.area(); ++index) {
    const Size size{1 + index % capacity.columns, 1 + index / capacity.columns};
    Position position{Board(size), random() % 2 == 0 ? Cell::kBlack : Cell::kWhite};
    for (int cell = 0; cell < size.area(); ++cell) {
      const Square square{cell / size.columns, cell % size.columns};
      if ((index + square.row) % 4 != 3) position.board.put(square, static_cast<Cell>(random() % 3));
    }
    boards.push_back({titles.at(index % 7 < 5 ? 0 : index % 7 - 4), position});
  }
  std::stable_sort(boards.begin(), boards.end(), [](const auto& a, const auto& b) {
    return a.position.board.size().area() < b.position.board.size().area();
  });
  return boards;
}

struct Reading {
  explicit Reading(const std::string& line) {
    std::istringstream(line) >> result >> size.columns >> size.rows >> player >> cells;
  }

  int result = 0;
  Size size;
  int player = 0;
  std::string cells;
};

std::optional<ReaderMistake> mistake_in(const Reading& reading, const Position& right) {
  const Size size = right.board.size();
  const std::string board = formatted("{}x{}", size.columns, size.rows);
  if (reading.size != size && reading.size == Size{size.rows, size.columns})
    return {{"misreads-board", "swaps the numbers of columns and rows", " for a board of " + board}};
  if (reading.result == 0) return {{"refuses-valid-board", "returns false for a valid board", " of " + board}};
  if (reading.size != size) {
    return {{"misreads-board", "reads the size wrongly",
             formatted(": it gives {}x{} for a board of {}", reading.size.columns, reading.size.rows, board)}};
  }
  if (reading.player != static_cast<int>(right.mover)) {
    return {{"misreads-board", "reads the player wrongly",
             formatted(" when {} is to move", right.mover == Cell::kWhite ? "White" : "Black")}};
  }
  constexpr std::array kCells{"empty", "black", "white", "without a valid value"};
  for (int index = 0; index < std::min<int>(size.area(), static_cast<int>(reading.cells.size())); ++index) {
    const Square square{index / size.columns, index % size.columns};
    const auto expected = static_cast<int>(right.board.at(square));
    const int given = std::clamp(reading.cells[index] - '0', 0, +PROBE_STRAY);
    if (given == expected) continue;
    return {{"misreads-board", "reads the cells wrongly",
             formatted(": it leaves [{}][{}] {} on a board of {}, where that cell is {}", square.row, square.column,
                       kCells.at(given), board, kCells.at(expected))}};
  }
  return std::nullopt;
}

const char* how_it_stops(const Observation& seen) {
  if (seen.record.probe_stage == PROBE_HUNG) return "never returns";
  return seen.aborted() ? "aborts" : seen.exited() ? "calls exit" : "crashes";
}

/// Returns what is wrong with the first of the samples that readGameBoard does not refuse, or nothing.
std::string first_accepted(const Probe& probe, Build build, unsigned stand_ins, std::span<const Sample> samples) {
  std::vector<ProbeRequest> jobs;
  jobs.reserve(samples.size());
  for (const Sample& sample : samples) jobs.push_back({sample.input, stand_ins, false, PROBE_READ});
  const std::vector<Observation> seen = probe.run(build, jobs);
  for (std::size_t index = 0; index < jobs.size(); ++index) {
    if ((seen[index].record.probe_missing >> PROBE_READ_GAME_BOARD & 1) != 0) return "readGameBoard is missing";
    // The assignment asks for assertions here too, so a debug build may abort.
    if (seen[index].returned(0) || (build == Build::kDebug && seen[index].aborted())) continue;
    return formatted("readGameBoard should return false for {}, but it {}", samples[index].name,
                     seen[index].describe());
  }
  return "";
}

std::string why_no_bonus_in(Build build, const Probe& probe, unsigned stand_ins, Size capacity) {
  // Most solutions keep the skeleton's reader, which already fails the first sample.
  const std::vector<Sample> samples = malformed_samples();
  for (const std::span<const Sample> some : {std::span(samples).first(1), std::span(samples).subspan(1)}) {
    if (std::string problem = first_accepted(probe, build, stand_ins, some); !problem.empty()) return problem;
  }
  for (const std::vector<checker::TitledBoard>& boards : {boards_of_every_size(capacity), {}}) {
    if (const auto mistake = first_reader_mistake(probe, build, stand_ins, boards, PROBE_NONE))
      return "readGameBoard " + mistake->words + mistake->detail;
  }
  return "";
}

}  // namespace

std::optional<ReaderMistake> first_reader_mistake(const Probe& probe, Build build, unsigned stand_ins,
                                                  std::span<const checker::TitledBoard> boards, int unread) {
  const std::string input = checker::input_of(boards);
  const Observation seen =
      probe.run(build, {input, stand_ins, false, PROBE_READ, 0, static_cast<int>(boards.size()) + 1, unread});
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const Position& right = boards[index].position;
    if (index == seen.readings.size()) {
      return {{"stops-on-valid-board", formatted("{} on a valid board", how_it_stops(seen)),
               formatted(" of {}x{}", right.board.size().columns, right.board.size().rows)}};
    }
    if (std::optional<ReaderMistake> mistake = mistake_in(Reading(seen.readings[index]), right)) return mistake;
  }
  const bool has_returned = seen.readings.size() > boards.size();
  if (has_returned && Reading(seen.readings.back()).result == 0) return std::nullopt;
  return {
      {"end-of-input", formatted("{} at the end of the input", has_returned ? "returns true" : how_it_stops(seen))}};
}

std::string why_no_bonus(const Probe& probe, unsigned stand_ins, Size capacity) {
  std::string problem = why_no_bonus_in(Build::kDebug, probe, stand_ins, capacity);
  if (!problem.empty()) return problem;
  problem = why_no_bonus_in(Build::kRelease, probe, stand_ins, capacity);
  return problem.empty() ? "" : "with NDEBUG, which removes every assert, " + problem;
}

}  // namespace reversi::marking
