#pragma once

// Calls of the solution's functions, as the probe takes them and as a student can repeat them.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "marking/facts/probe/probe.h"
#include "rules/position.h"

namespace reversi::check {

inline constexpr std::array<std::string_view, PROBE_FUNCTIONS> kFunctionNames{
    "checkstate", "canPlayAt", "numReverseDirection", "numAllReverse", "readGameBoard"};

/// A GameBoard. Its size, player and cells may be ones that no Position has.
struct StagedBoard {
  StagedBoard() = default;
  explicit StagedBoard(const Position& position);

  char& at(Square square) { return cells[square.row * head.probe_columns + square.column]; }

  ProbeBoard head{};
  std::string cells;
};

[[nodiscard]] ProbeCall call_at(Square square, Direction direction, int expected);

/// Adds a board to a job, unless it has no calls.
void append_calls(std::string& job, const StagedBoard& board, std::vector<ProbeCall> calls);

/// One call with its board as the function saw it.
struct Call {
  /// The one that a record of `job` points to.
  Call(int called, std::string_view job, const ProbeRecord& record);

  /// Such as "canPlayAt(board, 0, 2)".
  [[nodiscard]] std::string text() const;

  /// Such as "a board of 3x2 with Black to move". The discs are left to the listing.
  [[nodiscard]] std::string board_in_brief() const;

  /// This call alone, for the probe.
  [[nodiscard]] std::string job() const;

  /// Two statements of C.
  [[nodiscard]] std::string listing(bool with_title) const;

  int function;
  StagedBoard board;
  ProbeCall arguments{};
};

}  // namespace reversi::check
