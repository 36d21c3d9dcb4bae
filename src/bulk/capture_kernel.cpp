// Counts are bit-sliced: word k of a Counts holds bit k of every cell's count, so one logical operation works on all
// cells. The code is written once, on the compilers' generic vectors, and inlined into one root for each processor.

#include "bulk/capture_kernel.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "bulk/bitboard.h"

#define REVERSI_INLINE [[gnu::always_inline]] inline

namespace reversi {
namespace {

template <class Word, std::size_t kBits>
using Counts = std::array<Word, kBits>;

template <std::size_t kBits, class Word, std::size_t kLeft, std::size_t kRight>
REVERSI_INLINE Counts<Word, kBits> add(const Counts<Word, kLeft>& left, const Counts<Word, kRight>& right) {
  Counts<Word, kBits> sum;
  Word carry{};
#pragma GCC unroll 8
  for (std::size_t bit = 0; bit < kBits; ++bit) {
    const Word a = bit < kLeft ? left[bit] : Word{};
    const Word b = bit < kRight ? right[bit] : Word{};
    sum[bit] = a ^ b ^ carry;
    carry = (a & b) | ((a ^ b) & carry);
  }
  return sum;
}

/// Gives `cells`, whose count is 0 so far, the count `value`.
template <class Word, std::size_t kBits>
REVERSI_INLINE void set_count(Counts<Word, kBits>& counts, Word cells, int value) {
#pragma GCC unroll 8
  for (std::size_t bit = 0; bit < kBits; ++bit) {
    if (((value >> bit) & 1) != 0) counts[bit] |= cells;
  }
}

/// Eight rows, a lane for each.
using Band = RowBits __attribute__((vector_size(32)));
constexpr int kBandRows = 8;

// Boards up to 8x8: a lane for each of the four axes.

using Axes = Bits __attribute__((vector_size(32)));

/// Swaps each lane with the one whose index differs in the bit `kPartner`.
template <int kPartner>
REVERSI_INLINE Axes swap_lanes(Axes lanes) {
  // As half-words, which GCC turns into the faster shuffle.
  const auto words = reinterpret_cast<Band>(lanes);
  constexpr int kBit = 2 * kPartner;
  return reinterpret_cast<Axes>(Band{words[0 ^ kBit], words[1 ^ kBit], words[2 ^ kBit], words[3 ^ kBit],
                                     words[4 ^ kBit], words[5 ^ kBit], words[6 ^ kBit], words[7 ^ kBit]});
}

/// What to_bits() gives, in every lane.
REVERSI_INLINE Axes in_every_lane(const SquareSet& discs) {
  // Each even row goes to the low half of a lane, which a big-endian processor stores second.
  constexpr int kSwap = std::endian::native == std::endian::big ? 1 : 0;
  const Band rows{discs.row(0 ^ kSwap), discs.row(1 ^ kSwap), discs.row(2 ^ kSwap), discs.row(3 ^ kSwap),
                  discs.row(4 ^ kSwap), discs.row(5 ^ kSwap), discs.row(6 ^ kSwap), discs.row(7 ^ kSwap)};
  const auto pairs = reinterpret_cast<Axes>(rows);
  const Axes placed = ((pairs | pairs >> 24) & 0xffff) << Axes{0, 16, 32, 48};
  const Axes halves = placed | swap_lanes<1>(placed);
  return halves | swap_lanes<2>(halves);
}

template <bool kForwards>
REVERSI_INLINE Axes step(Axes bits) {
  constexpr Axes kSteps{1, 7, 8, 9};
  return kForwards ? bits << kSteps : bits >> kSteps;
}

/// For each cell one step beyond a run that starts at an own disc, the run's length.
template <bool kForwards>
REVERSI_INLINE Counts<Axes, 3> run_lengths(Axes own, Axes other) {
  other &= Axes{kInnerColumns, kInnerColumns, ~Bits{0}, kInnerColumns};
  Counts<Axes, 3> lengths{};
  Axes front = step<kForwards>(own);
#pragma GCC unroll 6
  for (int length = 1; length <= 6; ++length) {
    front = step<kForwards>(front & other);
    set_count(lengths, front, length);
  }
  return lengths;
}

template <int kPartner, std::size_t kBits>
REVERSI_INLINE Counts<Axes, kBits + 1> add_lanes(const Counts<Axes, kBits>& counts) {
  Counts<Axes, kBits> swapped;
#pragma GCC unroll 8
  for (std::size_t bit = 0; bit < kBits; ++bit) swapped[bit] = swap_lanes<kPartner>(counts[bit]);
  return add<kBits + 1>(counts, swapped);
}

REVERSI_INLINE Capture best_on_small_board(const Board& board, Cell mover) {
  const Axes own = in_every_lane(board.discs(mover));
  const Axes other = in_every_lane(board.discs(opponent(mover)));
  // An empty cell's two runs along one axis hold at most six discs.
  const auto totals = add_lanes<2>(add_lanes<1>(add<3>(run_lengths<true>(own, other), run_lengths<false>(own, other))));

  Bits best = squares_within(board.size()) & ~(own | other)[0];
  int flips = 0;
#pragma GCC unroll 5
  for (int bit = 4; bit >= 0; --bit) {
    const Bits greater = best & totals[bit][0];
    flips = 2 * flips + int{greater != 0};
    best = greater | (best & -Bits{greater == 0});
  }
  const int index = std::countr_zero(best);
  return flips > 0 ? Capture{{index >> 3, index & 7}, flips} : Capture{};
}

// Larger boards: one band after another.

constexpr int kLongestRun = kMaxSide - 2;

/// One colour's rows between enough empty ones that any band can look any distance up or down.
class PaddedRows {
 public:
  REVERSI_INLINE explicit PaddedRows(const SquareSet& discs) {
#pragma GCC unroll 25
    for (int row = 0; row < kMaxSide; ++row) rows_[kMargin + row] = discs.row(row);
  }

  /// For each cell of the band that starts at `top`, whether a disc lies at `offset` from it.
  [[nodiscard]] REVERSI_INLINE Band seen(int top, Direction offset) const {
    Band band;
    std::memcpy(&band, &rows_[kMargin + top + offset.rows], sizeof band);
    return offset.columns >= 0 ? band >> offset.columns : band << -offset.columns;
  }

 private:
  static constexpr int kMargin = kLongestRun + 1;
  std::array<RowBits, kMargin + 4 * kBandRows + kMargin> rows_{};
};

REVERSI_INLINE bool is_clear(Band band) {
  const auto words = reinterpret_cast<Axes>(band);
  const Axes halves = words | swap_lanes<2>(words);
  return (halves[0] | halves[1]) == 0;
}

template <int kRows, int kColumns>
REVERSI_INLINE Counts<Band, 5> run_lengths(const PaddedRows& own, const PaddedRows& other, int top, Band open) {
  Counts<Band, 5> lengths{};
  open &= other.seen(top, {kRows, kColumns});
#pragma GCC unroll 23
  for (int length = 1; length <= kLongestRun; ++length) {
    const Direction beyond = Direction{kRows, kColumns} * (length + 1);
    set_count(lengths, open & own.seen(top, beyond), length);
    open &= other.seen(top, beyond);
    // Asking at every step would cost more in mispredictions than the steps saved.
    if (length % 7 == 0 && is_clear(open)) break;
  }
  return lengths;
}

/// The runs on both sides of a cell lie in one line, so their sum fits in five bits too.
template <int kRows, int kColumns>
REVERSI_INLINE Counts<Band, 5> along_axis(const PaddedRows& own, const PaddedRows& other, int top, Band empty) {
  return add<5>(run_lengths<kRows, kColumns>(own, other, top, empty),
                run_lengths<-kRows, -kColumns>(own, other, top, empty));
}

REVERSI_INLINE Capture best_on_large_board(const Board& board, Cell mover) {
  const PaddedRows own(board.discs(mover));
  const PaddedRows other(board.discs(opponent(mover)));
  const auto [columns, rows] = board.size();

  // A row's best move as one number that orders moves: more flips first, then the earlier row. Its column rides along.
  RowBits best = 0;
  for (int top = 0; top < rows; top += kBandRows) {
    const Band row_numbers = Band{0, 1, 2, 3, 4, 5, 6, 7} + static_cast<RowBits>(top);
    const auto on_board = reinterpret_cast<Band>(row_numbers < static_cast<RowBits>(rows));
    Band cells = on_board & first_columns(columns) & ~(own.seen(top, {}) | other.seen(top, {}));
    const auto totals =
        add<7>(add<6>(along_axis<0, 1>(own, other, top, cells), along_axis<1, 0>(own, other, top, cells)),
               add<6>(along_axis<1, 1>(own, other, top, cells), along_axis<1, -1>(own, other, top, cells)));
    Band flips{};
#pragma GCC unroll 7
    for (int bit = 6; bit >= 0; --bit) {
      const auto none_greater = reinterpret_cast<Band>((cells & totals[bit]) == 0);
      cells &= totals[bit] | none_greater;
      flips |= ~none_greater & (RowBits{1} << bit);
    }
    const Band ranks = flips << 16 | (255 - row_numbers) << 8;
#pragma GCC unroll 8
    for (int lane = 0; lane < kBandRows; ++lane) best = std::max(best, ranks[lane] | std::countr_zero(cells[lane]));
  }
  const auto field = [&](int shift) { return static_cast<int>((best >> shift) & 255); };
  return field(16) > 0 ? Capture{{255 - field(8), field(0)}, field(16)} : Capture{};
}

// The large kernel stays out of line, or small boards would pay for its stack frame.

[[gnu::noinline]] Capture portable_large_kernel(const Board& board, Cell mover) {
  return best_on_large_board(board, mover);
}

Capture portable_kernel(const Board& board, Cell mover) {
  return fits_bitboard(board.size()) ? best_on_small_board(board, mover) : portable_large_kernel(board, mover);
}

#if REVERSI_HAS_AVX2
[[gnu::noinline]] REVERSI_TARGET_AVX2 Capture avx2_large_kernel(const Board& board, Cell mover) {
  return best_on_large_board(board, mover);
}

REVERSI_TARGET_AVX2 Capture avx2_kernel(const Board& board, Cell mover) {
  return fits_bitboard(board.size()) ? best_on_small_board(board, mover) : avx2_large_kernel(board, mover);
}
#endif

}  // namespace

CaptureKernel capture_kernel([[maybe_unused]] Isa isa) {
#if REVERSI_HAS_AVX2
  if (isa == Isa::kAvx2) return avx2_kernel;
#endif
  return portable_kernel;
}

Capture best_capture(const Position& position) {
  if (position.opening_moves > 0) return {legal_moves(position).nth(0), 0};
  const Capture best = capture_kernel(best_isa())(position.board, position.mover);
  REVERSI_AUDIT(best == most_captures(position.board, position.mover));
  return best;
}

}  // namespace reversi
