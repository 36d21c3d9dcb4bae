#include "marking/trial/calls.h"

#include <algorithm>
#include <cstring>

namespace reversi::marking {
namespace {

static_assert(PROBE_NONE == static_cast<int>(Cell::kEmpty) && PROBE_BLACK == static_cast<int>(Cell::kBlack) &&
              PROBE_WHITE == static_cast<int>(Cell::kWhite));

signed char small(int number) { return static_cast<signed char>(number); }

/// The solution could have written anything into the record.
template <class Bytes>
Bytes bytes_at(std::string_view job, int offset) {
  Bytes bytes{};
  const std::string_view part = job.substr(std::min<std::size_t>(offset, job.size()), sizeof bytes);
  std::memcpy(&bytes, part.data(), part.size());
  return bytes;
}

std::string call_in_c(const Signature& signature, const std::string& board, const ProbeCall& call) {
  return signature.call({board, std::to_string(call.probe_row), std::to_string(call.probe_col),
                         std::to_string(call.probe_dir_row), std::to_string(call.probe_dir_col)},
                        "board");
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

void StagedBoard::aim(int function, CheckName check) {
  head.probe_function = small(function);
  head.probe_group = small(group_of(function, check));
}

ProbeCall call_at(Square square, Direction direction, int expected) {
  return {small(square.row), small(square.column), small(direction.rows), small(direction.columns), small(expected), 0};
}

void append_calls(std::string& bytes, const StagedBoard& board, std::span<const ProbeCall> calls) {
  if (calls.empty()) return;
  bytes.append(reinterpret_cast<const char*>(&board.head), sizeof board.head).append(board.cells);
  for (ProbeCall call : calls) {
    call.probe_is_last = 0;
    bytes.append(reinterpret_cast<const char*>(&call), sizeof call);
  }
  static_assert(offsetof(ProbeCall, probe_is_last) == sizeof(ProbeCall) - 1);
  bytes.back() = 1;
}

Call::Call(std::string_view bytes, ProbePlace place) : arguments(bytes_at<ProbeCall>(bytes, place.probe_call_at)) {
  ProbeBoard& head = board.head = bytes_at<ProbeBoard>(bytes, place.probe_board_at);
  const Size size{std::clamp<int>(head.probe_columns, 1, kMaxSide), std::clamp<int>(head.probe_rows, 1, kMaxSide)};
  head.probe_columns = small(size.columns);
  head.probe_rows = small(size.rows);
  board.cells = bytes.substr(std::min(place.probe_board_at + sizeof head, bytes.size()), size.area());
  board.cells.resize(size.area());
  const Square square{arguments.probe_row, arguments.probe_col};
  if (std::exchange(head.probe_places_disc, 0) != 0 && size.contains(square)) board.at(square) = head.probe_player;
}

Call::Call(int function, const CheckRow& check, const InvalidCall& invalid_call)
    : board(Position{Board({InvalidCall::kSide, InvalidCall::kSide})}),
      arguments(call_at(invalid_call.from, invalid_call.direction, 0)) {
  const signed char on_cell = function == PROBE_CAN_PLAY_AT ? small(PROBE_NONE) : invalid_call.player;
  board.aim(function, check.name);
  board.at(invalid_call.from + invalid_call.direction * 2) = invalid_call.player;
  board.at(invalid_call.from + invalid_call.direction) = invalid_call.opponent;
  if (Size{InvalidCall::kSide, InvalidCall::kSide}.contains(invalid_call.from)) board.at(invalid_call.from) = on_cell;
  board.head.probe_claimed_columns = small(invalid_call.size.columns);
  board.head.probe_claimed_rows = small(invalid_call.size.rows);
  board.head.probe_player = invalid_call.player;
  board.head.probe_inside = board.head.probe_outside = on_cell;
  board.head.probe_is_null = invalid_call.is_null ? 1 : 0;
}

std::string Call::bytes() const {
  std::string bytes;
  append_calls(bytes, board, {&arguments, 1});
  return bytes;
}

std::string Call::text(const Signature& signature) const { return visible(call_in_c(signature, "board", arguments)); }

std::string Call::board_in_brief() const {
  const ProbeBoard& head = board.head;
  return formatted("a board of {}x{} with {} to move", int{head.probe_columns}, int{head.probe_rows},
                   head.probe_player == PROBE_WHITE ? "White" : "Black");
}

std::string Call::listing(const Names& names, const Signature& signature) const {
  constexpr int kDiscsInALine = 5;
  const auto cell_in_c = [&](int cell) {
    return cell == PROBE_STRAY ? names.cells[PROBE_WHITE] + " + 1" : names.cells.at(std::clamp(cell, 0, 2));
  };
  const ProbeBoard& head = board.head;
  std::string call = visible(call_in_c(signature, head.probe_is_null != 0 ? "NULL" : "&board", arguments)) + ";\n";
  if (head.probe_is_null != 0 && !signature.is_changed) return call;
  std::string discs;
  for (int index = 0, count = 0; index < static_cast<int>(board.cells.size()); ++index) {
    if (board.cells[index] == PROBE_NONE) continue;
    discs += count == 0                   ? formatted(",\n    .{} = {{", names.state)
             : count % kDiscsInALine == 0 ? ",\n              "
                                          : ", ";
    discs += formatted("[{}][{}] = {}", index / head.probe_columns, index % head.probe_columns,
                       cell_in_c(board.cells[index]));
    ++count;
  }
  return formatted("{} board = {{.{} = {}, .{} = {}, .{} = {}{}{}}};\n{}", names.board, names.columns,
                   int{head.probe_claimed_columns}, names.rows, int{head.probe_claimed_rows}, names.player,
                   cell_in_c(head.probe_player), names.title.empty() ? "" : formatted(R"(, .{} = "T")", names.title),
                   discs.empty() ? "" : discs + '}', call);
}

}  // namespace reversi::marking
