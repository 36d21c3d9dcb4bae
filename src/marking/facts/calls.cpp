#include "marking/facts/calls.h"

#include <algorithm>
#include <cstring>

#include "io/format.h"

namespace reversi::check {
namespace {

static_assert(PROBE_NONE == static_cast<int>(Cell::kEmpty) && PROBE_BLACK == static_cast<int>(Cell::kBlack) &&
              PROBE_WHITE == static_cast<int>(Cell::kWhite));

signed char small(int number) { return static_cast<signed char>(number); }

template <class Bytes>
void append_bytes(std::string& job, const Bytes& bytes) {
  job.append(reinterpret_cast<const char*>(&bytes), sizeof bytes);
}

/// The solution could have written anything into the record.
template <class Bytes>
Bytes bytes_at(std::string_view job, int offset) {
  Bytes bytes{};
  const std::string_view part = job.substr(std::min<std::size_t>(offset, job.size()), sizeof bytes);
  std::memcpy(&bytes, part.data(), part.size());
  return bytes;
}

const char* cell_in_c(int cell) { return std::array{"NONE", "BLACK", "WHITE", "WHITE + 1"}[cell & 3]; }

std::string arguments_text(int function, const ProbeCall& call) {
  std::string text;
  if (function != PROBE_CHECKSTATE) text += formatted(", {}, {}", int{call.probe_row}, int{call.probe_col});
  if (function == PROBE_NUM_REVERSE_DIRECTION) {
    text += formatted(", {}, {}", int{call.probe_dir_row}, int{call.probe_dir_col});
  }
  return text;
}

}  // namespace

StagedBoard::StagedBoard(const Position& position) {
  const Size size = position.board.size();
  head.probe_columns = head.probe_claimed_columns = small(size.columns);
  head.probe_rows = head.probe_claimed_rows = small(size.rows);
  head.probe_player = small(static_cast<int>(position.mover));
  for (int index = 0; index < size.area(); ++index) {
    cells += static_cast<char>(position.board.at({index / size.columns, index % size.columns}));
  }
}

ProbeCall call_at(Square square, Direction direction, int expected) {
  return {small(square.row), small(square.column), small(direction.rows), small(direction.columns), small(expected), 0};
}

void append_calls(std::string& job, const StagedBoard& board, std::vector<ProbeCall> calls) {
  if (calls.empty()) return;
  append_bytes(job, board.head);
  job += board.cells;
  calls.back().probe_is_last = 1;
  for (const ProbeCall& call : calls) append_bytes(job, call);
}

Call::Call(int called, std::string_view job, const ProbeRecord& record)
    : function(called), arguments(bytes_at<ProbeCall>(job, record.probe_call_at)) {
  ProbeBoard& head = board.head = bytes_at<ProbeBoard>(job, record.probe_board_at);
  const Size size{std::clamp<int>(head.probe_columns, 1, kMaxSide), std::clamp<int>(head.probe_rows, 1, kMaxSide)};
  head.probe_columns = small(size.columns);
  head.probe_rows = small(size.rows);
  board.cells = job.substr(std::min(record.probe_board_at + sizeof head, job.size()), size.area());
  board.cells.resize(size.area());
  const Square square{arguments.probe_row, arguments.probe_col};
  if (head.probe_places_disc != 0 && size.contains(square)) board.at(square) = head.probe_player;
}

std::string Call::job() const {
  StagedBoard placed = board;
  placed.head.probe_places_disc = 0;
  std::string bytes;
  append_calls(bytes, placed, {arguments});
  return bytes;
}

std::string Call::text() const {
  return formatted("{}(board{})", kFunctionNames.at(function), arguments_text(function, arguments));
}

std::string Call::board_in_brief() const {
  const ProbeBoard& head = board.head;
  return formatted("a board of {}x{} with {} to move", int{head.probe_columns}, int{head.probe_rows},
                   head.probe_player == PROBE_WHITE ? "White" : "Black");
}

std::string Call::listing(bool with_title) const {
  constexpr int kDiscsInALine = 5;
  const ProbeBoard& head = board.head;
  std::string call = formatted("{}({}{});\n", kFunctionNames.at(function), head.probe_is_null != 0 ? "NULL" : "&board",
                               arguments_text(function, arguments));
  if (head.probe_is_null != 0) return call;
  std::string discs;
  for (int index = 0, count = 0; index < static_cast<int>(board.cells.size()); ++index) {
    if (board.cells[index] == PROBE_NONE) continue;
    discs += count == 0 ? ",\n    .state = {" : count % kDiscsInALine == 0 ? ",\n              " : ", ";
    discs += formatted("[{}][{}] = {}", index / head.probe_columns, index % head.probe_columns,
                       cell_in_c(board.cells[index]));
    ++count;
  }
  return formatted("GameBoard board = {{.nColumns = {}, .nRows = {}, .player = {}{}{}}};\n{}",
                   int{head.probe_claimed_columns}, int{head.probe_claimed_rows}, cell_in_c(head.probe_player),
                   with_title ? R"(, .title = "T")" : "", discs.empty() ? "" : discs + '}', call);
}

}  // namespace reversi::check
