#pragma once

// Calls of the solution's functions, as the probe takes them and as a student can repeat them.

#include <span>
#include <string>
#include <string_view>

#include "marking/compile/interface.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

/// A GameBoard. Its size, player and cells may be ones that no Position has.
struct StagedBoard {
  StagedBoard() = default;
  explicit StagedBoard(const Position& position);

  char& at(Square square) { return cells[square.row * head.probe_columns + square.column]; }

  /// Says whose calls follow.
  void aim(int function, CheckName check);

  ProbeBoard head{};
  std::string cells;
};

[[nodiscard]] ProbeCall call_at(Square square, Direction direction, int expected);

/// Adds a board to a job's bytes, unless it has no calls.
void append_calls(std::string& bytes, const StagedBoard& board, std::span<const ProbeCall> calls);

/// One call with its board as the function sees it.
struct Call {
  Call(std::string_view bytes, ProbePlace place);
  Call(int function, const CheckRow& check, const Breach& breach);

  /// Such as "canPlayAt(board, 0, 2)".
  [[nodiscard]] std::string text(const Signature& signature) const;

  /// Such as "a board of 3x2 with Black to move". The discs are left to the listing.
  [[nodiscard]] std::string board_in_brief() const;

  /// This call alone, for the probe.
  [[nodiscard]] std::string bytes() const;

  /// Two statements of C, in the solution's own names.
  [[nodiscard]] std::string listing(const Names& names, const Signature& signature) const;

  StagedBoard board;
  ProbeCall arguments{};
};

}  // namespace reversi::marking
