#pragma once

// This writes calls of the solution's functions, both for the probe and for a student to repeat.

#include <span>
#include <string>
#include <string_view>

#include "marking/compile/interface.h"
#include "marking/trial/checks.h"

namespace reversi::marking {

/// This describes a GameBoard. Its size, player and cells may be ones that no Position has.
struct StagedBoard {
  StagedBoard() = default;
  explicit StagedBoard(const Position& position);

  char& at(Square square) { return cells[square.row * head.probe_columns + square.column]; }

  /// Says which function and which check the calls on this board are for.
  void aim(int function, CheckName check);

  ProbeBoard head{};
  std::string cells;
};

[[nodiscard]] ProbeCall call_at(Square square, Direction direction, int expected);

/// Adds a board to a job's bytes, unless it has no calls.
void append_calls(std::string& bytes, const StagedBoard& board, std::span<const ProbeCall> calls);

/// This holds one call, with its board as the function sees it.
struct Call {
  Call(std::string_view bytes, ProbePlace place);
  Call(int function, const CheckRow& check, const InvalidCall& invalid_call);

  /// Returns a text such as "canPlayAt(board, 0, 2)".
  [[nodiscard]] std::string text(const Signature& signature) const;

  /// Returns a text such as "a board of 3x2 with Black to move". The discs are left to the listing.
  [[nodiscard]] std::string board_in_brief() const;

  /// Returns a job for the probe that makes only this call.
  [[nodiscard]] std::string bytes() const;

  /// Returns two statements of C, in the solution's own names.
  [[nodiscard]] std::string listing(const Names& names, const Signature& signature) const;

  StagedBoard board;
  ProbeCall arguments{};
};

}  // namespace reversi::marking
