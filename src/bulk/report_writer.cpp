#include "bulk/report_writer.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <type_traits>

#include "core/printing/board_text.h"

namespace reversi {
namespace {

template <std::size_t kSize>
using Chars = std::array<char, kSize>;

/// memcpy, which compilers expand in place, made usable in constant expressions.
constexpr void copy(char* out, const char* from, std::size_t count) {
  if (std::is_constant_evaluated()) {
    std::copy_n(from, count, out);
  } else {
    std::memcpy(out, from, count);
  }
}

constexpr char* put(char* out, std::string_view text) {
  copy(out, text.data(), text.size());
  return out + text.size();
}

/// Four cells with their bars, indexed by the black bits and, above them, the white.
constexpr auto kCellGroups = [] {
  std::array<Chars<8>, 256> groups{};
  for (int index = 0; index < 256; ++index) {
    for (int cell = 0; cell < 4; ++cell) {
      const bool black = ((index >> cell) & 1) != 0;
      const bool white = ((index >> (cell + 4)) & 1) != 0;
      groups[index][2 * cell] = " BW"[black ? 1 : 2 * static_cast<int>(white)];
      groups[index][2 * cell + 1] = '|';
    }
  }
  return groups;
}();

constexpr RowBits cell_group(RowDiscs discs, int first_column) {
  return ((discs.black >> first_column) & 15) | ((discs.white >> first_column) & 15) << 4;
}

/// A row's number as "%2d|" before its cells and "%-2d\n" after them.
struct RowLabels {
  Chars<4> before;
  Chars<4> after;
};

constexpr auto kRowLabels = [] {
  std::array<RowLabels, kMaxSide> labels{};
  for (int number = 1; number <= kMaxSide; ++number) {
    const auto tens = static_cast<char>('0' + number / 10);
    const auto ones = static_cast<char>('0' + number % 10);
    labels[number - 1] =
        number < 10 ? RowLabels{{' ', ones, '|'}, {ones, ' ', '\n'}} : RowLabels{{tens, ones, '|'}, {tens, ones, '\n'}};
  }
  return labels;
}();

// Lines are copied for kWidth columns, a constant, and then cut to the real number by what is written over them.

template <int kWidth>
constexpr char* column_names(char* out, int columns) {
  copy(out, "   a b c d e f g h i j k l m n o p q r s t u v w x y z                ", 3 + 2 * kWidth);
  return put(out + 3 + 2 * columns, "  \n");
}

template <int kWidth>
constexpr char* row_separator(char* out, int columns) {
  copy(out, "  +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+", 3 + 2 * kWidth);
  return put(out + 3 + 2 * columns, "\n");
}

template <int kWidth>
constexpr char* row_of_cells(char* out, int row, int columns, RowDiscs discs) {
  copy(out, kRowLabels[row].before.data(), 4);
  out += 3;
#pragma GCC unroll 8
  for (int first = 0; first < kWidth; first += 4) {
    copy(out + 2 * first, kCellGroups[cell_group(discs, first)].data(), 8);
  }
  out += 2 * columns;
  copy(out, kRowLabels[row].after.data(), 4);
  return out + 3;
}

template <int kWidth>
constexpr char* grid(char* out, const Board& board) {
  const auto [columns, rows] = board.size();
  out = row_separator<kWidth>(column_names<kWidth>(out, columns), columns);
  for (int row = 0; row < rows; ++row) {
    out = row_separator<kWidth>(row_of_cells<kWidth>(out, row, columns, board.row(row)), columns);
  }
  return column_names<kWidth>(out, columns);
}

/// The usual size is faster still: all but its cells are copied from a grid rendered at compile time.
char* standard_grid(char* out, const Board& board) {
  constexpr std::size_t kNamesBytes = 22;
  constexpr std::size_t kSeparatorBytes = 20;
  constexpr std::size_t kRowBytes = 22 + kSeparatorBytes;
  constexpr std::size_t kGridBytes = 2 * kNamesBytes + kSeparatorBytes + 8 * kRowBytes;
  static constexpr auto kEmptyGrid = [] {
    Chars<kGridBytes> text{};
    grid<8>(text.data(), Board(kStandardSize));
    return text;
  }();

  std::array<RowBits, 8> left;
  std::array<RowBits, 8> right;
  for (int row = 0; row < 8; ++row) {
    left[row] = cell_group(board.row(row), 0);
    right[row] = cell_group(board.row(row), 4);
  }
  std::size_t at = kNamesBytes + kSeparatorBytes + 3;
  copy(out, kEmptyGrid.data(), at);
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row, at += kRowBytes) {
    copy(out + at, kCellGroups[left[row]].data(), 8);
    copy(out + at + 8, kCellGroups[right[row]].data(), 8);
    copy(out + at + 16, &kEmptyGrid[at + 16], row < 7 ? kRowBytes - 16 : kGridBytes - at - 16);
  }
  return out + kGridBytes;
}

/// For 0 to 99, which covers every row and every capture: a move takes at most 23 discs along each of four lines.
char* put_number(char* out, unsigned number) {
  if (number >= 10) *out++ = static_cast<char>('0' + number / 10);
  *out = static_cast<char>('0' + number % 10);
  return out + 1;
}

char* best_move_line(char* out, Cell mover, Capture best) {
  out = put(out, "\nThe best move for ");
  out = put(out, {mover == Cell::kWhite ? "WHITE" : "BLACK", 5});
  out = put(out, " is (");
  *out++ = static_cast<char>('a' + best.move.column);
  out = put_number(put(out, ", "), best.move.row + 1);
  out = put_number(put(out, "), which will reverse "), best.flips);
  return put(out, " opponent piece(s)\n\n");
}

}  // namespace

[[gnu::flatten]] char* render_grid(char* out, const Board& board) {
  const Size size = board.size();
  if (size == kStandardSize) return standard_grid(out, board);
  if (size.columns <= 8) return grid<8>(out, board);
  return size.columns <= 16 ? grid<16>(out, board) : grid<kMaxSide>(out, board);
}

[[gnu::flatten]] char* render_after_title(char* out, const Position& position, Capture best) {
  out = render_grid(put(out, "\n\n"), position.board);
  return put(best_move_line(out, position.mover, best), kBoardDivider);
}

}  // namespace reversi
