#include "text/plain_board.h"

#include <bit>

#include "text/board_syntax.h"
#include "text/notation.h"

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
    const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(row));
    return {static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('B')))),
            static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8('W')))),
            static_cast<RowBits>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(' '))))};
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

/// Scans from the line end after the title, and returns the end of the board or null.
template <class Bytes, bool kCrLf>
const char* scan_after_title(const char* at, const char* end, Position& position) {
  constexpr int kLineEnd = kCrLf ? 2 : 1;
  if (!is_line_end<kCrLf>(at)) return nullptr;
  at += kLineEnd;
  const int columns = take_side(at);
  const int rows = take_side(at);
  const char player = *at++;
  const int stride = columns + kLineEnd;
  if (!is_valid({columns, rows}) || end - at < rows * stride + 2 * kLineEnd || !is_line_end<kCrLf>(at)) return nullptr;
  at += kLineEnd;

  position.board = Board({columns, rows});
  position.mover = player == 'W' ? Cell::kWhite : Cell::kBlack;
  position.opening_moves = 0;
  const RowBits within = first_columns(columns);
  RowBits cells_in_every_row = within;
  for (int row = 0; row < rows; ++row, at += stride) {
    const RowBytes bytes = Bytes::classify(at, columns);
    if (!is_line_end<kCrLf>(at + columns)) return nullptr;
    cells_in_every_row &= bytes.black | bytes.white | bytes.space;
    position.board.set_row(row, {bytes.black & within, bytes.white & within});
  }
  const bool is_plain = cells_in_every_row == within && player == cell_letter(position.mover) && is_line_end<kCrLf>(at);
  return is_plain ? at + kLineEnd : nullptr;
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
