#include "bulk/plain_board.h"

#include <array>
#include <bit>
#include <cstring>

#include "bulk/bitboard.h"
#include "core/printing/notation.h"
#include "core/reading/board_syntax.h"

#if REVERSI_HAS_AVX2
#include <immintrin.h>
#endif

namespace reversi {
namespace {

/// The bytes of a row by kind, a bit for each. Bits beyond the row's columns mean nothing.
struct RowBytes {
  RowBits black = 0;
  RowBits white = 0;
  RowBits space = 0;
};

struct PortableBytes {
  static RowBytes classify(const char* row, int columns) {
    RowBytes bytes;
    for (int column = columns - 1; column >= 0; --column) {
      bytes.black = bytes.black << 1 | RowBits{row[column] == 'B'};
      bytes.white = bytes.white << 1 | RowBits{row[column] == 'W'};
      bytes.space = bytes.space << 1 | RowBits{row[column] == ' '};
    }
    return bytes;
  }

  /// The first byte up to CR in value, or any offset from `limit` on.
  static std::size_t find_control(const char* text, std::size_t limit) {
    std::size_t at = 0;
    while (at<limit&& static_cast<unsigned char>(text[at])> '\r') ++at;
    return at;
  }
};

#if REVERSI_HAS_AVX2
struct Avx2Bytes {
  REVERSI_TARGET_AVX2 static RowBytes classify(const char* row, int /*columns*/) {
    return classify(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(row)));
  }

  REVERSI_TARGET_AVX2 static RowBytes classify(__m256i bytes) {
    return {static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('B')))),
            static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('W')))),
            static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(' '))))};
  }

  /// Eight rows of eight cells, `stride` bytes apart, in two vectors. False unless every byte is a cell.
  REVERSI_TARGET_AVX2 static bool read_standard_rows(const char* first, int stride, Board& board) {
    Bits black = 0;
    Bits white = 0;
    Bits space = 0;
#pragma GCC unroll 2
    for (int half = 0; half < 2; ++half, first += 4 * stride) {
      const RowBytes bytes = classify(_mm256_set_m128i(two_rows(first + 2 * stride, stride), two_rows(first, stride)));
      black |= Bits{bytes.black} << (32 * half);
      white |= Bits{bytes.white} << (32 * half);
      space |= Bits{bytes.space} << (32 * half);
    }
    const std::array<RowBits, 8> black_rows = widen(black);
    const std::array<RowBits, 8> white_rows = widen(white);
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) board.set_row(row, {black_rows[row], white_rows[row]});
    return (black | white | space) == ~Bits{0};
  }

  REVERSI_TARGET_AVX2 static __m128i two_rows(const char* first, int stride) {
    return _mm_unpacklo_epi64(_mm_loadu_si64(first), _mm_loadu_si64(first + stride));
  }

  REVERSI_TARGET_AVX2 static std::array<RowBits, 8> widen(Bits bits) {
    std::array<RowBits, 8> rows;
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(rows.data()), _mm256_cvtepu8_epi32(_mm_loadu_si64(&bits)));
    return rows;
  }

  REVERSI_TARGET_AVX2 static std::size_t find_control(const char* text, std::size_t limit) {
    for (std::size_t at = 0; at < limit; at += sizeof(__m256i)) {
      const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text + at));
      const __m256i controls = _mm256_cmpeq_epi8(_mm256_min_epu8(bytes, _mm256_set1_epi8('\r')), bytes);
      const auto found = static_cast<unsigned>(_mm256_movemask_epi8(controls));
      if (found != 0) return at + std::countr_zero(found);
    }
    return limit;
  }
};
#endif

/// Takes one or two digits and a space, or yields 0. Mixed sizes would defeat a branch on the number of digits.
inline int take_side(const char*& at) {
  const auto first = static_cast<unsigned char>(at[0] - '0');
  const auto second = static_cast<unsigned char>(at[1] - '0');
  const int two_digits = second < 10 ? 1 : 0;
  const int side = first + two_digits * (9 * first + second);
  at += 2 + two_digits;
  return first < 10 && at[-1] == ' ' ? side : 0;
}

template <bool kCrLf>
bool is_line_end(const char* at) {
  return kCrLf ? at[0] == '\r' && at[1] == '\n' : at[0] == '\n';
}

template <class Bytes>
bool read_rows(const char* first, int stride, Size size, Board& board) {
  if constexpr (requires { &Bytes::read_standard_rows; }) {
    if (size == kStandardSize) return Bytes::read_standard_rows(first, stride, board);
  }
  const RowBits within = first_columns(size.columns);
  RowBits cells_in_every_row = within;
  for (int row = 0; row < size.rows; ++row) {
    const RowBytes bytes = Bytes::classify(first + row * stride, size.columns);
    cells_in_every_row &= bytes.black | bytes.white | bytes.space;
    board.set_row(row, {bytes.black & within, bytes.white & within});
  }
  return cells_in_every_row == within;
}

/// Scans from the player's letter, and returns the end of the board or null.
template <class Bytes, bool kCrLf>
const char* scan_after_size(const char* at, const char* end, Size size, Position& position) {
  constexpr int kLineEnd = kCrLf ? 2 : 1;
  const int stride = size.columns + kLineEnd;
  const int length = 1 + kLineEnd + size.rows * stride + kLineEnd;
  if (!is_valid(size) || end - at < length || !is_line_end<kCrLf>(at + length - kLineEnd)) return nullptr;
#pragma GCC unroll 9
  for (int line = 0; line <= size.rows; ++line) {
    if (!is_line_end<kCrLf>(at + 1 + line * stride)) return nullptr;
  }

  // Every row is about to be written, so a board of the same size needs no clearing.
  if (position.board.size() != size) position.board = Board(size);
  position.mover = *at == 'W' ? Cell::kWhite : Cell::kBlack;
  position.opening_moves = 0;
  const bool is_plain =
      *at == cell_letter(position.mover) && read_rows<Bytes>(at + 1 + kLineEnd, stride, size, position.board);
  return is_plain ? at + length : nullptr;
}

template <class Bytes, bool kCrLf>
const char* scan_after_title(const char* at, const char* end, Position& position) {
  if (!is_line_end<kCrLf>(at)) return nullptr;
  at += kCrLf ? 2 : 1;
  // With the usual size as a constant, the compiler unrolls all that follows.
  if (std::memcmp(at, "8 8 ", 4) == 0) return scan_after_size<Bytes, kCrLf>(at + 4, end, kStandardSize, position);
  const int columns = take_side(at);
  const int rows = take_side(at);
  return scan_after_size<Bytes, kCrLf>(at, end, {columns, rows}, position);
}

template <class Bytes>
std::size_t scan(std::string_view text, BoardRecord& record) {
  // A title that may be blank, or may start with a byte-order mark, needs the reader's judgement.
  if (text.empty() || static_cast<unsigned char>(text[0]) <= ' ' || static_cast<unsigned char>(text[0]) >= 0xef)
    return 0;
  const std::size_t limit = std::min(text.size(), kMaxTitleBytes + 1);
  const std::size_t title_length = Bytes::find_control(text.data(), limit);
  if (title_length >= limit) return 0;

  record.title = {text.data(), title_length};
  record.title_had_cr = text[title_length] == '\r';
  const char* const after_title = text.data() + title_length;
  const char* const text_end = text.data() + text.size();
  const char* const end = record.title_had_cr ? scan_after_title<Bytes, true>(after_title, text_end, record.position)
                                              : scan_after_title<Bytes, false>(after_title, text_end, record.position);
  return end == nullptr ? 0 : end - text.data();
}

[[gnu::flatten]] std::size_t scan_portably(std::string_view text, BoardRecord& record) {
  return scan<PortableBytes>(text, record);
}

#if REVERSI_HAS_AVX2
[[gnu::flatten]] REVERSI_TARGET_AVX2 std::size_t scan_with_avx2(std::string_view text, BoardRecord& record) {
  return scan<Avx2Bytes>(text, record);
}
#endif

}  // namespace

PlainBoardScanner plain_board_scanner([[maybe_unused]] Isa isa) {
#if REVERSI_HAS_AVX2
  if (isa == Isa::kAvx2) return scan_with_avx2;
#endif
  return scan_portably;
}

}  // namespace reversi
